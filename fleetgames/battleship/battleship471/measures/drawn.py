"""What is drawn or worked out once for a game."""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.parameters import C
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.measuring.luck import Draw, luck, write_cell_luck


@computes(M.game_luck)
def draw_for_the_game(state: State, policy: Policy) -> None:
    state.candidates.position[M.game_luck] = luck(state.candidates.seed, Draw.GAME, 0)


@computes(M.cell_luck)
def draw_for_each_cell(state: State, policy: Policy) -> None:
    write_cell_luck(state.candidates, state.grid, state.candidates.rows[M.cell_luck])


@computes(M.insight_ratio)
def weigh_ships(state: State, policy: Policy) -> None:
    for ship in range(state.grid.ships):
        state.ship_worth[ship] = (2 / state.grid.length[ship]) ** policy.parameters[
            C.short_ship_power
        ]
