"""The measures that describe the hits around a cell. Only a hit, or a miss near one, moves them."""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetcore.compiler.jit import inline
from fleetgames.battleship.belief.shots import Mark
from fleetgames.battleship.boards.grid import NO_CELL, beside, surroundings
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.measuring.rows import add_beside, fill
from fleetgames.battleship.reports import UNTOLD


@computes()
def measure_wounds(state: State, policy: Policy) -> None:
    belief, wounds = state.belief, 0
    for index in range(belief.hits):
        wounds += 1 if belief.mark[belief.hit_cells[index]] == Mark.WOUND else 0
    if wounds != state.wounds:  # even a miss can show where a sunk ship lay
        state.only_miss = NO_CELL
    state.wounds = state.candidates.position[M.wounds] = wounds


@computes(M.hits_in_line, M.boxed_in)
def measure_lines(state: State, policy: Policy) -> None:
    belief, rows, miss = state.belief, state.candidates.rows, state.only_miss
    if miss != NO_CELL:  # it can only box in the wounds beside it
        rows[M.hits_in_line, miss] = rows[M.boxed_in, miss] = 0
        for direction in range(4):
            near = beside(state.grid, miss, direction)
            if near != NO_CELL and belief.mark[near] == Mark.WOUND:
                _measure_wound(state, near)
        return
    fill(rows[M.hits_in_line], state.grid.cells, 0.0)
    fill(rows[M.boxed_in], state.grid.cells, 0.0)
    for index in range(belief.hits):
        if belief.mark[belief.hit_cells[index]] == Mark.WOUND:
            _measure_wound(state, belief.hit_cells[index])


@computes(M.beside_sunk, M.beside_single, M.lucky_ratio)
def measure_wrecks(state: State, policy: Policy) -> None:
    belief, rows = state.belief, state.candidates.rows
    fill(rows[M.beside_sunk], state.grid.cells, 0.0)
    fill(rows[M.beside_single], state.grid.cells, 0.0)
    for index in range(belief.hits):
        if belief.mark[belief.hit_cells[index]] == Mark.WRECK:
            _measure_wreck(state, belief.hit_cells[index])


@computes(M.ships_touch)
def measure_touching(state: State, policy: Policy) -> None:
    for index in range(state.belief.hits):
        if _touches_another_ship(state, state.belief.hit_cells[index]):
            state.candidates.position[M.ships_touch] = 1


@inline
def _measure_wound(state: State, wound: int) -> None:
    grid, mark, rows, closed = state.grid, state.belief.mark, state.candidates.rows, 0
    for direction in range(4):
        near = beside(grid, wound, direction)
        closed += 1 if near == NO_CELL or mark[near] != Mark.UNTRIED else 0
    for direction in range(4):
        near = beside(grid, wound, direction)
        if near != NO_CELL and mark[near] == Mark.UNTRIED:
            line = _wounds_from(state, near, direction) + _wounds_from(state, near, direction ^ 1)
            rows[M.hits_in_line, near] = max(rows[M.hits_in_line, near], line)
            rows[M.boxed_in, near] = max(rows[M.boxed_in, near], closed)


@inline
def _wounds_from(state: State, cell: int, direction: int) -> int:
    count, cell = 0, beside(state.grid, cell, direction)
    while cell != NO_CELL and state.belief.mark[cell] == Mark.WOUND:
        count, cell = count + 1, beside(state.grid, cell, direction)
    return count


@inline
def _measure_wreck(state: State, cell: int) -> None:
    grid, rows = state.grid, state.candidates.rows
    add_beside(rows[M.beside_sunk], grid, cell, 1.0)
    if grid.length[state.belief.owner[cell]] == 1:
        top, bottom, left, right = surroundings(grid, 2 * cell, 1)
        for row in range(top, bottom):
            for column in range(left, right):
                rows[M.beside_single, row * grid.columns + column] = 1


@inline
def _touches_another_ship(state: State, cell: int) -> bool:
    belief, grid, ship = state.belief, state.grid, state.belief.owner[cell]
    top, bottom, left, right = surroundings(grid, 2 * cell, 1)
    for row in range(top, bottom):
        for column in range(left, right):
            near = row * grid.columns + column
            if belief.mark[near] >= Mark.WOUND:
                diagonal = row != grid.row_of[cell] and column != grid.column_of[cell]
                differs = ship != UNTOLD and belief.owner[near] != ship
                if diagonal or (
                    differs and (belief.owner[near] != UNTOLD or belief.wreck_found[ship])
                ):
                    return True
    return False
