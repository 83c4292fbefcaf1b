"""The cells in a smallest set that meets every placement of a two-cell ship.

Placements are the edges of a bipartite graph of cells, and such a set is a minimum vertex cover. By
König's theorem a cell is in one exactly when every maximum matching uses it. The matching is kept
from shot to shot, and only repaired.
"""

from typing import Annotated

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Ints, Record
from fleetcore.compiler.simd import LANES, load, spread, store, where
from fleetgames.battleship.belief.placements import MARGIN, WIDTH, Placements
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.limits import CELL_ROW

NORTH, SOUTH, WEST, EAST = 1, 2, 4, 8
SINGLE = -1


class Matching(Record):
    untried: Annotated[Floats, WIDTH]
    links: Annotated[Ints, CELL_ROW]  # the directions in which a placement runs from each cell
    mate: Annotated[Ints, CELL_ROW]
    bond: Annotated[Ints, CELL_ROW]  # the direction of the mate, or 0
    parent: Annotated[Ints, CELL_ROW]
    queue: Annotated[Ints, CELL_ROW]


@inline
def reset_matching(matching: Matching, grid: Grid) -> None:
    for at in range(0, grid.cells, LANES):
        store(matching.bond, at, 0)


@helper
def mark_vertex_covers(
    matching: Matching, grid: Grid, possible: Placements, ship: int, untried: Floats, row: Floats
) -> None:
    _link(matching, grid, possible, ship, untried)
    while _grow_or_mark(matching, grid, row):
        pass


@inline
def _link(matching: Matching, grid: Grid, possible: Placements, ship: int, untried: Floats) -> None:
    """Links neighbours that are both untried and could be the ship, and breaks the other bonds."""
    across, down, open_ = possible.weight[ship, 0], possible.weight[ship, 1], matching.untried
    for at in range(0, grid.cells, LANES):
        store(open_, MARGIN + at, load(untried, at))
    for at in range(0, grid.cells, LANES):
        here, columns = MARGIN + at, grid.columns
        links = (
            where(load(down, here - columns) * load(open_, here - columns) > 0, spread(NORTH), 0)
            | where(load(down, here) * load(open_, here + columns) > 0, spread(SOUTH), 0)
            | where(load(across, here - 1) * load(open_, here - 1) > 0, spread(WEST), 0)
            | where(load(across, here) * load(open_, here + 1) > 0, spread(EAST), 0)
        )
        links = where(load(open_, here) > 0, links, 0)
        store(matching.links, at, links)
        store(matching.bond, at, load(matching.bond, at) & links)


@inline
def _grow_or_mark(matching: Matching, grid: Grid, row: Floats) -> bool:
    """Follows alternating paths from each unmatched cell in turn.

    Reaching another unmatched cell enlarges the matching. Otherwise the cells reached are those
    that some maximum matching leaves out, and the rest stay marked.
    """
    for at in range(0, grid.cells, LANES):
        store(row, at, where(load(matching.bond, at) > 0, spread(1.0), 0))
    size = 0
    for cell in range(grid.cells):
        matching.queue[size] = cell
        size += (matching.bond[cell] == 0) & (matching.links[cell] > 0)
    roots = size
    for root in range(roots):
        head, size = roots, roots + 1
        matching.queue[head] = matching.queue[root]
        matching.parent[matching.queue[root]] = SINGLE
        while head < size:
            cell = matching.queue[head]
            head += 1
            for way in range(4):
                if matching.links[cell] >> way & 1:
                    near = cell + (2 * (way & 1) - 1) * (grid.columns if way < 2 else 1)
                    if not matching.bond[near]:
                        _rematch(matching, grid, cell, near)
                        return True
                    mate = matching.mate[near]
                    if row[mate]:
                        row[mate], matching.parent[mate], matching.queue[size] = 0, cell, mate
                        size += 1
    return False


@inline
def _rematch(matching: Matching, grid: Grid, cell: int, free: int) -> None:
    """Shifts every bond along the path from a root to `cell`, which takes `free`."""
    while cell != SINGLE:
        released = matching.mate[cell]
        matching.mate[cell], matching.mate[free] = free, cell
        matching.bond[cell], matching.bond[free] = _way(grid, cell, free), _way(grid, free, cell)
        cell, free = matching.parent[cell], released


@inline
def _way(grid: Grid, cell: int, near: int) -> int:
    if abs(near - cell) == grid.columns:
        return SOUTH if near > cell else NORTH
    return EAST if near > cell else WEST
