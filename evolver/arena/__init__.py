"""Playing games: their random streams, the two drivers, and the workers."""
