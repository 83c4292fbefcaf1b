"""The measures of moves and rotations.

Those of the ship are taken for every candidate, legal or not. For an illegal one, those of where
it would end describe where the ship is now.
"""

from evaluator.scoring.records import ILLEGAL, Policy, bits_of
from evaluator.scoring.steps import computes
from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import Floats
from fleetcore.compiler.simd import LANES, load, spread, total, where
from fleetgames.battleship.boards.grid import Grid, segment, surroundings
from fleetgames.battleship.limits import MAX_CELLS
from fleetgames.battleship.measuring.rows import tidy_number
from fleetgames.battleship.reports import UNTOLD
from fleetgames.battleship.seawars.measures.areas import Area, lanes_inside, sum_over
from fleetgames.battleship.seawars.measures.declared import FAR, M
from fleetgames.battleship.seawars.referee import NOWHERE, Event, Way, is_sunk
from fleetgames.battleship.seawars.state import Kind, State, Trail, candidate_of, rows_out

OF_OUTLOOK = bits_of((M.new_sight, M.sight_gain, M.shelter, M.danger))


@inline
def reset_trail(state: State) -> None:
    trail = state.trail
    trail.last_mover = UNTOLD
    for ship in range(state.grid.ships):
        trail.previous[ship] = trail.blocked_at[ship] = NOWHERE
        trail.manoeuvres[ship] = 0
        _forget_arrivals(trail, ship)


@inline
def _forget_arrivals(trail: Trail, ship: int) -> None:
    for way in range(Way.AROUND + 1):
        trail.measured[ship, way] = NOWHERE


@inline
def note_manoeuvre(state: State, event: Event) -> None:
    trail, chart, ship = state.trail, state.chart, event.ship
    trail.last_mover = ship
    trail.manoeuvres[ship] += 1
    _forget_arrivals(trail, ship)
    if event.blocked:
        trail.blocked_at[ship] = chart.reach[ship, event.way]
    else:
        trail.previous[ship] = chart.layout[ship]


@computes()
def measure_manoeuvres(state: State, policy: Policy) -> None:
    chart, looks_around = state.chart, policy.used & OF_OUTLOOK
    for ship in range(state.grid.ships):
        _measure_ship(state, ship)
        for way in range(Way.AROUND + 1):
            at, moved = candidate_of(ship, way), chart.reach[ship, way]
            kind = Kind.ROTATE if way == Way.AROUND else Kind.MOVE
            state.candidates.offers[kind].legality[at] = ILLEGAL if moved == NOWHERE else 0
            arrival = chart.layout[ship] if moved == NOWHERE else moved
            journey = moved * 2 * MAX_CELLS + chart.layout[ship] + 4 * MAX_CELLS  # over NOWHERE
            if state.trail.measured[ship, way] != journey:
                state.trail.measured[ship, way] = journey
                _measure_arrival(state, ship, way, arrival)
            if looks_around and moved != NOWHERE:
                _measure_outlook(state, ship, moved, at)


@inline
def _measure_ship(state: State, ship: int) -> None:
    grid, chart, rows = state.grid, state.chart, state.candidates.rows
    steps_to_leave = max(-rows_out(state, ship, chart.layout[ship]), 0)
    enemy = sum_over(state, _around(state, ship, chart.layout[ship]), chart.enemy) > 0
    can_move = 0.0
    for way in range(4):
        can_move = can_move if chart.reach[ship, way] == NOWHERE else 1.0
    for way in range(Way.AROUND + 1):
        at = candidate_of(ship, way)
        rows[M.ship_length, at], rows[M.enemy_beside, at] = grid.length[ship], enemy
        rows[M.ship_hit, at] = 1 if chart.damage[ship] else 0
        rows[M.ship_sunk, at] = 1 if is_sunk(grid, ship, chart.damage[ship]) else 0
        rows[M.can_go, at] = 0 if chart.reach[ship, way] == NOWHERE else 1
        rows[M.can_move, at], rows[M.steps_to_leave, at] = can_move, steps_to_leave
        rows[M.can_rotate, at] = 0 if chart.reach[ship, Way.AROUND] == NOWHERE else 1
        rows[M.just_moved, at] = 1 if ship == state.trail.last_mover else 0
        rows[M.manoeuvres, at] = state.trail.manoeuvres[ship]


@inline
def _measure_arrival(state: State, ship: int, way: int, moved: int) -> None:
    grid, rows, at = state.grid, state.candidates.rows, candidate_of(ship, way)
    length, home = grid.length[ship], state.home[state.seat]
    middle = (grid.row_of[moved >> 1] + (length - 1) / 2 * (moved & 1)) / (grid.rows - 1)
    forward = Way.NORTH if state.seat else Way.SOUTH
    exposure = before = 0.0
    for index in range(length):
        exposure += home[segment(grid, moved, index)]
        before += home[segment(grid, state.chart.layout[ship], index)]
    rows[M.advance, at] = 0 if way > Way.SOUTH else 1 if way == forward else -1
    rows[M.depth, at] = tidy_number(1 - middle if state.seat else middle)
    rows[M.rows_out, at] = rows_out(state, ship, moved)
    rows[M.across, at] = 1 - (moved & 1)
    rows[M.exposure, at] = tidy_number(exposure / length)
    rows[M.exposure_change, at] = tidy_number((exposure - before) / length)
    rows[M.steps_back, at] = 1 if moved == state.trail.previous[ship] else 0
    rows[M.was_blocked, at] = 1 if moved == state.trail.blocked_at[ship] else 0
    rows[M.new_sight, at] = rows[M.sight_gain, at] = rows[M.shelter, at] = rows[M.danger, at] = 0


@inline
def _measure_outlook(state: State, ship: int, moved: int, at: int) -> None:
    chart, rows, around = state.chart, state.candidates.rows, _around(state, ship, moved)
    new, gain, craters, danger = spread(0.0), spread(0.0), spread(0.0), spread(0.0)
    for left in range(around.left, around.right, LANES):
        inside = lanes_inside(state, around, left)
        for row in range(around.top, around.bottom):
            first = row * state.grid.columns + left
            unseen = load(state.ghosts.belief.density, first) * (1 - load(chart.in_sight, first))
            new += where(inside, 1 - load(chart.ever_seen, first), 0)
            gain += where(inside, unseen, 0)
            danger += where(inside, load(state.danger, first), 0)
            craters += where(inside, load(chart.crater, first), 0)
    rows[M.new_sight, at], rows[M.shelter, at] = total(new), total(craters)
    rows[M.sight_gain, at], rows[M.danger, at] = (
        tidy_number(total(gain)),
        tidy_number(total(danger)),
    )


@inline
def _around(state: State, ship: int, placement: int) -> Area:
    top, bottom, left, right = surroundings(state.grid, placement, state.grid.length[ship])
    return Area(int(top), int(bottom), int(left), int(right))


@computes(M.gg_change)
def measure_gg(state: State, policy: Policy) -> None:
    """With no heavy ghost there is no GG, and nothing changes it."""
    grid, chart, distance = state.grid, state.chart, state.ghost_distance
    if state.candidates.position[M.ghosts]:
        _spread_distances(grid, distance)
    nearest, gg, without_nearest = UNTOLD, FAR, FAR
    for ship in range(grid.ships):
        steps = _steps_to_a_ghost(state, ship, chart.layout[ship])
        if steps < gg:
            nearest, gg, without_nearest = ship, steps, gg
        else:
            without_nearest = min(without_nearest, steps)
    for ship in range(grid.ships):
        others = without_nearest if ship == nearest else gg
        for way in range(Way.AROUND + 1):
            moved = chart.reach[ship, way]
            after = gg if moved == NOWHERE else min(others, _steps_to_a_ghost(state, ship, moved))
            state.candidates.rows[M.gg_change, candidate_of(ship, way)] = after - gg


@inline
def _steps_to_a_ghost(state: State, ship: int, placement: int) -> float:
    steps = FAR
    for index in range(state.grid.length[ship]):
        steps = min(steps, state.ghost_distance[segment(state.grid, placement, index)])
    return steps


@inline
def _spread_distances(grid: Grid, distance: Floats) -> None:
    """Two sweeps turn zeros into each cell's Manhattan distance from the nearest zero."""
    columns = grid.columns
    for cell in range(1, grid.cells):
        if cell >= columns:
            distance[cell] = min(distance[cell], distance[cell - columns] + 1)
        if grid.column_of[cell]:
            distance[cell] = min(distance[cell], distance[cell - 1] + 1)
    for cell in range(grid.cells - 2, -1, -1):
        if cell + columns < grid.cells:
            distance[cell] = min(distance[cell], distance[cell + columns] + 1)
        if grid.column_of[cell + 1]:
            distance[cell] = min(distance[cell], distance[cell + 1] + 1)
