"""The placements that could lie over hits whose ships are not known, listed as the hits come.

While ships stay put, a placement that no explanation uses can never be used again. So it is
dropped, and the list stays short.

Neighbours in the fleet are *twins* while they have the same length and weights. They can be swapped
in any explanation, so only the last of them is listed, and it stands for them all.
"""

from collections.abc import Sequence
from typing import Annotated

from fleetcore.compiler.bits import size
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Doubles, Flags, Floats, Index, Int32, Ints, Longs, Record
from fleetcore.compiler.simd import LANES, store
from fleetgames.battleship.belief.placements import MARGIN, WIDTH, Placements, are_alike, weight_of
from fleetgames.battleship.boards.grid import Grid, stride
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS

# A key is one whole number: a bit for each ship, and above them one for each hit.
MAX_UNASSIGNED = 62 - MAX_SHIPS
MAX_COVERINGS = 4096


class Covering(Record):
    """A placement over at least one hit."""

    key: int
    weight: float  # as a share of its ship's
    ship: Index
    placement: Index
    last_cell: Index
    kin: Index


class Kin(Record):
    """A run of coverings with one key, which an explanation need not tell apart."""

    key: int
    first: Int32
    spare: Int32  # the ship's cells that are not hits
    twins: Int32  # a bit for the ship, and for each of its twins
    weight: float
    chance: float  # of a covering, for each unit of its weight


class Coverings(Record):
    """In the order of the first hit listed under each."""

    hits: int  # or 0, if all are to be listed afresh
    count: int
    kin_count: int
    listed: Annotated[Longs, MAX_CELLS]  # the round in which each cell was
    rounds: int
    twinned: int  # a bit for each ship that is a twin of the next
    twins: Annotated[Ints, MAX_SHIPS]  # a bit for the ship, and for each of its twins before it
    elsewhere_chance: Annotated[Doubles, MAX_SHIPS]  # that a ship is over no hit
    clear: Annotated[Floats, MAX_SHIPS, 2, WIDTH]  # 1 for each placement over no hit, else 0
    each: Annotated[Sequence[Covering], MAX_COVERINGS]
    kin: Annotated[Sequence[Kin], MAX_COVERINGS + 1]


@inline
def find_twins(possible: Placements, grid: Grid, wrecks: Flags) -> int:
    """Returns a bit for each ship that is a twin of the next."""
    twinned = 0
    for ship in range(grid.ships - 1):
        if grid.length[ship] == grid.length[ship + 1] and not (wrecks[ship] or wrecks[ship + 1]):
            twinned |= int(are_alike(possible, grid, ship, ship + 1)) << ship
    return twinned


@inline
def has_later_twin(coverings: Coverings, ship: int) -> bool:
    return coverings.twinned >> ship & 1 == 1


@inline
def clear_coverings(coverings: Coverings, grid: Grid) -> None:
    coverings.count, coverings.rounds, earlier = 0, coverings.rounds + 1, 0
    for ship in range(grid.ships):
        coverings.elsewhere_chance[ship], coverings.twins[ship] = 1, earlier | 1 << ship
        earlier = coverings.twins[ship] * has_later_twin(coverings, ship)
        for at in range(MARGIN, MARGIN + grid.cells, LANES):
            store(coverings.clear[ship, 0], at, 1.0)
            store(coverings.clear[ship, 1], at, 1.0)


@inline
def is_listed(coverings: Coverings, cell: int) -> bool:
    return coverings.listed[cell] == coverings.rounds


@helper
def list_hit(coverings: Coverings, possible: Placements, grid: Grid, cell: int) -> bool:
    """Says whether there was room."""
    bit = 1 << (MAX_SHIPS + coverings.hits)
    coverings.listed[cell], coverings.hits = coverings.rounds, coverings.hits + 1
    for index in range(coverings.count):
        covering = coverings.each[index]
        first = covering.placement >> 1
        in_line = (covering.placement & 1 == 0) | (grid.column_of[first] == grid.column_of[cell])
        covering.key |= bit * (in_line & (first <= cell) & (cell <= covering.last_cell))
    for ship in range(grid.ships):
        if coverings.count + 2 * grid.length[ship] >= MAX_COVERINGS:
            return False
        if coverings.elsewhere_chance[ship] > 0 and not has_later_twin(coverings, ship):
            _list_ship(coverings, possible, grid, (ship, cell, bit))
    return True


@inline
def _list_ship(
    coverings: Coverings, possible: Placements, grid: Grid, hit: tuple[int, int, int]
) -> None:
    """Adds its placements that lie over this hit, and over no earlier one."""
    (ship, cell, bit), count = hit, coverings.count
    for down in range(2):
        weights, clear, step = (
            possible.weight[ship, down],
            coverings.clear[ship, down],
            stride(grid, down),
        )
        reach = (grid.length[ship] - 1) * step
        for first in range(cell, cell - reach - 1, -step):
            covering = coverings.each[count]  # written anyway, which is quicker than a branch
            covering.key, covering.ship, covering.kin = bit | 1 << ship, ship, MAX_COVERINGS
            covering.placement, covering.last_cell = max(2 * first + down, 0), first + reach
            count += weights[MARGIN + first] * clear[MARGIN + first] > 0
            clear[MARGIN + first] = 0
    coverings.count = count


@inline
def gather_kin(coverings: Coverings, possible: Placements, grid: Grid) -> None:
    """Drops the coverings that are ruled out, or that had no chance, and weighs the rest."""
    coverings.kin[MAX_COVERINGS].chance = 1  # where new coverings point
    kept = 0
    for index in range(coverings.count):
        old, new = coverings.each[index], coverings.each[kept]
        weight = _share(possible, old)
        kept += (weight > 0) & (coverings.kin[old.kin].chance > 0)
        new.key, new.weight, new.ship = old.key, weight, old.ship
        new.placement, new.last_cell = old.placement, old.last_cell
    number, key, so_far, first = -1, 0, 0.0, 0
    for index in range(kept):
        covering = coverings.each[index]
        differs, key = covering.key != key, covering.key
        number, first = number + differs, max(first, index * differs)
        so_far = so_far * (1 - differs) + covering.weight
        kin, covering.kin = coverings.kin[number], number
        kin.key, kin.first, kin.weight, kin.chance = key, first, so_far, 0.0
        kin.spare = grid.length[covering.ship] - size(key >> MAX_SHIPS)
        kin.twins = coverings.twins[covering.ship]
    coverings.count, coverings.kin_count = kept, number + 1
    coverings.kin[number + 1].first = kept


@inline
def reweigh_kin(coverings: Coverings, possible: Placements) -> None:
    """Does what `gather_kin` does, but drops none, so each keeps its number."""
    for number in range(coverings.kin_count):
        coverings.kin[number].weight = coverings.kin[number].chance = 0
    for index in range(coverings.count):
        covering = coverings.each[index]
        covering.weight = _share(possible, covering)
        coverings.kin[covering.kin].weight += covering.weight


@inline
def _share(possible: Placements, covering: Covering) -> float:
    weight = weight_of(possible, covering.ship, covering.placement)
    return weight / possible.whole[covering.ship] if weight > 0 else weight
