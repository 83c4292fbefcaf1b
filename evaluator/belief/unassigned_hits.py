"""Explaining cells that are known to hold a ship, without knowing which.

Every clue must lie under exactly one ship. The ways to arrange that are summed exactly: take the
first clue not yet covered, try each placement over it, and merge the branches that have covered the
same clues with the same ships. A pass back over those steps gives each placement's chance. As in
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
from fleetgames.boards.limits import MAX_CELLS, MAX_SHIPS

# A stage's key is one whole number: a bit for each ship used, and above them one for each clue.
MAX_CLUES = 62 - MAX_SHIPS
MAX_COVERINGS = 4096
MAX_STAGES = 4096
MAX_STEPS = 32768
SLOT_BITS = 13

# Past those limits, a placement simply counts this many times more for each clue under it.
ROUGH_FACTOR = 12.0


class Covering(Record):
    """A placement over at least one clue."""

    ship: Index
    placement: Index
    key: int
    spare: int  # its cells that are not clues
    weight: float
    chance: float


class Stage(Record):
    key: int
    slot: int
    first_step: int
    end_step: int
    spare: int  # the cells of the unused ships, less the clues left
    arriving: float  # the weight of all the ways here
    leaving: float  # the weight of all the ways to finish from here


class Step(Record):
    source: Index
    target: Index
    covering: Index


class Clues(Record):
    count: int
    stage_count: int
    step_count: int
    cells: Annotated[Ints, MAX_CELLS]  # in reading order
    bit: Annotated[Longs, MAX_CELLS]
    first_covering: Annotated[Ints, MAX_CLUES + 1]  # of those whose first clue is this one
    elsewhere: Annotated[Doubles, MAX_SHIPS]  # the share of a ship's weight that covers no clue
    elsewhere_chance: Annotated[Doubles, MAX_SHIPS]
    slots: Annotated[Ints, 2**SLOT_BITS]  # a hash table of stages, counted from 1
    coverings: Annotated[Sequence[Covering], MAX_COVERINGS]
    stages: Annotated[Sequence[Stage], MAX_STAGES]
    steps: Annotated[Sequence[Step], MAX_STEPS]


@inline
def add_clue(clues: Clues, cell: int) -> None:
    drop_clue(clues, cell)
    at = clues.count
    while at > 0 and clues.cells[at - 1] > cell:
        clues.cells[at] = clues.cells[at - 1]
        at -= 1
    clues.cells[at] = cell
    clues.count += 1


@inline
def drop_clue(clues: Clues, cell: int) -> None:
    kept = 0
    for index in range(clues.count):
        clues.cells[kept] = clues.cells[index]
        kept += 0 if clues.cells[index] == cell else 1
    clues.count = kept


@helper
def explain(clues: Clues, possible: Placements, grid: Grid, posterior: Placements) -> bool:
    """Writes the weights given the clues into `posterior`, and says whether they are exact."""
    exact = clues.count <= MAX_CLUES and _list_coverings(clues, possible, grid)
    if exact:
        copy_placements(posterior, possible, grid)
        _set_coverings_aside(clues, grid, posterior)
        exact = _step_forward(clues, grid) and _step_back(clues, grid)
    if exact:
        _write_chances(clues, grid, posterior)
    else:
        copy_placements(posterior, possible, grid)
        for ship in range(grid.ships):
            for index in range(clues.count):
                scale_over(posterior, grid, ship, clues.cells[index], ROUGH_FACTOR)
    for ship in range(grid.ships):
        recount(posterior, grid, ship)
    return exact


@inline
def _list_coverings(clues: Clues, possible: Placements, grid: Grid) -> bool:
    for index in range(clues.count):
        clues.bit[clues.cells[index]] = 1 << (MAX_SHIPS + index)
    count = 0
    for index in range(clues.count):
        clues.first_covering[index] = count
        for ship in range(grid.ships):
            if count + 2 * grid.length[ship] <= MAX_COVERINGS:
                count = _list_over(clues, possible, grid, ship, clues.cells[index], count)
            else:
                count = MAX_COVERINGS
    clues.first_covering[clues.count] = count
    for index in range(clues.count):
        clues.bit[clues.cells[index]] = 0
    return count < MAX_COVERINGS


@inline
def _list_over(
    clues: Clues, possible: Placements, grid: Grid, ship: int, cell: int, count: int
) -> int:
    """Adds one ship's placements whose first clue is this cell."""
    for down in range(2):
        for back in range(grid.length[ship]):
            end = cell - back * stride(grid, down)
            if end < 0 or (back and clues.bit[end]):
                break
            placement = 2 * end + down
            if weight_of(possible, ship, placement) > 0:
                covering = clues.coverings[count]
                covering.ship, covering.placement, covering.key = ship, placement, 1 << ship
                covering.weight = float(weight_of(possible, ship, placement)) / possible.whole[ship]
                covering.chance, covering.spare = 0, grid.length[ship]
                for index in range(back, grid.length[ship]):
                    bit = clues.bit[segment(grid, placement, index)]
                    covering.key |= bit
                    covering.spare -= 1 if bit else 0
                count += 1
    return count


@inline
def _set_coverings_aside(clues: Clues, grid: Grid, posterior: Placements) -> None:
    for index in range(clues.first_covering[clues.count]):
        set_weight(posterior, clues.coverings[index].ship, clues.coverings[index].placement, 0.0)
    for ship in range(grid.ships):
        rest = float(sum_of_weights(posterior, grid, ship))
        clues.elsewhere[ship] = rest / posterior.whole[ship] if rest > 0 else 0.0
        clues.elsewhere_chance[ship] = 0


@inline
def _step_forward(clues: Clues, grid: Grid) -> bool:
    """Each step uses one more ship, so a stage is complete before its turn comes."""
    clues.stage_count = clues.step_count = 0
    first = clues.stages[_stage_for(clues, 0)]
    first.arriving, first.spare = 1.0, -clues.count
    for ship in range(grid.ships):
        first.spare += grid.length[ship]
    source, room = 0, True
    while room and source < clues.stage_count:
        stage, clue = clues.stages[source], 0
        while stage.key >> (MAX_SHIPS + clue) & 1:
            clue += 1
        stage.first_step = clues.step_count
        last = clues.first_covering[min(clue + 1, clues.count)]
        for index in range(clues.first_covering[clue], last):
            covering = clues.coverings[index]
            room = clues.stage_count < MAX_STAGES and clues.step_count < MAX_STEPS
            if room and not stage.key & covering.key and covering.spare <= stage.spare:
                step = clues.steps[clues.step_count]
                step.source, step.covering = source, index
                step.target = _stage_for(clues, stage.key | covering.key)
                target = clues.stages[step.target]
                target.arriving += stage.arriving * covering.weight
                target.spare = stage.spare - covering.spare
                clues.step_count += 1
        stage.end_step = clues.step_count
        source += 1
    for index in range(clues.stage_count):
        clues.slots[clues.stages[index].slot] = 0
    return room


@inline
def _stage_for(clues: Clues, key: int) -> int:
    slot = int(np.int64((np.uint64(key) * GOLDEN) >> np.uint64(64 - SLOT_BITS)))
    while clues.slots[slot] and clues.stages[clues.slots[slot] - 1].key != key:
        slot = (slot + 1) % 2**SLOT_BITS
    if not clues.slots[slot]:
        stage = clues.stages[clues.stage_count]
        stage.key, stage.slot, stage.arriving, stage.leaving = key, slot, 0.0, 0.0
        clues.stage_count += 1
        clues.slots[slot] = clues.stage_count
    return clues.slots[slot] - 1


@inline
def _step_back(clues: Clues, grid: Grid) -> bool:
    """Says whether the clues can be explained at all."""
    for index in range(clues.stage_count):
        stage = clues.stages[index]
        if stage.key >> MAX_SHIPS == (1 << clues.count) - 1:
            stage.leaving = 1
            for ship in range(grid.ships):
                stage.leaving *= 1.0 if stage.key >> ship & 1 else clues.elsewhere[ship]
            for ship in range(grid.ships):
                if not stage.key >> ship & 1:
                    clues.elsewhere_chance[ship] += stage.arriving * stage.leaving
    for index in range(clues.step_count - 1, -1, -1):
        step = clues.steps[index]
        source, covering = clues.stages[step.source], clues.coverings[step.covering]
        onward = covering.weight * clues.stages[step.target].leaving
        source.leaving += onward
        covering.chance += source.arriving * onward
    return clues.stages[0].leaving > 0


@inline
def _write_chances(clues: Clues, grid: Grid, posterior: Placements) -> None:
    everything = clues.stages[0].leaving
    for ship in range(grid.ships):
        if clues.elsewhere[ship] > 0:
            rest = clues.elsewhere[ship] * posterior.whole[ship]
            scale_ship(posterior, grid, ship, clues.elsewhere_chance[ship] / everything / rest)
    for index in range(clues.first_covering[clues.count]):
        covering = clues.coverings[index]
        set_weight(posterior, covering.ship, covering.placement, covering.chance / everything)
