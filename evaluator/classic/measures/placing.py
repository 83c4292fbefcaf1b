"""Drawing a player's own fleet, ship by ship, with odds set by the scores."""

from evaluator.classic.measures.declared import M
from evaluator.classic.state import Player
from evaluator.scoring.rows import fill, tidy_number
from evaluator.scoring.scorer import AFTER_CELLS, ILLEGAL, Policy, draw
from fleetcore.compiler.jit import helper, inline, kernel
from fleetgames.boards.grid import NO_CELL, beside, fits, segment
from fleetgames.boards.limits import MAX_SIDE
from fleetgames.boards.uniform import claim, draw_layout, is_free
from fleetgames.classic.referee import Do

# On a board so crowded that this many tries all reach a dead end, the fleet is drawn uniformly.
MAX_TRIES = 100


@helper
def draw_fleet(player: Player, policy: Policy) -> None:
    for _ in range(MAX_TRIES):
        if _try_fleet(player, policy):
            return
    draw_layout(player.sampler, player.dice, player.harbour.layout)


@kernel
def measure_again(player: Player, ship: int) -> None:
    """Puts the sheet back as it was when this ship of the drawn fleet was placed."""
    clear_harbour(player)
    for earlier in range(ship):
        moor(player, earlier, player.harbour.layout[earlier])
    measure_placements(player, ship)


@inline
def _try_fleet(player: Player, policy: Policy) -> bool:
    clear_harbour(player)
    for ship in range(player.grid.ships):
        measure_placements(player, ship)
        if not draw(policy, player.sheet, Do.PLACE, player.dice):
            return False
        moor(player, ship, player.sheet.candidate - AFTER_CELLS)
    return True


@inline
def clear_harbour(player: Player) -> None:
    for row in range(player.grid.rows):
        player.harbour.taken[row] = 0
    fill(player.harbour.gap, player.grid.cells, MAX_SIDE)
    fill(player.harbour.beside_single, player.grid.cells, 0.0)


@inline
def measure_placements(player: Player, ship: int) -> None:
    grid, sheet = player.grid, player.sheet
    sheet.position[M.ship_length] = grid.length[ship]
    for placement in range(2 * grid.cells):
        legal = fits(grid, ship, placement) and is_free(grid, player.harbour.taken, ship, placement)
        sheet.offers[Do.PLACE].legality[AFTER_CELLS + placement] = 0 if legal else ILLEGAL
        if legal:
            _measure_placement(player, grid.length[ship], placement)


@inline
def _measure_placement(player: Player, length: int, placement: int) -> None:
    grid, harbour, rows = player.grid, player.harbour, player.sheet.rows
    first, last, at = placement >> 1, segment(grid, placement, length - 1), AFTER_CELLS + placement
    gap, cover, on_edge = harbour.gap[first], 0.0, 0.0
    for index in range(length):
        cell = segment(grid, placement, index)
        gap = min(gap, harbour.gap[cell])
        cover += harbour.opening[cell]
        on_edge += rows[M.edge, cell]
    rows[M.edge, at] = 1 if on_edge else 0
    rows[M.along_edge, at] = 1 if on_edge == length else 0
    rows[M.corner, at] = max(rows[M.corner, first], rows[M.corner, last])
    rows[M.edge_distance, at] = min(rows[M.edge_distance, first], rows[M.edge_distance, last])
    rows[M.down, at] = placement & 1
    rows[M.gap, at], rows[M.touches, at] = gap, 1 if gap == 0 else 0
    rows[M.beside_single, at] = harbour.beside_single[first] if length == 1 else 0
    rows[M.opening_cover, at] = tidy_number(cover / length)


@inline
def moor(player: Player, ship: int, placement: int) -> None:
    grid, harbour = player.grid, player.harbour
    harbour.layout[ship] = placement
    claim(grid, harbour.taken, ship, placement)
    first, last = placement >> 1, segment(grid, placement, grid.length[ship] - 1)
    for cell in range(grid.cells):
        row, column = grid.row_of[cell], grid.column_of[cell]
        rows_off = max(grid.row_of[first] - row, row - grid.row_of[last])
        columns_off = max(grid.column_of[first] - column, column - grid.column_of[last])
        harbour.gap[cell] = min(harbour.gap[cell], max(rows_off, columns_off) - 1)
    if grid.length[ship] == 1:
        for direction in range(4):
            if beside(grid, first, direction) != NO_CELL:
                harbour.beside_single[beside(grid, first, direction)] = 1
