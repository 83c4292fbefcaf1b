"""What patterns can see in Battleship 471."""

from evaluator.scoring.board import update_board
from evaluator.scoring.patterns import OFF_BOARD, Plane
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.simd import BLOCK, load_block, store, where
from fleetgames.battleship.battleship471.measures.declared import CELLS, M
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.boards.grid import WATER

UNTRIED, RIVAL, PEEKED, MISS, HIT, WRECK = range(6)


class Plane471(Plane):
    untried = (UNTRIED, RIVAL), CELLS, "?", "an untried cell"
    rival = (RIVAL,), CELLS, "R", "a cell that only the opponent has shot"
    peeked = (PEEKED,), CELLS, "p", "a peek that proved nothing"
    miss = (MISS,), CELLS, "o", "a miss"
    hit = (HIT,), CELLS, "X", "a proved ship cell with some left"
    wreck = (WRECK,), CELLS, "S", "a destroyed ship cell"
    ship = (HIT, WRECK), CELLS, "=", "a proved ship cell"
    open = (UNTRIED, RIVAL, HIT, WRECK), CELLS, "~", "room for a ship"
    off = (OFF_BOARD,), CELLS, "#", "the edge"


@on_demand
def show_board(state: State) -> None:
    """A proved cell counts as destroyed once less than one tenth of it should be left."""
    rows, belief = state.candidates.rows, state.belief
    for at in range(0, state.grid.cells, BLOCK):
        states = where(load_block(rows[M.rival_shots], at) > 0, RIVAL, UNTRIED)
        states = where(load_block(rows[M.own_peeks], at) > 0, PEEKED, states)
        states = where(load_block(rows[M.own_shots], at) > 0, MISS, states)
        proved = where(load_block(belief.tenths_left, at) < 1, WRECK, HIT)
        store(state.cell_states, at, where(load_block(belief.found, at) == WATER, states, proved))
    update_board(state.candidates.board, state.cell_states)
