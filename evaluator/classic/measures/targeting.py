"""The measures that describe the hits around a cell. Only a hit, or a miss near one, moves them."""

from evaluator.belief.shots import Mark
from evaluator.classic.measures.declared import M
from evaluator.classic.state import Player
from evaluator.scoring.rows import (
    add_beside,
    fill,
)
from evaluator.scoring.scorer import Policy
from fleetcore.compiler.jit import helper, inline
from fleetgames.boards.grid import NO_CELL, beside, surroundings
from fleetgames.reports import UNTOLD


@helper
def measure_hits(player: Player, policy: Policy) -> None:
    player.hits_changed = False
    belief, grid, rows, uses = player.belief, player.grid, player.sheet.rows, policy.uses
    wounds = 0
    for index in range(belief.hits):
        wounds += 1 if belief.mark[belief.hit_cells[index]] == Mark.WOUND else 0
    player.sheet.position[M.wounds] = wounds
    if uses[M.hits_in_line] or uses[M.boxed_in]:
        fill(rows[M.hits_in_line], grid.cells, 0.0)
        fill(rows[M.boxed_in], grid.cells, 0.0)
        for index in range(belief.hits):
            if belief.mark[belief.hit_cells[index]] == Mark.WOUND:
                _measure_wound(player, belief.hit_cells[index])
    if uses[M.beside_sunk] or uses[M.beside_single]:
        fill(rows[M.beside_sunk], grid.cells, 0.0)
        fill(rows[M.beside_single], grid.cells, 0.0)
        for index in range(belief.hits):
            if belief.mark[belief.hit_cells[index]] == Mark.WRECK:
                _measure_wreck(player, belief.hit_cells[index])
    if uses[M.ships_touch]:
        for index in range(belief.hits):
            if _touches_another_ship(player, belief.hit_cells[index]):
                player.sheet.position[M.ships_touch] = 1


@inline
def _measure_wound(player: Player, wound: int) -> None:
    grid, mark, rows, closed = player.grid, player.belief.mark, player.sheet.rows, 0
    for direction in range(4):
        near = beside(grid, wound, direction)
        closed += 1 if near == NO_CELL or mark[near] != Mark.UNTRIED else 0
    for direction in range(4):
        near = beside(grid, wound, direction)
        if near != NO_CELL and mark[near] == Mark.UNTRIED:
            line = _wounds_from(player, near, direction) + _wounds_from(player, near, direction ^ 1)
            rows[M.hits_in_line, near] = max(rows[M.hits_in_line, near], line)
            rows[M.boxed_in, near] = max(rows[M.boxed_in, near], closed)


@inline
def _wounds_from(player: Player, cell: int, direction: int) -> int:
    count, cell = 0, beside(player.grid, cell, direction)
    while cell != NO_CELL and player.belief.mark[cell] == Mark.WOUND:
        count, cell = count + 1, beside(player.grid, cell, direction)
    return count


@inline
def _measure_wreck(player: Player, cell: int) -> None:
    grid, rows = player.grid, player.sheet.rows
    add_beside(rows[M.beside_sunk], grid, cell, 1.0)
    if grid.length[player.belief.owner[cell]] == 1:
        top, bottom, left, right = surroundings(grid, 2 * cell, 1)
        for row in range(top, bottom):
            for column in range(left, right):
                rows[M.beside_single, row * grid.columns + column] = 1


@inline
def _touches_another_ship(player: Player, cell: int) -> bool:
    belief, grid, ship = player.belief, player.grid, player.belief.owner[cell]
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
