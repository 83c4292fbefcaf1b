"""Whether the opponent is hiding a whole fleet that it has hidden before."""

import numpy as np

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats
from fleetgames.battleship.belief.memory.hiding import WEIGHT_SUM
from fleetgames.battleship.belief.memory.learning import note_rate
from fleetgames.battleship.belief.memory.record import FLEETS_KEPT, UNKNOWN, Memory, Rate, Recall
from fleetgames.battleship.belief.placements import Placements, recount, set_weight, weight_of
from fleetgames.battleship.boards.grid import Grid, segment
from fleetgames.battleship.measuring.rows import fill

LEAST_RATE = 0.02  # so that a habit which returns can be noticed
LIKELY, LEAST_DOUBT = 0.5, 0.1
FOUND = 0.9  # a ship is taken to lie where it is this likely


@helper
def found_placement(weights: Placements, grid: Grid, ship: int) -> int:
    for placement in range(2 * grid.cells):
        if weight_of(weights, ship, placement) > FOUND * weights.whole[ship]:
            return placement
    return UNKNOWN


@helper
def study_repeats(memory: Memory, recall: Recall, grid: Grid) -> None:
    """A fleet is kept if at least half of it was found."""
    note_rate(
        memory, recall.pace, Rate.SAME_FLEET, _weigh_fleets(memory, recall, grid, recall.seen)
    )
    known = 0
    for ship in range(grid.ships):
        known += 0 if recall.found_at[ship] == UNKNOWN else 1
    if 2 * known >= grid.ships:
        for ship in range(grid.ships):
            memory.fleets[memory.fleet_count % FLEETS_KEPT, ship] = recall.found_at[ship]
        memory.fleet_count += 1


@helper
def write_same_fleet(
    memory: Memory, recall: Recall, grid: Grid, believed: Placements, row: Floats
) -> None:
    """Writes each cell's chance that this is a remembered fleet with a ship there."""
    fill(row, grid.cells, 0.0)
    if memory.rates[Rate.SAME_FLEET] <= LEAST_RATE:
        return
    _weigh_fleets(memory, recall, grid, believed)
    for fleet in range(min(memory.fleet_count, FLEETS_KEPT)):
        for ship in range(grid.ships if recall.fleet_odds[fleet] > 0 else 0):
            placement = memory.fleets[fleet, ship]
            for index in range(0 if placement == UNKNOWN else grid.length[ship]):
                row[segment(grid, placement, index)] += recall.fleet_odds[fleet]


@helper
def heed_same_fleet(memory: Memory, recall: Recall, grid: Grid, possible: Placements) -> None:
    """Once in a game, when an earlier fleet seems to be back, its other ships gain weight."""
    if recall.fleet_heeded or memory.rates[Rate.SAME_FLEET] <= LEAST_RATE:
        return
    chance = _weigh_fleets(memory, recall, grid, possible)
    recall.fleet_heeded = chance > LIKELY
    for ship in range(grid.ships if recall.fleet_heeded else 0):
        scale = min(possible.whole[ship], WEIGHT_SUM) / max(1 - chance, LEAST_DOUBT)
        for fleet in range(min(memory.fleet_count, FLEETS_KEPT)):
            placement, gain = memory.fleets[fleet, ship], np.rint(scale * recall.fleet_odds[fleet])
            if placement != UNKNOWN and gain:
                set_weight(possible, ship, placement, weight_of(possible, ship, placement) + gain)
        recount(possible, grid, ship)


@helper
def _weigh_fleets(memory: Memory, recall: Recall, grid: Grid, believed: Placements) -> float:
    """Writes each fleet's chance into `recall.fleet_odds`, and returns their sum."""
    count, rate = (
        min(memory.fleet_count, FLEETS_KEPT),
        max(memory.rates[Rate.SAME_FLEET], LEAST_RATE),
    )
    whole = 0.0
    for fleet in range(count):
        odds = rate / count
        for ship in range(grid.ships):
            if odds > 0 and memory.fleets[fleet, ship] != UNKNOWN:
                odds *= _likelier(believed, recall.predicted, ship, memory.fleets[fleet, ship])
        recall.fleet_odds[fleet] = odds
        whole += odds
    scale = 1 / (whole + max(1 - rate, LEAST_RATE))
    for fleet in range(count):
        recall.fleet_odds[fleet] *= scale
    return whole * scale


@inline
def _likelier(now: Placements, before: Placements, ship: int, placement: int) -> float:
    was = float(weight_of(before, ship, placement)) * now.whole[ship]
    return weight_of(now, ship, placement) * before.whole[ship] / was if was > 0 else 0.0
