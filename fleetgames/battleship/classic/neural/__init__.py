"""Training a neural belief for classic. This needs the `neural` extra; playing does not."""
