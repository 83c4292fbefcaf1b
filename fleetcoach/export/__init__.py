"""Playing on HackerRank: through the compiled player, or as one exported file."""
