"""The costly measures, which come from whole fleets or from a network."""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.solvers.endgame import is_endgame, write_regrets
from fleetgames.battleship.classic.solvers.fleets import weigh_fleets
from fleetgames.battleship.classic.solvers.network import run_network
from fleetgames.battleship.classic.state import CostlyState
from fleetgames.battleship.measuring.rows import fill, write_ratio, write_tidy


@computes(M.sampled_chance, M.sampled_ratio, M.regret, M.endgame)
def measure_fleets(state: CostlyState, policy: Policy) -> None:
    fleets, grid, rows = state.solvers.fleets, state.grid, state.candidates.rows
    weigh_fleets(fleets, state.belief, grid, state.rng)
    write_tidy(rows[M.sampled_chance], fleets.chance, grid.cells)
    write_ratio(rows[M.sampled_ratio], fleets.chance, grid.cells)
    state.candidates.position[M.endgame] = 1 if is_endgame(fleets) else 0
    if is_endgame(fleets):
        write_regrets(state.solvers.endgame, fleets, state.belief, grid, rows[M.regret])
    else:
        fill(rows[M.regret], grid.cells, 0.0)


@computes(M.network_chance, M.network_ratio)
def measure_network(state: CostlyState, policy: Policy) -> None:
    network, rows = state.solvers.network, state.candidates.rows
    run_network(network, state.belief, state.grid)
    write_tidy(rows[M.network_chance], network.chance, state.grid.cells)
    write_ratio(rows[M.network_ratio], network.chance, state.grid.cells)
