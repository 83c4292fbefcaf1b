"""Measures of the whole position: both fleets' fortunes, and the heavy ghosts."""

import numpy as np

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetcore.compiler.simd import LANES, larger, load, spread, store, total, where
from fleetgames.battleship.belief.placements import MARGIN
from fleetgames.battleship.belief.shots import Mark, current
from fleetgames.battleship.boards.grid import stride
from fleetgames.battleship.measuring.luck import Draw, luck
from fleetgames.battleship.measuring.rows import fill, highest, tidy_number
from fleetgames.battleship.seawars.measures.declared import FAR, M
from fleetgames.battleship.seawars.referee import is_sunk
from fleetgames.battleship.seawars.state import State, rows_out

# A ghost counts for `ghosts` and GG if it holds this share of its ship's weight.
HEAVY = 0.02


@computes()
def measure_fleets(state: State, policy: Policy) -> None:
    grid, chart, belief = state.grid, state.chart, state.ghosts.belief
    position = state.candidates.position
    lead = hit = in_sight = away = unhit = 0
    for ship in range(grid.ships):
        lead += int(belief.sunk[ship]) - (1 if is_sunk(grid, ship, chart.damage[ship]) else 0)
        if not chart.damage[ship]:
            away, unhit = away + (rows_out(state, ship, chart.layout[ship]) >= 0), unhit + 1
        for index in range(grid.length[ship]):
            hit += chart.damage[ship] >> index & 1
    for index in range(belief.unassigned.count):
        in_sight += 1 if belief.mark[belief.unassigned.cells[index]] == Mark.UNTRIED else 0
    position[M.ships_away], position[M.unhit_ships] = away, unhit
    position[M.ship_lead], position[M.enemy_in_sight] = lead, in_sight
    position[M.own_damage] = tidy_number(hit / state.segments)
    position[M.enemy_damage] = tidy_number(belief.hits / state.segments)
    position[M.best_chance] = min(tidy_number(highest(belief.density, grid.cells)), 1.0)


@computes()
def note_danger(state: State, policy: Policy) -> None:
    belief = state.ghosts.belief
    for at in range(0, state.grid.cells, LANES):
        wounded = load(belief.mark, at) == Mark.WOUND.value
        store(state.danger, at, where(wounded, 1, load(belief.density, at)))


@computes(M.cleared)
def measure_cleared(state: State, policy: Policy) -> None:
    grid, belief, cleared = state.grid, state.ghosts.belief, spread(0.0)
    for at in range(0, grid.cells, LANES):
        known = larger(load(state.chart.ever_seen, at), 1 - load(belief.untried, at))
        cleared += where(load(state.cell_numbers, at) < grid.cells, known, 0)
    state.candidates.position[M.cleared] = tidy_number(total(cleared) / grid.cells)


@computes(M.sweep_shots)
def measure_sweep(state: State, policy: Policy) -> None:
    grid, shortest = state.grid, state.grid.cells
    for ship in range(grid.ships):
        shortest = min(shortest, grid.length[ship])
    state.candidates.position[M.sweep_shots] = tidy_number(grid.rows // 2 * grid.columns / shortest)


@computes(M.ghosts, M.gg_change)
def measure_ghosts(state: State, policy: Policy) -> None:
    """Sets `ghost_distance` to 0 under the heavy ones and `FAR` elsewhere, and counts them."""
    grid, belief, count = state.grid, state.ghosts.belief, 0
    possible = current(belief)
    fill(state.ghost_distance, grid.cells, FAR)
    for ship in range(grid.ships):
        least = np.float32(HEAVY * possible.whole[ship])
        for down in range(2 if least > 0 and not belief.sunk[ship] else 0):
            weights = possible.weight[ship, down]
            for at in range(0, grid.cells, LANES):
                if total(where(load(weights, MARGIN + at) >= least, spread(1), 0)):
                    for cell in range(at, at + LANES):
                        if weights[MARGIN + cell] >= least:
                            count += 1
                            for index in range(grid.length[ship]):
                                state.ghost_distance[cell + index * stride(grid, down)] = 0
    state.candidates.position[M.ghosts] = count


@computes(M.luck)
def draw_luck(state: State, policy: Policy) -> None:
    decision = int(state.candidates.position[M.turn])
    state.candidates.position[M.luck] = luck(state.candidates.seed, Draw.DECISION, decision)
