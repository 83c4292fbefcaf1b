"""What a player remembers of one opponent from game to game, built from what its seat was told."""
