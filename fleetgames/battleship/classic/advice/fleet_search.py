"""A walk over all the fleets that fit some evidence, or over a fair sample of them.

Ships are laid over the hits first, and the rest in the water left. Each step has a budget of fleets
that it may visit. One too small for all its branches samples them, and counts each for those
that it stands for, so the sums are right on average. With an endless budget they are exact.
A fleet counts for the product of its ships' odds.
"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from fleetcore.compiler.bits import lowest, run, size, widened
from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.records import Doubles, Ints, Longs, Record
from fleetcore.rng import Rng, fraction
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS, MAX_SIDE

MAX_BRANCHES = 2 * MAX_SIDE * MAX_SHIPS
NOTHING = -1
# A ship that covers one more hit is taken to lead to this many times as many fleets.
HIT_ODDS = 6.0


class SearchStep(Record):
    """The laying of one ship."""

    weight: float  # how many ways here it stands for
    odds: float  # of the ships laid before it
    budget: float
    mass: float  # of the fleets found below it
    over_hit: bool
    branches: int
    next_branch: int
    luck: float
    group: int
    row: int
    column: int
    down: int
    blocked: Annotated[Longs, MAX_SIDE]  # before it, as a bit for each column
    starts: Annotated[Longs, 2, MAX_SIDE]  # of the placements in open water
    branch: Annotated[Ints, MAX_BRANCHES, 4]  # over a hit: group, row, column and down
    share: Annotated[Doubles, MAX_BRANCHES]


class FleetSearch(Record):
    rows: int
    columns: int
    touching: bool
    groups: int
    ships: int
    hits: int
    rng: Rng
    work: int  # the steps that it may still take
    total: float  # of the fleets
    ends: float  # how many steps a whole walk would end on
    found: bool
    length: Annotated[Ints, MAX_SHIPS]
    left: Annotated[Ints, MAX_SHIPS]  # of each group's ships
    options: Annotated[Ints, MAX_SHIPS]  # how many placements each is allowed
    allowed: Annotated[Longs, MAX_SHIPS, 2, MAX_SIDE]  # their top or left ends
    hit: Annotated[Ints, MAX_CELLS, 2]  # row and column, in the order in which to cover them
    hit_rows: Annotated[Longs, MAX_SIDE]
    example: Annotated[Ints, MAX_SHIPS, 2]  # a fleet: each ship's group and placement
    odds: Annotated[Doubles, MAX_SHIPS, 2, MAX_SIDE, MAX_SIDE]  # of each group's placement
    fleets: Annotated[Doubles, MAX_SHIPS, 2, MAX_SIDE, MAX_SIDE]  # with each group's placement
    steps: Annotated[Sequence[SearchStep], MAX_SHIPS + 1]


@kernel
def walk(search: FleetSearch, budget: float, one_is_enough: bool) -> bool:
    """Adds to the sums, and says whether it came to its end before its work ran out."""
    first, depth = search.steps[0], 0
    first.weight, first.odds, first.budget = 1.0, 1.0, budget
    _open(search, 0)
    while depth >= 0:
        step = search.steps[depth]
        if search.work <= 0 or (one_is_enough and search.found) or not _branch(search, depth):
            depth -= 1
            if depth >= 0:
                _take_back(search, search.steps[depth], step.mass)
        else:
            depth += 1
            search.work -= 1
            _open(search, depth)
    search.total += first.mass
    return search.work > 0


@helper
def _open(search: FleetSearch, depth: int) -> None:
    step = search.steps[depth]
    step.mass, step.branches, step.next_branch, step.luck = 0.0, 0, 0, fraction(search.rng)
    uncovered = spare = 0
    for row in range(search.rows):
        uncovered += size(search.hit_rows[row] & ~step.blocked[row])
    for group in range(search.groups):
        spare += search.left[group] * search.length[group]
    step.over_hit = uncovered > 0
    if uncovered:
        if uncovered <= spare:
            _list_over_hit(search, step)
    elif depth == search.ships:
        step.mass = step.weight * step.odds
        _note_fleet(search, depth)
    else:
        _list_in_water(search, depth)
        if depth == search.ships - 1 and step.branches and search.found:
            _add_last_ship(search, step)
    if not step.branches:
        search.ends += step.weight


@inline
def _list_over_hit(search: FleetSearch, step: SearchStep) -> None:
    index, whole = 0, 0.0
    while step.blocked[search.hit[index, 0]] >> search.hit[index, 1] & 1:
        index += 1
    for group in range(search.groups):
        length = search.length[group]
        for down in range(2 if search.left[group] else 0):
            for back in range(length):
                row, column = search.hit[index, 0] - back * down, search.hit[index, 1]
                column -= back * (1 - down)
                if min(row, column) >= 0 and search.allowed[group, down, row] >> column & 1:
                    cells, clash, share = run(column, 1 if down else length), 0, 1.0
                    for each in range(row, row + (length if down else 1)):
                        clash |= step.blocked[each] & cells
                        share *= HIT_ODDS ** size(search.hit_rows[each] & cells)
                    if not clash:
                        branch = step.branch[step.branches]
                        branch[0], branch[1], branch[2], branch[3] = group, row, column, down
                        step.share[step.branches] = (
                            share * search.left[group] / search.options[group]
                        )
                        whole += step.share[step.branches]
                        step.branches += 1
    for index in range(step.branches):
        step.share[index] /= whole


@inline
def _list_in_water(search: FleetSearch, depth: int) -> None:
    step, group = search.steps[depth], 0
    while not search.left[group]:
        group += 1
    step.group, length = group, search.length[group]
    for row in range(search.rows):
        across, down = search.allowed[group, 0, row], search.allowed[group, 1, row]
        for index in range(length):
            across &= ~(step.blocked[row] >> index)
        for index in range(length if down else 0):
            down &= ~step.blocked[row + index]
        step.starts[0, row], step.starts[1, row] = across, down
    before = search.steps[max(depth - 1, 0)]
    if step.budget == np.inf and depth and not before.over_hit and before.group == group:
        _keep_later(step, before, search.rows)
    for row in range(search.rows):
        step.branches += size(step.starts[0, row]) + size(step.starts[1, row])


@inline
def _keep_later(step: SearchStep, before: SearchStep, rows: int) -> None:
    """A whole walk lays like ships in one order only, which stands for all their orders."""
    for row in range(rows if before.down else 0):
        step.starts[0, row] = 0
    for row in range(before.row):
        step.starts[before.down, row] = 0
    step.starts[before.down, before.row] &= ~run(0, before.column + 1)


@inline
def _add_last_ship(search: FleetSearch, step: SearchStep) -> None:
    """Tries all of its placements at once, which costs little more than one."""
    for down in range(2):
        for row in range(search.rows):
            starts = step.starts[down, row]
            while starts:
                mass = step.weight * step.odds * search.odds[step.group, down, row, lowest(starts)]
                search.fleets[step.group, down, row, lowest(starts)] += mass
                step.mass += mass
                starts &= starts - 1
    step.branches = 0


@helper
def _branch(search: FleetSearch, depth: int) -> bool:
    """Lays the next ship that this step is to try, if there is one."""
    step, below = search.steps[depth], search.steps[min(depth + 1, MAX_SHIPS)]
    if step.next_branch >= step.branches:
        return False
    if not (_pick_over_hit(step, below) if step.over_hit else _pick_in_water(search, step, below)):
        return False
    if step.over_hit or step.budget == np.inf:
        below.weight *= search.left[step.group]
    below.odds = step.odds * search.odds[step.group, step.down, step.row, step.column]
    search.left[step.group] -= 1
    length = search.length[step.group]
    cells = run(step.column, 1 if step.down else length)
    top, bottom = step.row, step.row + (length if step.down else 1)
    if not search.touching:
        cells, top, bottom = widened(cells), top - 1, bottom + 1
    for row in range(search.rows):
        below.blocked[row] = step.blocked[row] | (cells if top <= row < bottom else 0)
    return True


@inline
def _pick_over_hit(step: SearchStep, below: SearchStep) -> bool:
    while step.next_branch < step.branches:
        due, branch = step.budget * step.share[step.next_branch], step.branch[step.next_branch]
        step.next_branch += 1
        step.luck -= due if due < 1 else 0.0
        if due >= 1 or step.luck < 0:
            step.luck += 1.0 if due < 1 else 0.0
            step.group, step.row, step.column, step.down = (
                branch[0],
                branch[1],
                branch[2],
                branch[3],
            )
            below.weight, below.budget = step.weight / min(due, 1.0), max(due, 1.0)
            return True
    return False


@inline
def _pick_in_water(search: FleetSearch, step: SearchStep, below: SearchStep) -> bool:
    """Evenly spaced placements, from a first that is drawn."""
    spacing = max(step.branches / step.budget, 1.0)
    skip = int((step.luck + step.next_branch) * spacing)
    if skip >= step.branches:
        return False
    step.next_branch += 1
    below.weight, below.budget = step.weight * spacing, max(step.budget / step.branches, 1.0)
    for down in range(2):
        for row in range(search.rows):
            starts = step.starts[down, row]
            if skip < size(starts):
                for _ in range(skip):
                    starts &= starts - 1
                step.down, step.row, step.column = down, row, lowest(starts)
                return True
            skip -= size(starts)
    return False


@inline
def _take_back(search: FleetSearch, step: SearchStep, mass: float) -> None:
    search.left[step.group] += 1
    search.fleets[step.group, step.down, step.row, step.column] += mass
    step.mass += mass


@inline
def _note_fleet(search: FleetSearch, depth: int) -> None:
    for index in range(0 if search.found else depth):
        step = search.steps[index]
        search.example[index, 0] = step.group
        search.example[index, 1] = 2 * (step.row * search.columns + step.column) + step.down
    search.found = True
