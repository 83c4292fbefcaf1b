"""With only a few fleets left, the shot that leaves the fewest expected shots.

Every fleet has the same number of cells to hit, so only misses count. A shot splits a set of fleets
by what it would report, and the sets are solved from the smallest up. This is exact under `named`
and `silent`. Under the other feedback it leaves out what a sinking would tell.
"""

from typing import Annotated

import numpy as np

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Doubles, Floats, Ints, Record
from fleetgames.battleship.belief.shots import Belief
from fleetgames.battleship.boards.grid import Grid, segment
from fleetgames.battleship.classic.solvers.fleets import FLEETS_KEPT, Fleets
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS
from fleetgames.battleship.measuring.rows import fill, tidy_number


class Endgame(Record):
    """A set of fleets is a number, with a bit for each."""

    targets: int
    reports: int
    target: Annotated[Ints, MAX_CELLS]
    hits: Annotated[Ints, MAX_CELLS, MAX_SHIPS]  # the fleets that give each report of a hit
    weight: Annotated[Doubles, 2**FLEETS_KEPT]
    misses: Annotated[Doubles, 2**FLEETS_KEPT]  # to come under the best play, times the weight


@inline
def is_endgame(fleets: Fleets) -> bool:
    return fleets.counted and 0 < fleets.count <= FLEETS_KEPT


@helper
def write_regrets(search: Endgame, fleets: Fleets, belief: Belief, grid: Grid, row: Floats) -> None:
    """Writes the expected shots that each cell wastes, compared with the best cell."""
    _list_targets(search, fleets, belief, grid)
    everything = (1 << fleets.count) - 1
    search.weight[0] = search.misses[0] = 0
    for fleet in range(fleets.count):
        for others in range(1 << fleet):
            search.weight[others | 1 << fleet] = search.weight[others] + fleets.kept_weight[fleet]
    for group in range(1, everything + 1):
        best = np.inf
        for index in range(search.targets):
            best = min(best, _misses_after(search, group, search.target[index]))
        search.misses[group] = 0.0 if best == np.inf else best
    fill(row, grid.cells, 1.0)
    for index in range(search.targets):
        extra = _misses_after(search, everything, search.target[index]) - search.misses[everything]
        row[search.target[index]] = 0.0 if extra == np.inf else tidy_number(extra / fleets.whole)


@inline
def _list_targets(search: Endgame, fleets: Fleets, belief: Belief, grid: Grid) -> None:
    search.targets, search.reports = 0, grid.ships if belief.names_hits else 1
    for cell in range(grid.cells):
        for report in range(search.reports):
            search.hits[cell, report] = 0
        search.target[search.targets] = cell
        search.targets += 1 if fleets.chance[cell] > 0 else 0
    for fleet in range(fleets.count):
        for ship in range(grid.ships):
            for index in range(grid.length[ship]):
                cell = segment(grid, fleets.kept[fleet, ship], index)
                search.hits[cell, ship if belief.names_hits else 0] |= 1 << fleet


@inline
def _misses_after(search: Endgame, group: int, cell: int) -> float:
    """Infinite for a shot whose report is already certain, which the search has no need of."""
    missed, misses = group, 0.0
    for report in range(search.reports):
        part = group & search.hits[cell, report]
        if part == group:
            return np.inf
        missed &= ~part
        misses += search.misses[part]
    return np.inf if missed == group else misses + search.weight[missed] + search.misses[missed]
