"""Where the ships are, and what is left of each cell, given one seat's events.

Evidence about a cell multiplies each placement over it by how much likelier that evidence is with
the ship there than with water. That is Bayes' rule exactly, but for one thing: ships are weighed
one by one, so two may overlap on a cell about which nothing is known.
"""

from enum import IntEnum
from typing import Annotated

import numpy as np

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Doubles, Floats, Ints, Record
from fleetcore.compiler.simd import LANES, store
from fleetgames.battleship.battleship471.referee import TENTHS, Do, Event, peek_accuracy
from fleetgames.battleship.belief import placements
from fleetgames.battleship.belief.placements import Placements
from fleetgames.battleship.belief.prior import Prior, Tilt, adopt_prior, apply_pairs
from fleetgames.battleship.boards.grid import NO_CELL, WATER, Grid
from fleetgames.battleship.limits import CELL_ROW, MAX_CELLS, MAX_SHIPS
from fleetgames.battleship.measuring.rows import fill

# A duel's miss is never quite proof of water.
LEAST_MISS_CHANCE = 1e-6
FRESH_SHOT_TENTHS = (TENTHS + 1) / 2

# The chance that a block lands on an obvious target starts at `block_rate`, held as firmly as if
# seen over this many shots, and is then learned within the game.
FIRST_BLOCK_SHOTS = 1.5


class Target(IntEnum):
    """The kinds of cell for which the opponent's rate of blocking is learned."""

    OWN_LAST_SHOT = 0
    RIVAL_LAST_SHOT = 1
    OTHER = 2


class Belief(Record):
    """One seat's chances of a ship, and of what is left of it, on each cell."""

    seat: int
    duel: bool
    heeds_rival: bool
    last_seat: int
    own_block: int
    rival_blocking: bool
    own_last_shot: int
    rival_last_shot: int
    blocks_seen: Annotated[Doubles, 3]  # by Target
    shots_seen: Annotated[Doubles, 3]
    cells_found: Annotated[Ints, MAX_SHIPS]
    found: Annotated[Ints, CELL_ROW]  # the ship proved to be on each cell, or WATER
    chance: Annotated[Floats, CELL_ROW]
    # The next three suppose that the cell holds a ship.
    left_odds: Annotated[Floats, MAX_CELLS, LANES]  # the chance of 0 to 10 tenths being left
    tenths_left: Annotated[Floats, CELL_ROW]
    shot_tenths: Annotated[Floats, CELL_ROW]  # what one more shot would destroy, on average
    revised: bool  # whether the weights have changed since the measures were taken
    initial: Placements
    possible: Placements
    paired: bool  # whether `tilt` holds the weights, given a prior's habits between ships
    tilt: Tilt


@inline
def current(belief: Belief) -> Placements:
    return belief.tilt.tilted if belief.paired else belief.possible


@on_demand
def _heed_pairs(belief: Belief, grid: Grid, prior: Prior) -> None:
    apply_pairs(belief.tilt, belief.possible, grid, prior)
    belief.paired = belief.revised = True
    placements.write_chances(belief.tilt.tilted, grid, belief.chance)


@helper
def reset_belief(belief: Belief, grid: Grid, seat: int, prior: Prior, block_rate: float) -> None:
    belief.paired, belief.revised = False, True
    belief.seat = belief.last_seat = seat
    belief.own_block = belief.own_last_shot = belief.rival_last_shot = NO_CELL
    belief.rival_blocking = False
    for target in range(3):
        belief.blocks_seen[target] = block_rate * FIRST_BLOCK_SHOTS
        belief.shots_seen[target] = FIRST_BLOCK_SHOTS
    for ship in range(grid.ships):
        belief.cells_found[ship] = 0
    for cell in range(grid.cells):
        belief.found[cell] = WATER
        store(belief.left_odds[cell], 0, 0.0)
        belief.left_odds[cell, TENTHS] = 1
    fill(belief.tenths_left, grid.cells, TENTHS)
    fill(belief.shot_tenths, grid.cells, FRESH_SHOT_TENTHS)
    placements.copy_placements(belief.possible, belief.initial, grid)
    if prior.learned:
        adopt_prior(belief.possible, grid, prior)
    placements.write_chances(belief.possible, grid, belief.chance)


@helper
def update_belief(belief: Belief, grid: Grid, prior: Prior, event: Event) -> None:
    own = event.seat == belief.seat
    if event.seat != belief.last_seat:  # a block lasts until its maker's next turn
        belief.last_seat = event.seat
        if own:
            belief.own_block = NO_CELL
        else:
            belief.rival_blocking = False
    if own:
        if event.do == Do.PEEK:
            _weigh_peek(belief, grid, event)
        elif event.do == Do.SHOOT:
            _weigh_shot(belief, grid, event)
            belief.own_last_shot = event.cell
        elif event.do == Do.BLOCK:
            belief.own_block = event.cell
        if prior.paired and event.do <= Do.SHOOT:
            _heed_pairs(belief, grid, prior)
    elif belief.heeds_rival:
        if event.do == Do.BLOCK:
            belief.rival_blocking = True
        elif event.do == Do.SHOOT:
            belief.rival_last_shot = event.cell
            if event.cell != belief.own_block:
                _suffer_unseen_shot(belief, event.cell)


@inline
def block_chance(belief: Belief, grid: Grid, cell: int) -> float:
    """The chance that the rival is shielding this cell now."""
    if not belief.rival_blocking:
        return 0.0
    target = _target_type(belief, cell)
    if target == Target.OTHER:
        return 1 / grid.cells
    return belief.blocks_seen[target] / belief.shots_seen[target]


@inline
def _target_type(belief: Belief, cell: int) -> Target:
    if cell == belief.rival_last_shot:
        return Target.RIVAL_LAST_SHOT
    return Target.OWN_LAST_SHOT if cell == belief.own_last_shot else Target.OTHER


@inline
def _weigh_peek(belief: Belief, grid: Grid, event: Event) -> None:
    right = peek_accuracy(event.paid)
    if event.ship == WATER:
        _weigh_cell(belief, grid, event.cell, WATER, (1 - right) / right)
    else:
        _weigh_cell(belief, grid, event.cell, event.ship, right * grid.ships / (1 - right))


@inline
def _weigh_shot(belief: Belief, grid: Grid, event: Event) -> None:
    cell, odds = event.cell, belief.left_odds[event.cell]
    blocked, was_blocked = block_chance(belief, grid, cell), 0.0
    if event.tenths:
        _suffer_seen_shot(odds, event.tenths)
        factor = np.inf
    else:
        floor = LEAST_MISS_CHANCE if belief.duel else 0.0
        factor = max(blocked + (1 - blocked) * odds[0], floor)  # of a miss, with a ship there
        miss = 1 - belief.chance[cell] * (1 - factor)
        was_blocked = blocked / miss if blocked else 0.0
        for left in range(1, TENTHS + 1):
            odds[left] *= blocked
    if belief.rival_blocking:
        belief.blocks_seen[_target_type(belief, cell)] += was_blocked
        belief.shots_seen[_target_type(belief, cell)] += 1
    _summarise(belief, cell)
    _weigh_cell(belief, grid, cell, event.ship, factor)


@helper
def _weigh_cell(belief: Belief, grid: Grid, cell: int, named: int, factor: float) -> None:
    """Weighs evidence that is `factor` times likelier with the ship there than with water.

    Only water and the named ship can give a name, so a name rules the other ships out.
    """
    if belief.found[cell] != WATER:
        return
    possible, proved = belief.possible, factor == np.inf
    if proved:
        belief.found[cell] = named
        belief.cells_found[named] += 1
    for ship in range(grid.ships):
        if proved and ship == named:
            placements.keep_over(possible, grid, ship, cell)
        elif proved and not grid.touching:
            placements.remove_touching(possible, grid, ship, cell)
            placements.scale_over(possible, grid, ship, cell, 0.0)
        elif placements.cover_of(possible, ship, cell) > 0:
            placements.scale_over(
                possible, grid, ship, cell, factor if named in (ship, WATER) else 0.0
            )
        else:
            continue
        placements.rescale(possible, grid, ship)
    belief.revised = True
    placements.write_chances(possible, grid, belief.chance)


@inline
def _suffer_seen_shot(odds: Floats, tenths: int) -> None:
    """Either the rng gave exactly `tenths`, or they gave enough to take all that was left."""
    odds[0] = odds[tenths] * (TENTHS - tenths + 1)
    for left in range(1, TENTHS + 1):
        odds[left] = odds[left + tenths] if left + tenths <= TENTHS else 0


@inline
def _suffer_unseen_shot(belief: Belief, cell: int) -> None:
    odds, above = belief.left_odds[cell], 0.0
    for left in range(TENTHS, 0, -1):
        odds[0] += odds[left] * (TENTHS - left + 1) / TENTHS
        odds[left], above = above / TENTHS, above + odds[left]
    _summarise(belief, cell)


@helper
def _summarise(belief: Belief, cell: int) -> None:
    odds = belief.left_odds[cell]
    whole = left_sum = shot_sum = 0.0
    for left in range(TENTHS + 1):
        whole += odds[left]
    if whole == 0:  # what could not happen did: someone unseen has emptied the cell
        odds[0] = whole = 1.0
    for left in range(TENTHS + 1):
        odds[left] /= whole
        left_sum += odds[left] * left
        shot_sum += odds[left] * (left - left * (left - 1) / (2 * TENTHS))
    belief.tenths_left[cell], belief.shot_tenths[cell] = left_sum, shot_sum
