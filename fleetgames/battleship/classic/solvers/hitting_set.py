"""A smallest set of untried cells that meets every placement of a ship, by branch and bound.

This is NP-hard for ships of three cells or more, so the search is tried only when few placements
are left, and stops after a fixed effort with the best set so far.
"""

from typing import Annotated

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Ints, Longs, Record
from fleetgames.battleship.belief.placements import Placements, weight_of
from fleetgames.battleship.boards.grid import Grid, segment
from fleetgames.battleship.limits import MAX_CELLS
from fleetgames.battleship.measuring.rows import fill

MAX_PLACEMENTS = 62
MAX_BRANCHES = 2000


class HittingSet(Record):
    count: int
    placements: Annotated[Ints, MAX_PLACEMENTS]
    crossing: Annotated[Longs, MAX_PLACEMENTS]  # those that share an untried cell with each
    meets: Annotated[Longs, MAX_CELLS]  # a bit for each placement over an untried cell
    # By depth: the placements not yet met, the next segment to try, and the cell chosen.
    unmet: Annotated[Longs, MAX_PLACEMENTS + 1]
    next_segment: Annotated[Ints, MAX_PLACEMENTS + 1]
    chosen: Annotated[Ints, MAX_PLACEMENTS + 1]


@helper
def shrink_cover(
    search: HittingSet, grid: Grid, possible: Placements, ship: int, untried: Floats, row: Floats
) -> None:
    """Replaces the set marked in `row` with a smaller one that meets every placement, if found."""
    if not _list_placements(search, grid, possible, ship, untried):
        return
    best, depth = search.count + 1, 0
    if _meets_all(search, grid, row):
        best = int(sum(row[: grid.cells]))
    search.unmet[0], search.next_segment[0] = (1 << search.count) - 1, 0
    for _ in range(MAX_BRANCHES):
        unmet, index = search.unmet[depth], search.next_segment[depth]
        if not unmet and depth < best:
            best = depth
            fill(row, grid.cells, 0.0)
            for each in range(depth):
                row[search.chosen[each]] = 1
        if index == grid.length[ship] or depth + _disjoint(search, unmet) >= best:
            depth -= 1
            if depth < 0:
                return
            continue
        # The far end first: placements earlier in the list are met already.
        cell = segment(grid, search.placements[_first(unmet)], grid.length[ship] - 1 - index)
        search.next_segment[depth] += 1
        if search.meets[cell]:
            search.chosen[depth] = cell
            depth += 1
            search.unmet[depth], search.next_segment[depth] = unmet & ~search.meets[cell], 0


@inline
def _list_placements(
    search: HittingSet, grid: Grid, possible: Placements, ship: int, untried: Floats
) -> bool:
    search.count = 0
    for cell in range(grid.cells):
        search.meets[cell] = 0
    for placement in range(2 * grid.cells):
        if weight_of(possible, ship, placement) > 0:
            if search.count == MAX_PLACEMENTS:
                return False
            search.placements[search.count], needed = placement, 0
            for index in range(grid.length[ship]):
                if untried[segment(grid, placement, index)]:
                    search.meets[segment(grid, placement, index)] |= 1 << search.count
                    needed = 1
            search.count += needed
    for each in range(search.count):
        search.crossing[each] = 0
        for index in range(grid.length[ship]):
            search.crossing[each] |= search.meets[segment(grid, search.placements[each], index)]
    return True


@inline
def _meets_all(search: HittingSet, grid: Grid, row: Floats) -> bool:
    met = 0
    for cell in range(grid.cells):
        met |= search.meets[cell] if row[cell] else 0
    return met == (1 << search.count) - 1


@inline
def _disjoint(search: HittingSet, unmet: int) -> int:
    """Returns a lower bound, since placements that share no cell each need their own."""
    count = 0
    for each in range(search.count):
        if unmet >> each & 1:
            unmet &= ~search.crossing[each]
            count += 1
    return count


@inline
def _first(bits: int) -> int:
    index = 0
    while not bits >> index & 1:
        index += 1
    return index
