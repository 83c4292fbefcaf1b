"""The measures of luck that last for a game."""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetgames.battleship.measuring.luck import Draw, luck, write_cell_luck
from fleetgames.battleship.seawars.measures.declared import M
from fleetgames.battleship.seawars.state import State


@computes(M.game_luck)
def draw_for_the_game(state: State, policy: Policy) -> None:
    state.candidates.position[M.game_luck] = luck(state.candidates.seed, Draw.GAME, 0)


@computes(M.cell_luck)
def draw_for_each_cell(state: State, policy: Policy) -> None:
    write_cell_luck(state.candidates, state.grid, state.candidates.rows[M.cell_luck])
