"""What is drawn or worked out once for a game."""

import math

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.measuring.luck import Draw, luck, write_cell_luck, write_lucky_lattice


@computes(M.game_luck)
def draw_for_the_game(state: State, policy: Policy) -> None:
    state.candidates.position[M.game_luck] = luck(state.candidates.seed, Draw.GAME, 0)


@computes(M.cell_luck, M.lucky_ratio)
def draw_for_each_cell(state: State, policy: Policy) -> None:
    write_cell_luck(state.candidates, state.grid, state.candidates.rows[M.cell_luck])


@computes(M.on_lucky_second, M.on_lucky_third, M.lucky_ratio)
def draw_lattices(state: State, policy: Policy) -> None:
    candidates = state.candidates
    write_lucky_lattice(candidates, state.grid, 2, candidates.rows[M.on_lucky_second])
    write_lucky_lattice(candidates, state.grid, 3, candidates.rows[M.on_lucky_third])


@computes(M.lucky_ratio)
def perturb_cells(state: State, policy: Policy) -> None:
    """Works out what each ship's and each cell's chance will be multiplied by."""
    rows, given = state.candidates.rows, policy.parameters
    for ship in range(state.grid.ships):
        state.perturbation.ships[ship] = (
            float(state.grid.length[ship]) ** -given[C.short_ship_power]
        )
    for cell in range(state.grid.cells):
        drawn = float(rows[M.cell_luck, cell])
        bonus = given[C.second_bonus] * rows[M.on_lucky_second, cell]
        bonus += given[C.third_bonus] * rows[M.on_lucky_third, cell]
        state.perturbation.hunting[cell] = 2.0 ** (given[C.hunting_noise] * drawn) * (1 + bonus)
        state.perturbation.targeting[cell] = 2.0 ** (given[C.targeting_noise] * drawn)


@computes(M.worth_ratio, M.planned_ratio)
def weigh_ships(state: State, policy: Policy) -> None:
    for ship in range(state.grid.ships):
        worth = float(state.grid.length[ship]) ** -policy.parameters[C.hidden_ship_power]
        state.search.ship_worth[ship] = worth / math.sqrt(state.belief.possible.whole[ship])
