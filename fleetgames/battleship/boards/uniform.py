"""Drawing a layout evenly from all legal ones.

Ships are dropped at random and the whole board is thrown away at the first clash, which is exact.
Where that would take too long, `packing` counts the layouts and one is picked by its counts.
Where there are too many to count as well, `markov_chain` draws one.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

import numpy as np

from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.records import Index, Int32, Ints, Longs, Record, Seeds
from fleetcore.errors import BadInputError
from fleetcore.rng import Rng, below, fraction, reseed
from fleetgames.battleship.boards.grid import Grid, footprint, placements, shape_grid, surroundings
from fleetgames.battleship.boards.markov_chain import Chain, moves_needed, run_chain
from fleetgames.battleship.boards.packing import (
    MAX_CHOICES,
    NO_SHIP,
    Packing,
    PackingChoice,
    TooManyChoicesError,
)
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS, MAX_SIDE
from fleetgames.battleship.rules import FleetRules

# Dropping is used if this many tries give this many boards: about one in 200,000.
PROBE_TRIES = 2_000_000
PROBE_BOARDS = 10
UNPLACED = -1


class StoredChoice(Record):
    odds_so_far: float
    length: Index
    placement: Index
    leads_to: Int32


class Sampler(Record):
    """All that a kernel needs to draw a layout under one set of rules."""

    grid: Grid
    rng: Rng
    taken: Annotated[Longs, MAX_SIDE]  # a bit for each column, row by row
    option_count: Annotated[Ints, MAX_SHIPS]
    options: Annotated[Ints, MAX_SHIPS, 2 * MAX_CELLS]
    crowded: bool
    chain: Chain
    first_choice: int
    choices: Annotated[Sequence[StoredChoice], MAX_CHOICES]


def check_fleet(rules: FleetRules) -> None:
    """Refuses a fleet that cannot fit, or is too crowded to draw evenly."""
    _method_for(_packing(rules))


def prepare_sampler(sampler: Sampler, rules: FleetRules) -> None:
    packing = _packing(rules)
    _list_options(sampler, packing)
    choices, sampler.chain.moves = _method_for(packing)
    if choices:
        sampler.crowded = True
        ends = [index for index, choice in enumerate(choices[:-1]) if choice.odds_so_far == 1]
        sampler.first_choice = max(ends, default=-1) + 1
        sampler.choices[: len(choices)] = np.array(choices, StoredChoice.dtype)  # type: ignore[index]


def _packing(rules: FleetRules) -> Packing:
    return Packing(rules.starting_rows, rules.columns, rules.lengths, rules.touching)


def _list_options(sampler: Sampler, packing: Packing) -> None:
    shape_grid(sampler.grid, packing.rows, packing.columns, packing.lengths, packing.touching)
    order = np.argsort(-np.array(packing.lengths), kind="stable")
    sampler.chain.longest_first[: len(order)] = order
    for ship, length in enumerate(packing.lengths):
        options = placements(packing.rows, packing.columns, length)
        sampler.option_count[ship] = len(options)
        sampler.options[ship, : len(options)] = options


@lru_cache(maxsize=256)
def _method_for(packing: Packing) -> tuple[list[PackingChoice], int]:
    """The counted choices, or else the chain's number of moves, or neither if dropping will do."""
    rows, columns, lengths = packing.rows, packing.columns, packing.lengths
    area = f"{rows} x {columns} cells" + ("" if packing.touching else " without touching")
    no_fit = f"the fleet cannot fit in {area}"
    gap = 0 if packing.touching else 1
    if max(lengths) > max(rows, columns):
        raise BadInputError(f"{no_fit}: a ship is {max(lengths)} cells long.")
    if sum((length + gap) * (1 + gap) for length in lengths) > (rows + gap) * (columns + gap):
        raise BadInputError(f"{no_fit}: its {sum(lengths)} cells need more room.")
    sampler = Sampler.blank()
    _list_options(sampler, packing)
    if _drops_often_enough(sampler, np.zeros(MAX_SHIPS, np.int32)):
        return [], 0
    try:
        choices = packing.choices()
    except TooManyChoicesError:
        if moves := moves_needed(sampler.chain, sampler.grid, sampler.rng):
            return [], moves
        raise BadInputError(
            f"the fleet is too crowded to draw evenly in {area}, if it fits at all. "
            "Use a larger board or fewer ships."
        ) from None
    if not choices:
        raise BadInputError(f"{no_fit}: no arrangement works.")
    return choices, 0


@kernel
def _drops_often_enough(sampler: Sampler, layout: Ints) -> bool:
    boards = 0
    for _ in range(PROBE_TRIES):
        boards += _drop_fleet(sampler, sampler.rng, layout)
        if boards == PROBE_BOARDS:
            return True
    return False


@kernel
def draw_layouts(sampler: Sampler, seeds: Seeds, layouts: Ints) -> None:
    """Fills `layouts[game, fleet]` from each game's seed."""
    for game in range(layouts.shape[0]):
        reseed(sampler.rng, seeds[game])
        for fleet in range(layouts.shape[1]):
            draw_layout(sampler, sampler.rng, layouts[game, fleet])


@helper
def draw_layout(sampler: Sampler, rng: Rng, layout: Ints) -> None:
    if sampler.crowded:
        _follow_counts(sampler, rng, layout)
    elif sampler.chain.moves:
        run_chain(sampler.chain, sampler.grid, rng)
        for ship in range(sampler.grid.ships):
            layout[ship] = sampler.chain.layout[ship]
    else:
        while not _drop_fleet(sampler, rng, layout):
            pass


@helper
def _drop_fleet(sampler: Sampler, rng: Rng, layout: Ints) -> bool:
    grid = sampler.grid
    for row in range(grid.rows):
        sampler.taken[row] = 0
    for ship in range(grid.ships):
        layout[ship] = sampler.options[ship, below(rng, sampler.option_count[ship])]
        if not claim(grid, sampler.taken, ship, layout[ship]):
            return False
    return True


@inline
def is_free(grid: Grid, taken: Longs, ship: int, placement: int) -> bool:
    top, bottom, bits = footprint(grid, ship, placement)
    clash = 0
    for row in range(top, bottom):
        clash |= taken[row] & bits
    return clash == 0


@inline
def claim(grid: Grid, taken: Longs, ship: int, placement: int) -> bool:
    """Marks the cells that a ship denies to others, unless it clashes with one."""
    if not is_free(grid, taken, ship, placement):
        return False
    top, bottom, bits = footprint(grid, ship, placement)
    if not grid.touching:
        top, bottom, left, right = surroundings(grid, placement, grid.length[ship])
        bits = (1 << int(right)) - (1 << int(left))
    for row in range(top, bottom):
        taken[row] |= bits
    return True


@inline
def _follow_counts(sampler: Sampler, rng: Rng, layout: Ints) -> None:
    grid = sampler.grid
    for ship in range(grid.ships):
        layout[ship] = UNPLACED
    at, laid = sampler.first_choice, 0
    while laid < grid.ships:
        luck = fraction(rng)
        while sampler.choices[at].odds_so_far <= luck:
            at += 1
        choice = sampler.choices[at]
        if choice.length != NO_SHIP:
            ship = below(rng, grid.ships)  # any waiting ship of that length, evenly
            while layout[ship] != UNPLACED or grid.length[ship] != choice.length:
                ship = below(rng, grid.ships)
            layout[ship] = choice.placement
            laid += 1
        at = choice.leads_to
