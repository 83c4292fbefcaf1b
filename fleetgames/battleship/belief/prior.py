"""A learned prior as kernels hold it, and how one found ship tilts the belief about the others."""

from collections.abc import Sequence
from typing import Annotated

from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Doubles, Flags, Floats, Index, Int32, Ints, Record
from fleetgames.battleship.belief.placements import (
    Placements,
    copy_placements,
    recount,
    set_weight,
    weight_of,
)
from fleetgames.battleship.boards.grid import Grid, fits, on_board, touch
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS

MAX_OFFSETS = 2000
# Only a ship with this few placements left says enough about the others to be worth the time.
FOUND_PLACEMENTS = 24


class Offset(Record):
    """The other ship is `times` likelier to start so far from this one, each lying as given."""

    ship: Index
    other: Index
    down: Index
    other_down: Index
    rows: Int32
    columns: Int32
    times: float


class Prior(Record):
    """A learned prior, as kernels read it."""

    learned: bool
    paired: bool  # whether any ship's place bears on another's
    offset_count: int
    related: Annotated[Flags, MAX_SHIPS, MAX_SHIPS]
    # How many times likelier two placements are if they touch, and if they are parallel.
    touching: Annotated[Doubles, MAX_SHIPS, MAX_SHIPS]
    parallel: Annotated[Doubles, MAX_SHIPS, MAX_SHIPS]
    offsets: Annotated[Sequence[Offset], 2 * MAX_OFFSETS]  # each from both ends
    weight: Annotated[Floats, MAX_SHIPS, 2 * MAX_CELLS]  # whole numbers, by placement


class Tilt(Record):
    """The weights once each found ship has had its say about the others."""

    found: Annotated[Ints, FOUND_PLACEMENTS + 1]
    message: Annotated[Doubles, 2 * MAX_CELLS]
    tilted: Placements


@on_demand
def adopt_prior(possible: Placements, grid: Grid, prior: Prior) -> None:
    for ship in range(grid.ships):
        for placement in range(2 * grid.cells):
            set_weight(possible, ship, placement, prior.weight[ship, placement])
        recount(possible, grid, ship)


@on_demand
def apply_pairs(tilt: Tilt, possible: Placements, grid: Grid, prior: Prior) -> None:
    """Writes `tilt.tilted`: each ship's weights, given where the found ships lie."""
    copy_placements(tilt.tilted, possible, grid)
    for ship in range(grid.ships):
        count = _list_if_few(tilt, possible, grid, ship)
        for other in range(grid.ships if count else 0):
            if prior.related[ship, other]:
                for placement in range(2 * grid.cells):
                    tilt.message[placement] = 0
                for index in range(count):
                    _add_message(tilt, possible, grid, prior, (ship, int(tilt.found[index]), other))
                _receive(tilt, grid, other)


@inline
def _list_if_few(tilt: Tilt, possible: Placements, grid: Grid, ship: int) -> int:
    count = 0
    for placement in range(2 * grid.cells):
        tilt.found[count] = placement
        count += 1 if weight_of(possible, ship, placement) > 0 else 0
        if count > FOUND_PLACEMENTS:
            return 0
    return count


@inline
def _add_message(
    tilt: Tilt, possible: Placements, grid: Grid, prior: Prior, link: tuple[int, int, int]
) -> None:
    ship, placement, other = link
    chance = weight_of(possible, ship, placement) / possible.whole[ship]
    for theirs in range(2 * grid.cells):
        if weight_of(possible, other, theirs) > 0:
            tilt.message[theirs] += chance * _lift(grid, prior, link, theirs)
    for index in range(prior.offset_count):
        offset = prior.offsets[index]
        if offset.ship == ship and offset.other == other and offset.down == placement & 1:
            row = grid.row_of[placement >> 1] + offset.rows
            column = grid.column_of[placement >> 1] + offset.columns
            theirs = 2 * (row * grid.columns + column) + offset.other_down
            if on_board(grid, row, column) and fits(grid, other, theirs):
                tilt.message[theirs] += (
                    chance * _lift(grid, prior, link, theirs) * (offset.times - 1)
                )


@inline
def _lift(grid: Grid, prior: Prior, link: tuple[int, int, int], theirs: int) -> float:
    ship, placement, other = link
    lift = prior.parallel[ship, other] if (placement & 1) == (theirs & 1) else 1.0
    return (
        lift * prior.touching[ship, other] if touch(grid, ship, placement, other, theirs) else lift
    )


@inline
def _receive(tilt: Tilt, grid: Grid, ship: int) -> None:
    """Keeps the ship's weights at a sum of 1, so that many messages cannot overflow them."""
    tilted, whole = tilt.tilted, 0.0
    for placement in range(2 * grid.cells):
        tilt.message[placement] *= weight_of(tilted, ship, placement)
        whole += tilt.message[placement]
    for placement in range(2 * grid.cells if whole > 0 else 0):
        set_weight(tilted, ship, placement, tilt.message[placement] / whole)
    recount(tilted, grid, ship)
