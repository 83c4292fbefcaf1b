"""The sizes that every kernel's arrays are built for."""

MIN_SIDE = 2
MAX_SIDE = 32
MAX_CELLS = MAX_SIDE * MAX_SIDE
MAX_SHIPS = 20
MAX_TURNS = 50_000

# A row with one entry per cell. The surplus holds the end of the last block of lanes, and keeps
# such rows off each other's cache sets.
CELL_ROW = MAX_CELLS + 112
