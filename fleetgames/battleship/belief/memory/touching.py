"""Whether the opponent's ships touch more or less often than chance would have it."""

import numpy as np

from fleetcore.compiler.jit import helper, inline
from fleetgames.battleship.belief.memory.learning import note_rate
from fleetgames.battleship.belief.memory.record import UNKNOWN, Memory, Rate, Recall
from fleetgames.battleship.belief.placements import Placements, recount, set_weight, weight_of
from fleetgames.battleship.boards.grid import Grid, segment

# The touches are believed as if this many had been both expected and seen.
USUAL_TOUCHES = 3.0
MOST_ODDS = 2.0
MOST_WEIGHT_SUM = 2.0**22  # past this the odds could take a ship's whole weights out of a float32

Ship = tuple[int, int]  # its number and placement


@inline
def touch_odds(memory: Memory, recall: Recall) -> float:
    games = min(memory.games + 1.0, 1 / (1 - recall.pace.trust_kept))
    seen, expected = memory.rates[Rate.TOUCHES], memory.rates[Rate.TOUCHES_EXPECTED]
    return min((games * seen + USUAL_TOUCHES) / (games * expected + USUAL_TOUCHES), MOST_ODDS)


@helper
def study_touching(memory: Memory, recall: Recall, grid: Grid) -> None:
    seen = expected = 0.0
    for ship in range(grid.ships):
        found = (ship, int(recall.found_at[ship]))
        for other in range(grid.ships if found[1] != UNKNOWN else 0):
            if other != ship:
                seen += _touching_share(recall.seen, grid, found, other)
                expected += _touching_share(recall.predicted, grid, found, other)
    note_rate(memory, recall.pace, Rate.TOUCHES, seen)
    note_rate(memory, recall.pace, Rate.TOUCHES_EXPECTED, expected)


@helper
def weigh_touching(possible: Placements, grid: Grid, wreck: Ship, other: int, odds: float) -> None:
    """Multiplies the other ship's placements around a wreck, and leaves them whole numbers."""
    if odds * possible.whole[other] > MOST_WEIGHT_SUM:
        return
    for down in range(2):
        top, bottom, left, right = _starts_near(grid, wreck, (other, down), 1)
        for row in range(top, bottom):
            for column in range(left, right):
                placement = 2 * (row * grid.columns + column) + down
                weight = weight_of(possible, other, placement)
                if weight > 0:
                    set_weight(possible, other, placement, max(np.rint(weight * odds), 1.0))
    recount(possible, grid, other)


@inline
def _touching_share(chances: Placements, grid: Grid, found: Ship, other: int) -> float:
    over = _weight_near(chances, grid, found, other, 0)
    clear = chances.whole[other] - over
    around = max(_weight_near(chances, grid, found, other, 1) - over, 0.0)
    return min(around / clear, 1.0) if clear > 0 else 0.0


@helper
def _weight_near(chances: Placements, grid: Grid, found: Ship, other: int, reach: int) -> float:
    whole = 0.0
    for down in range(2):
        top, bottom, left, right = _starts_near(grid, found, (other, down), reach)
        for row in range(top, bottom):
            for column in range(left, right):
                whole += weight_of(chances, other, 2 * (row * grid.columns + column) + down)
    return whole


@inline
def _starts_near(
    grid: Grid, found: Ship, lying: tuple[int, int], reach: int
) -> tuple[int, int, int, int]:
    """Bounds the cells from which another ship, lying across or down, comes this near."""
    (ship, placement), (other, down) = found, lying
    first, last = placement >> 1, segment(grid, placement, grid.length[ship] - 1)
    tail = grid.length[other] - 1
    top = max(grid.row_of[first] - reach - tail * down, 0)
    left = max(grid.column_of[first] - reach - tail * (1 - down), 0)
    bottom = min(grid.row_of[last] + reach + 1, grid.rows)
    return top, bottom, left, min(grid.column_of[last] + reach + 1, grid.columns)
