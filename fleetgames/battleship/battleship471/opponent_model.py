"""A second opinion on where the ships are, which takes the opponent's choices as evidence.

The belief itself assumes nothing about the opponent. This supposes a sensible one, who shoots where
it has paid for a dear peek only if it found a ship, and comes back only to a cell that paid.
"""

from typing import Annotated

from fleetcore.compiler import simd
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Doubles, Floats, Record
from fleetcore.compiler.simd import BLOCK, LANES, Lanes
from fleetgames.battleship.battleship471.belief import Belief, current
from fleetgames.battleship.battleship471.parameters import C
from fleetgames.battleship.belief.placements import (
    MARGIN,
    WIDTH,
    Placements,
    copy_ship,
    recount,
    unit_scale,
    write_chances,
)
from fleetgames.battleship.boards.grid import Grid, stride
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS

DEAR_PEEK = 4
HEAVIEST = 1e12  # keeps the product along a very long ship finite


class OpponentModel(Record):
    """The odds that the opponent's choices give each cell, and the belief weighed by them."""

    odds: Annotated[Floats, CELL_ROW]
    for_ship: Annotated[Floats, MAX_SHIPS, WIDTH]
    chance: Annotated[Floats, CELL_ROW]
    weighed: Placements


@inline
def odds_of(shots: Lanes, is_last_shot: Lanes, paid: Lanes, given: Doubles) -> Lanes:
    """Works out the odds from the opponent's shots at each cell, and its peeks there."""
    dear = paid >= DEAR_PEEK
    if_shot = simd.where(is_last_shot > 0, given[C.just_shot_odds], given[C.shot_once_odds])
    odds = simd.where(shots > 0, if_shot, simd.where(dear, given[C.passed_over_odds], 1.0))
    return simd.where((shots > 1) | ((shots > 0) & dear), given[C.confirmed_odds], odds)


@helper
def weigh_hints(opponent: OpponentModel, belief: Belief, grid: Grid) -> None:
    """Turns `opponent.odds` into `opponent.chance`."""
    possible = current(belief)
    for ship in range(grid.ships):
        if belief.cells_found[ship] == grid.length[ship]:  # no hint can move it
            copy_ship(opponent.weighed, possible, grid, ship, ship)
        else:
            _share_hints(opponent, possible, belief.chance, grid, ship)
    # Each step is taken for every ship before the next, so that none waits on what it just stored.
    for ship in range(grid.ships):
        if belief.cells_found[ship] < grid.length[ship]:
            _weigh_ship(opponent, possible, grid, ship)
    for ship in range(grid.ships):
        if belief.cells_found[ship] < grid.length[ship]:
            recount(opponent.weighed, grid, ship)
    write_chances(opponent.weighed, grid, opponent.chance)


@inline
def _weigh_ship(opponent: OpponentModel, possible: Placements, grid: Grid, ship: int) -> None:
    for down in range(2):
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            weight = simd.load_block(possible.weight[ship, down], at)
            for index in range(grid.length[ship]):
                odds = simd.load_block(opponent.for_ship[ship], at + index * stride(grid, down))
                weight = simd.smaller(weight * odds, HEAVIEST)
            simd.store(opponent.weighed.weight[ship, down], at, weight)


@inline
def _share_hints(
    opponent: OpponentModel, possible: Placements, chance: Floats, grid: Grid, ship: int
) -> None:
    """A hint says less about one ship, the likelier it is that another explains it."""
    scale = unit_scale(possible, ship)
    for at in range(0, grid.cells, LANES):
        others = simd.larger(
            simd.load(chance, at) - simd.load(possible.cover[ship], MARGIN + at) * scale, 0.0
        )
        odds = simd.load(opponent.odds, at)
        simd.store(opponent.for_ship[ship], MARGIN + at, odds / (1 + (odds - 1) * others))
