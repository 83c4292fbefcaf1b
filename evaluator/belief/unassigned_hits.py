"""Explaining cells that are known to hold a ship, without knowing which.

Every hit must lie under exactly one ship. The ways to arrange that are summed exactly: take the
first hit not yet covered, try each placement over it, and merge the branches that have covered the
same hits with the same ships. A pass back over those steps gives each placement's chance. As in
every belief, ships may still overlap on cells about which nothing is known.
"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from evaluator.belief.placements import (
    Placements,
    copy_placements,
    recount,
    scale_over,
    scale_ship,
    set_weight,
    sum_of_weights,
    weight_of,
)
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Doubles, Index, Ints, Longs, Record
from fleetcore.dice import GOLDEN
from fleetgames.boards.grid import Grid, segment, stride
from fleetgames.limits import MAX_CELLS, MAX_SHIPS

# A stage's key is one whole number: a bit for each ship used, and above them one for each hit.
MAX_UNASSIGNED = 62 - MAX_SHIPS
MAX_COVERINGS = 4096
MAX_STAGES = 4096
MAX_STEPS = 32768
SLOT_BITS = 13

# Past those limits, a placement simply counts this many times more for each hit under it.
ROUGH_FACTOR = 12.0


class Covering(Record):
    """A placement over at least one hit."""

    ship: Index
    placement: Index
    key: int
    spare: int  # its cells that are not hits
    weight: float
    chance: float


class Stage(Record):
    """A partial explanation: the hits covered so far, and the ships used for them."""

    key: int
    slot: int
    first_step: int
    end_step: int
    spare: int  # the cells of the unused ships, less the hits left
    arriving: float  # the weight of all the ways here
    leaving: float  # the weight of all the ways to finish from here


class Step(Record):
    """From one stage to another, by one covering."""

    source: Index
    target: Index
    covering: Index


class UnassignedHits(Record):
    """The hits, and room for the graph of their explanations."""

    count: int
    stage_count: int
    step_count: int
    cells: Annotated[Ints, MAX_CELLS]  # in reading order
    bit: Annotated[Longs, MAX_CELLS]
    first_covering: Annotated[Ints, MAX_UNASSIGNED + 1]  # of those whose first hit is this one
    elsewhere: Annotated[Doubles, MAX_SHIPS]  # the share of a ship's weight that covers no hit
    elsewhere_chance: Annotated[Doubles, MAX_SHIPS]
    slots: Annotated[Ints, 2**SLOT_BITS]  # a hash table of stages, counted from 1
    coverings: Annotated[Sequence[Covering], MAX_COVERINGS]
    stages: Annotated[Sequence[Stage], MAX_STAGES]
    steps: Annotated[Sequence[Step], MAX_STEPS]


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
    hits.count = kept


@helper
def explain(hits: UnassignedHits, possible: Placements, grid: Grid, posterior: Placements) -> bool:
    """Writes the weights given the hits into `posterior`, and says whether they are exact."""
    exact = hits.count <= MAX_UNASSIGNED and _list_coverings(hits, possible, grid)
    if exact:
        copy_placements(posterior, possible, grid)
        _set_coverings_aside(hits, grid, posterior)
        exact = _step_forward(hits, grid) and _step_back(hits, grid)
    if exact:
        _write_chances(hits, grid, posterior)
    else:
        copy_placements(posterior, possible, grid)
        for ship in range(grid.ships):
            for index in range(hits.count):
                scale_over(posterior, grid, ship, hits.cells[index], ROUGH_FACTOR)
    for ship in range(grid.ships):
        recount(posterior, grid, ship)
    return exact


@inline
def _list_coverings(hits: UnassignedHits, possible: Placements, grid: Grid) -> bool:
    for index in range(hits.count):
        hits.bit[hits.cells[index]] = 1 << (MAX_SHIPS + index)
    count = 0
    for index in range(hits.count):
        hits.first_covering[index] = count
        for ship in range(grid.ships):
            if count + 2 * grid.length[ship] <= MAX_COVERINGS:
                count = _list_over(hits, possible, grid, ship, hits.cells[index], count)
            else:
                count = MAX_COVERINGS
    hits.first_covering[hits.count] = count
    for index in range(hits.count):
        hits.bit[hits.cells[index]] = 0
    return count < MAX_COVERINGS


@inline
def _list_over(
    hits: UnassignedHits, possible: Placements, grid: Grid, ship: int, cell: int, count: int
) -> int:
    """Adds one ship's placements whose first hit is this cell."""
    for down in range(2):
        for back in range(grid.length[ship]):
            end = cell - back * stride(grid, down)
            if end < 0 or (back and hits.bit[end]):
                break
            placement = 2 * end + down
            if weight_of(possible, ship, placement) > 0:
                covering = hits.coverings[count]
                covering.ship, covering.placement, covering.key = ship, placement, 1 << ship
                covering.weight = float(weight_of(possible, ship, placement)) / possible.whole[ship]
                covering.chance, covering.spare = 0, grid.length[ship]
                for index in range(back, grid.length[ship]):
                    bit = hits.bit[segment(grid, placement, index)]
                    covering.key |= bit
                    covering.spare -= 1 if bit else 0
                count += 1
    return count


@inline
def _set_coverings_aside(hits: UnassignedHits, grid: Grid, posterior: Placements) -> None:
    for index in range(hits.first_covering[hits.count]):
        set_weight(posterior, hits.coverings[index].ship, hits.coverings[index].placement, 0.0)
    for ship in range(grid.ships):
        rest = float(sum_of_weights(posterior, grid, ship))
        hits.elsewhere[ship] = rest / posterior.whole[ship] if rest > 0 else 0.0
        hits.elsewhere_chance[ship] = 0


@inline
def _step_forward(hits: UnassignedHits, grid: Grid) -> bool:
    """Each step uses one more ship, so a stage is complete before its turn comes."""
    hits.stage_count = hits.step_count = 0
    first = hits.stages[_stage_for(hits, 0)]
    first.arriving, first.spare = 1.0, -hits.count
    for ship in range(grid.ships):
        first.spare += grid.length[ship]
    source, room = 0, True
    while room and source < hits.stage_count:
        stage, hit = hits.stages[source], 0
        while stage.key >> (MAX_SHIPS + hit) & 1:
            hit += 1
        stage.first_step = hits.step_count
        last = hits.first_covering[min(hit + 1, hits.count)]
        for index in range(hits.first_covering[hit], last):
            covering = hits.coverings[index]
            room = hits.stage_count < MAX_STAGES and hits.step_count < MAX_STEPS
            if room and not stage.key & covering.key and covering.spare <= stage.spare:
                step = hits.steps[hits.step_count]
                step.source, step.covering = source, index
                step.target = _stage_for(hits, stage.key | covering.key)
                target = hits.stages[step.target]
                target.arriving += stage.arriving * covering.weight
                target.spare = stage.spare - covering.spare
                hits.step_count += 1
        stage.end_step = hits.step_count
        source += 1
    for index in range(hits.stage_count):
        hits.slots[hits.stages[index].slot] = 0
    return room


@inline
def _stage_for(hits: UnassignedHits, key: int) -> int:
    slot = int(np.int64((np.uint64(key) * GOLDEN) >> np.uint64(64 - SLOT_BITS)))
    while hits.slots[slot] and hits.stages[hits.slots[slot] - 1].key != key:
        slot = (slot + 1) % 2**SLOT_BITS
    if not hits.slots[slot]:
        stage = hits.stages[hits.stage_count]
        stage.key, stage.slot, stage.arriving, stage.leaving = key, slot, 0.0, 0.0
        hits.stage_count += 1
        hits.slots[slot] = hits.stage_count
    return hits.slots[slot] - 1


@inline
def _step_back(hits: UnassignedHits, grid: Grid) -> bool:
    """Says whether the hits can be explained at all."""
    for index in range(hits.stage_count):
        stage = hits.stages[index]
        if stage.key >> MAX_SHIPS == (1 << hits.count) - 1:
            stage.leaving = 1
            for ship in range(grid.ships):
                stage.leaving *= 1.0 if stage.key >> ship & 1 else hits.elsewhere[ship]
            for ship in range(grid.ships):
                if not stage.key >> ship & 1:
                    hits.elsewhere_chance[ship] += stage.arriving * stage.leaving
    for index in range(hits.step_count - 1, -1, -1):
        step = hits.steps[index]
        source, covering = hits.stages[step.source], hits.coverings[step.covering]
        onward = covering.weight * hits.stages[step.target].leaving
        source.leaving += onward
        covering.chance += source.arriving * onward
    return hits.stages[0].leaving > 0


@inline
def _write_chances(hits: UnassignedHits, grid: Grid, posterior: Placements) -> None:
    everything = hits.stages[0].leaving
    for ship in range(grid.ships):
        if hits.elsewhere[ship] > 0:
            rest = hits.elsewhere[ship] * posterior.whole[ship]
            scale_ship(posterior, grid, ship, hits.elsewhere_chance[ship] / everything / rest)
    for index in range(hits.first_covering[hits.count]):
        covering = hits.coverings[index]
        set_weight(posterior, covering.ship, covering.placement, covering.chance / everything)
