"""Drawing a player's own fleet, ship by ship, with odds set by the scores."""

from evaluator.scoring.board import update_board
from evaluator.scoring.records import ILLEGAL, Policy
from evaluator.scoring.scorer import draw
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.parts import likely
from fleetcore.rng import below
from fleetgames.battleship.boards.grid import NO_CELL, beside, fits, segment
from fleetgames.battleship.boards.uniform import claim, draw_layout, is_free
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.planes import OWN_SHIP
from fleetgames.battleship.classic.referee import Do
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.limits import MAX_SIDE
from fleetgames.battleship.measuring.candidates import AFTER_CELLS
from fleetgames.battleship.measuring.rows import fill, tidy_number

# On a board so crowded that this many tries all reach a dead end, the fleet is drawn uniformly.
MAX_TRIES = 100
MEANS_OF_CELLS = tuple(map(int, (M.found_here, M.exposure, M.hid_here, M.habit)))


@likely
def draw_fleet(state: State, policy: Policy) -> None:
    if state.own_fleet.stored:
        chosen = state.own_fleet.choices[below(state.rng, state.own_fleet.stored)]
        for ship in range(state.grid.ships):
            state.own_fleet.layout[ship] = chosen[ship]
        return
    for _ in range(MAX_TRIES):
        if _try_fleet(state, policy):
            return
    draw_layout(state.sampler, state.rng, state.own_fleet.layout)


@kernel
def measure_again(state: State, ship: int) -> None:
    """Puts the candidates back as they were when this ship of the drawn fleet was placed."""
    clear_fleet(state)
    for earlier in range(ship):
        lay_ship(state, earlier, state.own_fleet.layout[earlier])
    measure_placements(state, ship)


@inline
def _try_fleet(state: State, policy: Policy) -> bool:
    clear_fleet(state)
    for ship in range(state.grid.ships):
        measure_placements(state, ship)
        if not draw(policy, state.candidates, Do.PLACE, state.rng):
            return False
        lay_ship(state, ship, state.candidates.candidate - AFTER_CELLS)
    return True


@inline
def clear_fleet(state: State) -> None:
    for row in range(state.grid.rows):
        state.own_fleet.taken[row] = 0
    for cell in range(state.grid.cells):
        state.own_fleet.cells[cell] = 0
    fill(state.own_fleet.gap, state.grid.cells, MAX_SIDE)
    fill(state.own_fleet.beside_single, state.grid.cells, 0.0)


@inline
def measure_placements(state: State, ship: int) -> None:
    grid, candidates = state.grid, state.candidates
    candidates.position[M.ship_length] = grid.length[ship]
    candidates.offers[Do.PLACE].line_length = grid.length[ship]
    update_board(candidates.board, state.own_fleet.cells)
    for placement in range(2 * grid.cells):
        legal = fits(grid, ship, placement) and is_free(
            grid, state.own_fleet.taken, ship, placement
        )
        candidates.offers[Do.PLACE].legality[AFTER_CELLS + placement] = 0 if legal else ILLEGAL
        if legal:
            _measure_placement(state, grid.length[ship], placement)


@inline
def _measure_placement(state: State, length: int, placement: int) -> None:
    grid, own_fleet, rows = state.grid, state.own_fleet, state.candidates.rows
    first, last, at = placement >> 1, segment(grid, placement, length - 1), AFTER_CELLS + placement
    gap, cover, on_edge = own_fleet.gap[first], 0.0, 0.0
    for index in range(length):
        cell = segment(grid, placement, index)
        gap = min(gap, own_fleet.gap[cell])
        cover += own_fleet.opening[cell]
        on_edge += rows[M.edge, cell]
    rows[M.edge, at] = 1 if on_edge else 0
    rows[M.along_edge, at] = 1 if on_edge == length else 0
    rows[M.corner, at] = max(rows[M.corner, first], rows[M.corner, last])
    rows[M.edge_distance, at] = min(rows[M.edge_distance, first], rows[M.edge_distance, last])
    rows[M.down, at] = placement & 1
    rows[M.gap, at], rows[M.touches, at] = gap, 1 if gap == 0 else 0
    rows[M.beside_single, at] = own_fleet.beside_single[first] if length == 1 else 0
    rows[M.opening_cover, at] = tidy_number(cover / length)
    if own_fleet.remembers:
        for measure in MEANS_OF_CELLS:
            whole = 0.0
            for index in range(length):
                whole += rows[measure, segment(grid, placement, index)]
            rows[measure, at] = tidy_number(whole / length)


@inline
def lay_ship(state: State, ship: int, placement: int) -> None:
    grid, own_fleet = state.grid, state.own_fleet
    own_fleet.layout[ship] = placement
    claim(grid, own_fleet.taken, ship, placement)
    for index in range(grid.length[ship]):
        own_fleet.cells[segment(grid, placement, index)] = OWN_SHIP
    first, last = placement >> 1, segment(grid, placement, grid.length[ship] - 1)
    for cell in range(grid.cells):
        row, column = grid.row_of[cell], grid.column_of[cell]
        rows_off = max(grid.row_of[first] - row, row - grid.row_of[last])
        columns_off = max(grid.column_of[first] - column, column - grid.column_of[last])
        own_fleet.gap[cell] = min(own_fleet.gap[cell], max(rows_off, columns_off) - 1)
    if grid.length[ship] == 1:
        for direction in range(4):
            if beside(grid, first, direction) != NO_CELL:
                own_fleet.beside_single[beside(grid, first, direction)] = 1
