"""The joint posterior: whole fleets that fit everything seen, with no overlaps.

When few combinations of placements are left they are all tried. Otherwise fleets are drawn from the
belief, which already covers every hit exactly, and those whose ships clash are thrown away.
"""

from typing import Annotated

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Doubles, Floats, Ints, Longs, Record
from fleetcore.rng import Rng, fraction
from fleetgames.battleship.belief.placements import weight_of
from fleetgames.battleship.belief.shots import (
    Belief,
    before_unassigned,
    current,
    explain_again,
    update_density,
)
from fleetgames.battleship.belief.unassigned_hits import UnassignedHits
from fleetgames.battleship.boards.grid import Grid, segment
from fleetgames.battleship.boards.uniform import claim
from fleetgames.battleship.limits import CELL_ROW, MAX_CELLS, MAX_SHIPS, MAX_SIDE
from fleetgames.battleship.measuring.rows import fill

DEFAULT_SAMPLES = 1000
# Counting is chosen up to this many combinations for each sample, and drawing gives up there.
EFFORT = 10
FLEETS_KEPT = 10
UNPLACED = -1


class Fleets(Record):
    """The fleets counted or drawn for one shot, and room for finding them."""

    samples: int
    counted: bool
    count: int
    whole: float
    kept: Annotated[Ints, FLEETS_KEPT, MAX_SHIPS]  # the first few, for the endgame
    kept_weight: Annotated[Doubles, FLEETS_KEPT]
    layout: Annotated[Ints, MAX_SHIPS]
    next_option: Annotated[Ints, MAX_SHIPS + 1]
    taken: Annotated[Longs, MAX_SHIPS + 1, MAX_SIDE]  # before each ship is laid
    is_unassigned: Annotated[Floats, CELL_ROW]
    chance: Annotated[Floats, CELL_ROW]  # on untried cells
    option_count: Annotated[Ints, MAX_SHIPS]
    options: Annotated[Ints, MAX_SHIPS, 2 * MAX_CELLS]
    running_weight: Annotated[Doubles, MAX_SHIPS, 2 * MAX_CELLS]


@helper
def weigh_fleets(fleets: Fleets, belief: Belief, grid: Grid, rng: Rng) -> None:
    """Fills `fleets.chance`, with the belief's own chances if no fleet can be found."""
    update_density(belief, grid)
    explain_again(belief, grid)  # a seed must draw the same fleets, however the hits came
    fill(fleets.chance, grid.cells, 0.0)
    fill(fleets.is_unassigned, grid.cells, 0.0)
    for index in range(belief.unassigned.count):
        fleets.is_unassigned[belief.unassigned.cells[index]] = 1
    fleets.count, fleets.whole = 0, 0.0
    fleets.counted = _list_options(fleets, belief, grid, True) <= EFFORT * fleets.samples
    if fleets.counted:
        _count_all(fleets, belief, grid)
    elif belief.explained or not belief.unassigned.count:
        _list_options(fleets, belief, grid, False)
        for _ in range(EFFORT * fleets.samples):
            if _draw_one(fleets, belief.unassigned, grid, rng):
                _add(fleets, grid, 1.0)
                if fleets.count == fleets.samples:
                    break
    for cell in range(grid.cells):
        share = (
            fleets.chance[cell] / fleets.whole if fleets.count else min(belief.density[cell], 1.0)
        )
        fleets.chance[cell] = share * belief.untried[cell]


@helper
def _list_options(fleets: Fleets, belief: Belief, grid: Grid, over_unassigned: bool) -> float:
    """Returns the number of their combinations."""
    combinations = 1.0
    for ship in range(grid.ships):
        count, running = 0, 0.0
        for placement in range(2 * grid.cells):
            if weight_of(current(belief), ship, placement) > 0 and (
                over_unassigned or not _unassigned_under(fleets, grid, ship, placement)
            ):
                running += weight_of(before_unassigned(belief), ship, placement)
                fleets.options[ship, count], fleets.running_weight[ship, count] = placement, running
                count += 1
        fleets.option_count[ship] = count
        combinations *= count
    return combinations


@inline
def _unassigned_under(fleets: Fleets, grid: Grid, ship: int, placement: int) -> float:
    unassigned = 0.0
    for index in range(grid.length[ship]):
        unassigned += fleets.is_unassigned[segment(grid, placement, index)]
    return unassigned


@inline
def _count_all(fleets: Fleets, belief: Belief, grid: Grid) -> None:
    ship = fleets.next_option[0] = 0
    for row in range(grid.rows):
        fleets.taken[0, row] = 0
    while ship >= 0:
        if ship == grid.ships:
            weight, unassigned = 1.0, 0.0
            for each in range(grid.ships):
                possible = before_unassigned(belief)
                weight *= weight_of(possible, each, fleets.layout[each]) / possible.whole[each]
                unassigned += _unassigned_under(fleets, grid, each, fleets.layout[each])
            if unassigned == belief.unassigned.count:
                _add(fleets, grid, weight)
        if ship == grid.ships or fleets.next_option[ship] == fleets.option_count[ship]:
            ship -= 1
            continue
        fleets.layout[ship] = fleets.options[ship, fleets.next_option[ship]]
        fleets.next_option[ship] += 1
        for row in range(grid.rows):
            fleets.taken[ship + 1, row] = fleets.taken[ship, row]
        if claim(grid, fleets.taken[ship + 1], ship, fleets.layout[ship]):
            ship += 1
            fleets.next_option[ship] = 0


@inline
def _draw_one(fleets: Fleets, unassigned: UnassignedHits, grid: Grid, rng: Rng) -> bool:
    for ship in range(grid.ships):
        fleets.layout[ship] = UNPLACED
    if unassigned.count:
        _draw_over_unassigned(fleets, unassigned, rng)
    for row in range(grid.rows):
        fleets.taken[0, row] = 0
    for ship in range(grid.ships):
        if fleets.layout[ship] == UNPLACED:
            if not fleets.option_count[ship]:
                return False
            fleets.layout[ship] = _draw_elsewhere(fleets, ship, rng)
        if not claim(grid, fleets.taken[0], ship, fleets.layout[ship]):
            return False
    return True


@inline
def _draw_over_unassigned(fleets: Fleets, unassigned: UnassignedHits, rng: Rng) -> None:
    """Walks the steps that explained the hits, each by the weight of the ways that follow it."""
    stage, coverings = unassigned.stages[0], unassigned.coverings
    while stage.first_step < stage.end_step:
        luck, chosen, target = fraction(rng) * stage.leaving, 0, 0
        for index in range(stage.first_step, stage.end_step):
            step = unassigned.steps[index]
            leaving = unassigned.stages[step.target].leaving
            for each in range(coverings.kin[step.kin].first, coverings.kin[step.kin + 1].first):
                if luck >= 0 and leaving > 0:
                    chosen, target = each, step.target
                    luck -= coverings.each[each].weight * leaving
            if luck < 0:
                break
        fleets.layout[coverings.each[chosen].ship] = coverings.each[chosen].placement
        stage = unassigned.stages[target]


@inline
def _draw_elsewhere(fleets: Fleets, ship: int, rng: Rng) -> int:
    running, count = fleets.running_weight[ship], int(fleets.option_count[ship])
    share = fraction(rng)
    luck, at = share * running[count - 1], int(share * count)  # right at once, if weights are even
    while at > 0 and running[at - 1] > luck:
        at -= 1
    while at < count - 1 and running[at] <= luck:
        at += 1
    return fleets.options[ship, at]


@inline
def _add(fleets: Fleets, grid: Grid, weight: float) -> None:
    for ship in range(grid.ships):
        for index in range(grid.length[ship]):
            fleets.chance[segment(grid, fleets.layout[ship], index)] += weight
    if fleets.count < FLEETS_KEPT:
        fleets.kept_weight[fleets.count] = weight
        for ship in range(grid.ships):
            fleets.kept[fleets.count, ship] = fleets.layout[ship]
    fleets.count += 1
    fleets.whole += weight
