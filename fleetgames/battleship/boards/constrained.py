"""Drawing boards under constraints.

For each board, luck first decides which constraints are broken. The board is then drawn evenly from
those that keep all the others and break exactly these. If none turns up, luck decides again.
"""

from enum import IntEnum
from typing import Annotated

from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.records import Flags, Ints, Longs, Record, Seeds
from fleetcore.rng import below, fraction, reseed
from fleetgames.battleship.boards.grid import Grid, touch
from fleetgames.battleship.boards.uniform import Sampler, claim, draw_layout
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS

MAX_CONSTRAINTS = 40
MAX_DROPS = 1_000_000  # of single ships, for one board
MAX_CROWDED_BOARDS = 5000
MAX_PATTERNS = 20  # after which nothing is broken


class Relation(IntEnum):
    NONE = 0
    TOUCHING = 1
    APART = 2
    PARALLEL = 3


class Constraints(Record):
    count: int
    ships: Annotated[Longs, MAX_CONSTRAINTS]  # a bit for each ship bound
    others: Annotated[Longs, MAX_CONSTRAINTS]  # and for each that it is related to
    relation: Annotated[Ints, MAX_CONSTRAINTS]
    permits: Annotated[Flags, MAX_CONSTRAINTS, MAX_SHIPS, 2 * MAX_CELLS]


@kernel
def draw_constrained(
    constraints: Constraints,
    sampler: Sampler,
    seeds: Seeds,
    layouts: Ints,
    noise: float,
    persist: bool,
) -> bool:
    for game in range(len(seeds)):
        reseed(sampler.rng, seeds[game])
        patterns = 0
        while True:
            broken = 0
            for index in range(constraints.count if patterns < MAX_PATTERNS else 0):
                broken |= 1 << index if fraction(sampler.rng) < noise else 0
            if _draw(constraints, sampler, broken, layouts[game, 0]):
                break
            if not persist:
                return False
            patterns += 1
    return True


@helper
def _draw(constraints: Constraints, sampler: Sampler, broken: int, layout: Ints) -> bool:
    """A ship is dropped again to meet its own constraints. Any other failure restarts the board."""
    if sampler.crowded or sampler.chain.moves:
        return _draw_crowded(constraints, sampler, broken, layout)
    grid, ship = sampler.grid, 0
    for _ in range(MAX_DROPS):
        for row in range(0 if ship else grid.rows):
            sampler.taken[row] = 0
        layout[ship] = sampler.options[ship, below(sampler.rng, sampler.option_count[ship])]
        if _suits(constraints, broken, ship, layout[ship]):
            ship = ship + 1 if claim(grid, sampler.taken, ship, layout[ship]) else 0
        if ship == grid.ships:
            if _broken_by(constraints, grid, layout) == broken:
                return True
            ship = 0
    return False


@inline
def _draw_crowded(constraints: Constraints, sampler: Sampler, broken: int, layout: Ints) -> bool:
    """Dropped ships would almost never fit, so whole boards are drawn until one will do."""
    for _ in range(MAX_CROWDED_BOARDS):
        draw_layout(sampler, sampler.rng, layout)
        if _broken_by(constraints, sampler.grid, layout) == broken:
            return True
    return False


@inline
def _suits(constraints: Constraints, broken: int, ship: int, placement: int) -> bool:
    for index in range(constraints.count):
        if constraints.relation[index] == Relation.NONE and constraints.ships[index] >> ship & 1:
            if not broken >> index & 1:
                if not constraints.permits[index, ship, placement]:
                    return False
            elif (
                constraints.ships[index] == 1 << ship
                and constraints.permits[index, ship, placement]
            ):
                return False
    return True


@inline
def _broken_by(constraints: Constraints, grid: Grid, layout: Ints) -> int:
    broken = 0
    for index in range(constraints.count):
        for ship in range(grid.ships):
            if constraints.ships[index] >> ship & 1 and not _keeps(
                constraints, index, grid, layout, ship
            ):
                broken |= 1 << index
    return broken


@inline
def _keeps(constraints: Constraints, index: int, grid: Grid, layout: Ints, ship: int) -> bool:
    """Touching `all` means touching any; the other relations hold with every ship named."""
    relation, related, touches, parallel = constraints.relation[index], 0, 0, 0
    for other in range(grid.ships):
        if other != ship and constraints.others[index] >> other & 1:
            related += 1
            touches += 1 if touch(grid, ship, layout[ship], other, layout[other]) else 0
            parallel += 1 if (layout[ship] & 1) == (layout[other] & 1) else 0
    if relation == Relation.NONE:
        return constraints.permits[index, ship, layout[ship]] > 0
    if relation == Relation.PARALLEL:
        return parallel == related
    return related == 0 or (touches > 0) == (relation == Relation.TOUCHING)
