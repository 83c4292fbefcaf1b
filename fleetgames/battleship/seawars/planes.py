"""What patterns can see in Sea Wars."""

from evaluator.scoring.board import update_board
from evaluator.scoring.patterns import OFF_BOARD, Plane
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.simd import BLOCK, load_block, store, where
from fleetgames.battleship.belief.shots import Mark
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.seawars.state import State

SHOOT = ("shoot",)
UNTRIED, MISS, HIT, WRECK = map(int, Mark)
OWN, ENEMY = len(Mark), len(Mark) + 1


class SeaWarsPlane(Plane):
    untried = (UNTRIED,), SHOOT, "?", "an untried cell"
    miss = (MISS,), SHOOT, "o", "a miss"
    hit = (HIT,), SHOOT, "X", "a hit"
    wreck = (WRECK,), SHOOT, "S", "a sunk ship"
    own = (OWN,), SHOOT, "=", "one of our ships"
    enemy = (ENEMY,), SHOOT, "E", "an enemy ship in sight"
    open = (UNTRIED, HIT, ENEMY), SHOOT, "~", "open water"
    off = (OFF_BOARD,), SHOOT, "#", "the edge"

    @classmethod
    def has_direction(cls) -> bool:
        return True


@on_demand
def show_board(state: State) -> None:
    board, chart = state.candidates.board, state.chart
    board.row_step = board.columns if state.seat else -board.columns
    for at in range(0, state.grid.cells, BLOCK):
        marks = load_block(state.ghosts.belief.mark, at)
        ships = where(load_block(chart.enemy, at) > 0, ENEMY, UNTRIED)
        ships = where(load_block(chart.own, at) == WATER, ships, OWN)
        store(state.cell_states, at, where(marks == UNTRIED, ships, marks))
    update_board(board, state.cell_states)
