"""Sea Wars: both fleets on one board, where a turn is a shot, a move or a rotation."""
