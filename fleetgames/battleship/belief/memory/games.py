"""The memory's part in a game: recalling at the start, and studying at the end."""

import numpy as np

from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Ints
from fleetgames.battleship.belief.memory.fleets import found_placement, study_repeats
from fleetgames.battleship.belief.memory.hiding import predict_fleet, study_fleet, write_shares
from fleetgames.battleship.belief.memory.learning import add_game
from fleetgames.battleship.belief.memory.record import HORIZONS, MAX_CLUES, Memory, Recall
from fleetgames.battleship.belief.memory.shooting import forecast_shots, study_shots
from fleetgames.battleship.belief.memory.touching import study_touching
from fleetgames.battleship.belief.placements import Placements, recount, scale_ship, set_weight
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.measuring.rows import fill


@inline
def remembers(memory: Memory, recall: Recall) -> bool:
    return recall.learns or memory.games > 0


@helper
def recall_games(
    memory: Memory, recall: Recall, grid: Grid, expected: Placements, seed: np.uint64
) -> None:
    if not memory.games:
        _clear(memory, grid)
        memory.seed = seed
    recall.unstudied, recall.fleet_heeded = recall.learns, False
    recall.ours.hunted = recall.theirs.hunted = 0
    for cell in range(grid.cells):
        recall.ours.hit[cell] = recall.theirs.hit[cell] = False
        recall.ours.early[cell] = recall.theirs.early[cell] = recall.own_fleet[cell] = 0
    for ship in range(grid.ships):
        recall.wreck_heeded[ship] = False
    predict_fleet(memory, recall, grid, expected)
    forecast_shots(memory, recall, grid)


@kernel
def study_game(memory: Memory, recall: Recall, grid: Grid, believed: Placements) -> None:
    """Takes in the game that has ended, once, from what was believed at its end."""
    if recall.unstudied:
        recall.unstudied = False
        _study(memory, recall, grid, believed)


@on_demand
def _study(memory: Memory, recall: Recall, grid: Grid, believed: Placements) -> None:
    for ship in range(grid.ships):
        # A belief is left with no placement only if it was told something impossible.
        write_shares(
            recall.seen, believed if believed.whole[ship] > 0 else recall.predicted, grid, ship
        )
        recall.found_at[ship] = found_placement(recall.seen, grid, ship)
    study_repeats(memory, recall, grid)
    study_touching(memory, recall, grid)
    study_fleet(memory, recall, grid)
    study_shots(memory, recall, grid)
    add_game(memory.their_shots, recall.pace, recall.theirs.early, grid.cells)
    add_game(memory.our_shots, recall.pace, recall.ours.early, grid.cells)
    add_game(memory.our_ships, recall.pace, recall.own_fleet, grid.cells)
    for horizon in range(HORIZONS):
        memory.counted[horizon] = recall.pace.kept[horizon] * memory.counted[horizon] + 1
    memory.games += 1


@kernel
def write_board(chances: Placements, grid: Grid, layout: Ints) -> None:
    for ship in range(grid.ships):
        scale_ship(chances, grid, ship, 0.0)
        set_weight(chances, ship, layout[ship], 1.0)
        recount(chances, grid, ship)


@inline
def _clear(memory: Memory, grid: Grid) -> None:
    memory.fleet_count = 0
    for rate in range(len(memory.rates)):
        memory.rates[rate] = 0
    for clue in range(MAX_CLUES):
        memory.hiding_trust.change[clue] = memory.hiding_trust.evidence[clue] = 0
        memory.shooting_trust.change[clue] = memory.shooting_trust.evidence[clue] = 0
    for horizon in range(HORIZONS):
        memory.counted[horizon] = 0
        fill(memory.their_shots[horizon], grid.cells, 0.0)
        fill(memory.our_shots[horizon], grid.cells, 0.0)
        fill(memory.our_ships[horizon], grid.cells, 0.0)
        for ship in range(grid.ships):
            scale_ship(memory.their_ships[horizon], grid, ship, 0.0)
