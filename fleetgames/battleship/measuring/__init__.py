"""What the games share in computing measures, including those that users write."""
