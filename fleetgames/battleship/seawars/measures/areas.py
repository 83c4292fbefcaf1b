"""Sums over a rectangle of the board, taken a row of cells at a time."""

from typing import NamedTuple

from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import Floats
from fleetcore.compiler.simd import LANES, Lanes, load, spread, total, where
from fleetgames.battleship.seawars.state import State


class Area(NamedTuple):
    top: int
    bottom: int  # like `right`, exclusive
    left: int
    right: int


@inline
def sum_over(state: State, area: Area, values: Floats) -> float:
    sums = spread(0.0)
    for left in range(area.left, area.right, LANES):
        inside = lanes_inside(state, area, left)
        for row in range(area.top, area.bottom):
            sums += where(inside, load(values, row * state.grid.columns + left), 0)
    return total(sums)


@inline
def lanes_inside(state: State, area: Area, left: int) -> Lanes:
    """Says which lanes of a vector that starts in the column `left` are inside the area."""
    return load(state.cell_numbers, 0) < area.right - left
