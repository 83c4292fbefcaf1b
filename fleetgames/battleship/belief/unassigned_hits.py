"""Explaining cells that are known to hold a ship, without knowing which.

Every hit must lie under exactly one ship. The ways to arrange that are summed exactly: take the
first hit not yet covered, try each placement over it, and merge the branches that have covered the
same hits with the same ships. A pass back over those steps gives each placement's chance. As in
every belief, ships may still overlap on cells about which nothing is known.
"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from fleetcore.compiler.bits import lowest, size
from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import likely
from fleetcore.compiler.records import Doubles, Flags, Index, Indices, Int32, Ints, Record
from fleetcore.compiler.simd import BLOCK, add_vectors, load_block, spread, store, total
from fleetcore.rng import GOLDEN
from fleetgames.battleship.belief.coverings import (
    MAX_COVERINGS,
    MAX_UNASSIGNED,
    Coverings,
    clear_coverings,
    gather_kin,
    has_later_twin,
    is_listed,
    list_hit,
    reweigh_kin,
)
from fleetgames.battleship.belief.placements import (
    MARGIN,
    Placements,
    copy_placements,
    copy_ship,
    recount,
    scale_over,
    set_weight,
)
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS

MAX_STAGES = 4096
MAX_STEPS = 32768
SLOT_BITS = 13

# Past those limits, a placement simply counts this many times more for each hit under it.
ROUGH_FACTOR = 12.0


class Stage(Record):
    """A partial explanation: the hits covered so far, and the ships used for them."""

    key: int
    slot: Int32
    first_step: Int32
    end_step: Int32
    spare: Int32  # the cells of the unused ships, less the hits left
    arriving: float  # the weight of all the ways here
    leaving: float  # the weight of all the ways to finish from here


class Step(Record):
    """From one stage to another, by any of some like coverings."""

    source: Index
    target: Index
    kin: Index


class UnassignedHits(Record):
    """The hits, and room for the graph of their explanations."""

    count: int
    stage_count: int
    step_count: int
    cells: Annotated[Ints, MAX_CELLS]  # in reading order
    first_kin: Annotated[Ints, MAX_UNASSIGNED + 2]  # of those whose first hit is this one
    elsewhere: Annotated[Doubles, MAX_SHIPS]  # the share of a ship's weight that covers no hit
    if_used: Annotated[Doubles, MAX_SHIPS]  # how many twins could have taken a ship's place
    coverings: Coverings
    slots: Annotated[Indices, 2**SLOT_BITS]  # a hash table of stages, counted from 1
    # The limits are checked after each stage, which may add one of these for each covering.
    stages: Annotated[Sequence[Stage], MAX_STAGES + MAX_COVERINGS]
    steps: Annotated[Sequence[Step], MAX_STEPS + MAX_COVERINGS]


@inline
def explain_afresh(hits: UnassignedHits) -> None:
    """Call whenever a placement that had no chance may have gained one."""
    hits.coverings.hits = 0


@inline
def treat_as_twins(hits: UnassignedHits, twinned: int) -> None:
    if twinned != hits.coverings.twinned:
        hits.coverings.twinned = twinned
        explain_afresh(hits)


@inline
def add_unassigned(hits: UnassignedHits, cell: int) -> None:
    drop_unassigned(hits, cell)
    at = hits.count
    while at > 0 and hits.cells[at - 1] > cell:
        hits.cells[at] = hits.cells[at - 1]
        at -= 1
    hits.cells[at] = cell
    hits.count += 1


@inline
def drop_unassigned(hits: UnassignedHits, cell: int) -> None:
    kept = 0
    for index in range(hits.count):
        hits.cells[kept] = hits.cells[index]
        kept += 0 if hits.cells[index] == cell else 1
    if kept < hits.count:
        hits.count = kept
        explain_afresh(hits)


@likely
def explain(
    hits: UnassignedHits, possible: Placements, grid: Grid, posterior: Placements, wrecks: Flags
) -> bool:
    """Writes the weights given the hits into `posterior`, and says whether they are exact.

    It must hold the wrecks already, since nothing changes those.
    """
    if hits.coverings.hits == hits.count:
        exact = True
        reweigh_kin(hits.coverings, possible)
        _retrace(hits)
    elif exact := hits.count <= MAX_UNASSIGNED and _list_new_hits(hits, possible, grid):
        gather_kin(hits.coverings, possible, grid)
        exact = _step_forward(hits, grid)
    if exact:
        _weigh_elsewhere(hits, possible, grid, wrecks)
        exact = _step_back(hits, grid)
    if exact:
        _scale_elsewhere(hits, possible, grid, posterior, wrecks)
        _write_coverings(hits, posterior)
    else:
        explain_afresh(hits)
        copy_placements(posterior, possible, grid)
        for ship in range(grid.ships):
            for index in range(hits.count):
                scale_over(posterior, grid, ship, hits.cells[index], ROUGH_FACTOR)
    for ship in range(grid.ships - 1, -1, -1):
        if has_later_twin(hits.coverings, ship):
            copy_ship(posterior, posterior, grid, ship, ship + 1)
            hits.coverings.elsewhere_chance[ship] = hits.coverings.elsewhere_chance[ship + 1]
        elif not wrecks[ship]:
            recount(posterior, grid, ship)
    return exact


@inline
def _list_new_hits(hits: UnassignedHits, possible: Placements, grid: Grid) -> bool:
    coverings, room = hits.coverings, True
    if not coverings.hits:
        clear_coverings(coverings, grid)
    for index in range(hits.count):
        if room and not is_listed(coverings, hits.cells[index]):
            room = list_hit(coverings, possible, grid, hits.cells[index])
    return room


@inline
def _weigh_elsewhere(hits: UnassignedHits, possible: Placements, grid: Grid, wrecks: Flags) -> None:
    for ship in range(grid.ships - 1, -1, -1):
        weights, clear, rest = possible.weight[ship], hits.coverings.clear[ship], spread(0.0)
        hits.elsewhere[ship], hits.if_used[ship] = wrecks[ship], 1
        if has_later_twin(hits.coverings, ship):
            hits.elsewhere[ship] = hits.elsewhere[ship + 1]
            hits.if_used[ship] += hits.if_used[ship + 1]
        elif hits.coverings.elsewhere_chance[ship] > 0 and not wrecks[ship]:
            for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
                across = load_block(weights[0], at) * load_block(clear[0], at)
                down = load_block(weights[1], at) * load_block(clear[1], at)
                rest = add_vectors(rest, across + down)
            hits.elsewhere[ship] = total(rest) / possible.whole[ship] if total(rest) > 0 else 0.0
        hits.coverings.elsewhere_chance[ship] = 0


@inline
def _step_forward(hits: UnassignedHits, grid: Grid) -> bool:
    """Each step uses one more ship, so a stage is complete before its turn comes."""
    _index_kin(hits)
    hits.stage_count = hits.step_count = 0
    first = hits.stages[_stage_for(hits, 0)]
    first.arriving, first.spare = 1.0, -hits.count
    for ship in range(grid.ships):
        first.spare += grid.length[ship]
    source, room = 0, True
    while room and source < hits.stage_count:
        stage = hits.stages[source]
        key, spare, arriving = stage.key, stage.spare, stage.arriving
        hit, count = lowest(~(key >> MAX_SHIPS)), hits.step_count
        for index in range(hits.first_kin[hit], hits.first_kin[hit + 1]):
            kin = hits.coverings.kin[index]
            hits.steps[count].kin = index
            count += (key & kin.key == 0) & (kin.spare <= spare)
        stage.first_step, stage.end_step = hits.step_count, count
        for index in range(hits.step_count, count):
            step = hits.steps[index]
            kin = hits.coverings.kin[step.kin]
            unused = kin.twins & ~key  # twins are used in order, so the listed one is the last
            reached = (
                key | (kin.key & ~kin.twins) | (unused & -unused)
            )  # adds the first unused twin
            step.source, step.target = source, _stage_for(hits, reached)
            hits.stages[step.target].arriving += arriving * kin.weight
            hits.stages[step.target].spare = spare - kin.spare
        hits.step_count, source = count, source + 1
        room = hits.stage_count < MAX_STAGES and count < MAX_STEPS
    for index in range(hits.stage_count):
        hits.slots[hits.stages[index].slot] = 0
    return room


@inline
def _retrace(hits: UnassignedHits) -> None:
    """With no new hit the last steps still hold, less those that lead nowhere."""
    for index in range(1, hits.stage_count):
        hits.stages[index].arriving = 0
    kept = 0
    for index in range(hits.step_count):
        old, new = hits.steps[index], hits.steps[kept]
        target = hits.stages[old.target]
        arriving = hits.stages[old.source].arriving * hits.coverings.kin[old.kin].weight
        target.arriving += arriving
        kept += arriving * target.leaving > 0
        new.source, new.target, new.kin = old.source, old.target, old.kin
    hits.step_count = kept


@inline
def _index_kin(hits: UnassignedHits) -> None:
    coverings = hits.coverings
    for hit in range(hits.count + 2):
        hits.first_kin[hit] = coverings.kin_count
    for index in range(coverings.kin_count - 1, -1, -1):
        hits.first_kin[lowest(coverings.kin[index].key >> MAX_SHIPS)] = index
    for hit in range(hits.count - 1, -1, -1):
        hits.first_kin[hit] = min(hits.first_kin[hit], hits.first_kin[hit + 1])


@inline
def _stage_for(hits: UnassignedHits, key: int) -> int:
    """The next free stage is made ready each time, which is quicker than asking whether to."""
    slot = int(np.int64((np.uint64(key) * GOLDEN) >> np.uint64(64 - SLOT_BITS)))
    free = hits.stages[hits.stage_count]
    free.key, free.arriving = key, 0.0
    while True:
        found = int(hits.slots[slot])
        number = found - 1 + (hits.stage_count + 1) * (found == 0)
        if hits.stages[number].key == key:
            break
        slot = (slot + 1) % (1 << SLOT_BITS)
    free.slot, hits.slots[slot] = slot, number + 1
    hits.stage_count += found == 0
    return number


@inline
def _step_back(hits: UnassignedHits, grid: Grid) -> bool:
    """Says whether the hits can be explained at all."""
    coverings = hits.coverings
    for index in range(hits.stage_count):
        stage = hits.stages[index]
        stage.leaving = 0
        if stage.key >> MAX_SHIPS == (1 << hits.count) - 1:
            unused, leaving = ~stage.key, 1.0
            for ship in range(grid.ships):
                leaving *= hits.elsewhere[ship] if unused >> ship & 1 else hits.if_used[ship]
            for ship in range(grid.ships):
                coverings.elsewhere_chance[ship] += stage.arriving * leaving * (unused >> ship & 1)
            stage.leaving = leaving
    for index in range(hits.step_count - 1, -1, -1):
        step = hits.steps[index]
        source, kin = hits.stages[step.source], coverings.kin[step.kin]
        leaving = hits.stages[step.target].leaving
        source.leaving += kin.weight * leaving
        kin.chance += source.arriving * leaving
    return hits.stages[0].leaving > 0


@inline
def _scale_elsewhere(
    hits: UnassignedHits, possible: Placements, grid: Grid, posterior: Placements, wrecks: Flags
) -> None:
    coverings, share = hits.coverings, 1 / hits.stages[0].leaving
    for ship in range(grid.ships):
        if has_later_twin(coverings, ship):
            coverings.elsewhere_chance[ship + 1] += coverings.elsewhere_chance[ship]
            continue
        coverings.elsewhere_chance[ship] *= (
            0 if wrecks[ship] else share / size(coverings.twins[ship])
        )
        rest = hits.elsewhere[ship] * possible.whole[ship]
        scale = coverings.elsewhere_chance[ship] / rest if rest > 0 else 0.0
        for down in range(0 if wrecks[ship] else 2):
            weights, clear = possible.weight[ship, down], coverings.clear[ship, down]
            for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
                left = load_block(weights, at) * load_block(clear, at)
                store(posterior.weight[ship, down], at, left * scale)


@inline
def _write_coverings(hits: UnassignedHits, posterior: Placements) -> None:
    coverings, share = hits.coverings, 1 / hits.stages[0].leaving
    for index in range(coverings.count):
        covering = coverings.each[index]
        kin = coverings.kin[covering.kin]
        chance = covering.weight * kin.chance * share / size(kin.twins)
        set_weight(posterior, covering.ship, covering.placement, chance)
