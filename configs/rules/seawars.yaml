# Sea Wars: both fleets share one long board, and ships can move.
game: seawars
