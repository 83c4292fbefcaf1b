"""Laying both fleets on one board, each uniformly in its own half."""

import numpy as np

from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Ints, Seeds
from fleetcore.errors import BadInputError
from fleetcore.rng import reseed
from fleetgames.battleship.boards.grid import segment, surroundings
from fleetgames.battleship.boards.uniform import Sampler, draw_layout
from fleetgames.battleship.rules import FleetRules

# Fleets that must not touch are drawn again while they meet at the middle line. The rules are
# refused unless this many draws give this many boards.
PROBE_DRAWS = 100
PROBE_BOARDS = 2


def deal_fleets(sampler: Sampler, rules: FleetRules, seeds: Seeds) -> Ints:
    layouts = np.empty((len(seeds), 2, len(rules.fleet)), np.int32)
    _draw_both(sampler, seeds, layouts, _must_part(rules), 2**62)
    layouts[:, 1] += 2 * (rules.rows - rules.starting_rows) * rules.columns
    return layouts


def check_fleets_can_part(sampler: Sampler, rules: FleetRules) -> None:
    layouts = np.empty((PROBE_BOARDS, 2, len(rules.fleet)), np.int32)
    seeds = np.arange(PROBE_BOARDS, dtype=np.uint64)
    if _must_part(rules) and not _draw_both(sampler, seeds, layouts, True, PROBE_DRAWS):
        raise BadInputError(
            "the two fleets are too crowded to draw evenly without touching at the middle line, "
            "if they fit at all. Add a row, or allow touching."
        )


def _must_part(rules: FleetRules) -> bool:
    return not rules.touching and rules.rows % 2 == 0


@kernel
def _draw_both(sampler: Sampler, seeds: Seeds, layouts: Ints, apart: bool, draws: int) -> bool:
    for game in range(len(seeds)):
        reseed(sampler.rng, seeds[game])
        dealt = False
        while not dealt:
            if draws == 0:
                return False
            draws -= 1
            for seat in range(2):
                draw_layout(sampler, sampler.rng, layouts[game, seat])
            dealt = not (apart and _meet(sampler, layouts[game, 0], layouts[game, 1]))
    return True


@inline
def _meet(sampler: Sampler, north: Ints, south: Ints) -> bool:
    grid, reached = sampler.grid, 0
    for ship in range(grid.ships):
        if grid.row_of[segment(grid, north[ship], grid.length[ship] - 1)] == grid.rows - 1:
            _, _, left, right = surroundings(grid, north[ship], grid.length[ship])
            reached |= (1 << int(right)) - (1 << int(left))
    for ship in range(grid.ships):
        for index in range(grid.length[ship]):
            cell = segment(grid, south[ship], index)
            if cell < grid.columns and reached >> cell & 1:
                return True
    return False
