"""Luck as measures, with which a player can be unpredictable.

Each draw is a hash of the seat's seed and of what it is for, so using one changes no other.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from evaluator.scoring.measures import FRACTION, of_position
from evaluator.scoring.records import Candidates, Policy
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Floats
from fleetcore.rng import GOLDEN, scramble
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.measuring.rows import PRECISION

LUCK = of_position(FRACTION, "A random number for each decision.")
GAME_LUCK = of_position(FRACTION, "A random number for the whole game.")
CELL_LUCK = "A random number for each cell, kept for the whole game."
DRAWS_FOR_EACH = 2**24


class Draw(IntEnum):
    """What a draw is for."""

    TABLE = 1
    GAME = 2
    CELL = 3
    DECISION = 4
    LATTICE = 5
    HABIT = 6


@inline
def luck(seed: np.uint64, draw: int, number: int) -> float:
    """Returns a uniform number in [0, 1), to four decimals."""
    bits = scramble(scramble(seed) + np.uint64(draw * DRAWS_FOR_EACH + number) * GOLDEN)
    return int(bits % np.uint64(PRECISION)) / PRECISION


@inline
def write_cell_luck(candidates: Candidates, grid: Grid, row: Floats) -> None:
    for cell in range(grid.cells):
        row[cell] = luck(candidates.seed, Draw.CELL, cell)


@inline
def write_lucky_lattice(candidates: Candidates, grid: Grid, spacing: int, row: Floats) -> None:
    """Marks every n-th diagonal, with the first of them and their slant drawn evenly."""
    which = int(luck(candidates.seed, Draw.LATTICE, spacing) * 2 * spacing)
    for cell in range(grid.cells):
        column = grid.columns - 1 - grid.column_of[cell] if which & 1 else grid.column_of[cell]
        row[cell] = 1 if (grid.row_of[cell] + column) % spacing == which >> 1 else 0


@kernel
def table_for(policies: Sequence[Policy], seed: np.uint64) -> int:
    """Returns which of a mixture's tables plays the game that has this seed."""
    table, drawn = 0, luck(seed, Draw.TABLE, 0)
    while table + 1 < len(policies) and drawn >= policies[table].until:
        table += 1
    return table
