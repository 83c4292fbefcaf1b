"""The measures of flight: leaving our starting rows, where the enemy searches first.

A ship's *course* is the water that it would sweep by advancing until it is outside those rows, or
by one more advance if it is outside already. Its *escape cost*, in turns, adds up the advances, the
risk of being seen on the way, its length and any obstacle. The *runner* has the lowest.
"""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.simd import LANES, greatest, load, spread, where
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.measuring.rows import fill, tidy_number
from fleetgames.battleship.reports import UNTOLD
from fleetgames.battleship.seawars.measures.areas import Area, lanes_inside, sum_over
from fleetgames.battleship.seawars.measures.declared import M
from fleetgames.battleship.seawars.parameters import C
from fleetgames.battleship.seawars.referee import NOWHERE, Way
from fleetgames.battleship.seawars.state import State, candidate_of, rows_out


@computes(M.runner, M.course_risk, M.escape_gain, M.runner_risk, M.on_course, M.overlooks_course)
def measure_flight(state: State, policy: Policy) -> None:
    chart, rows, runner, least = state.chart, state.candidates.rows, UNTOLD, 0.0
    for ship in range(state.grid.ships - 1, -1, -1):  # the last is often short, and rules out most
        unhindered = _plain_cost(state, policy, ship, chart.layout[ship])
        if not chart.damage[ship] and (runner == UNTOLD or unhindered <= least):
            cost, _ = _escape(state, policy, ship, chart.layout[ship])
            if runner == UNTOLD or cost <= least:
                runner, least = ship, cost
        for way in range(Way.AROUND + 1):
            at = candidate_of(ship, way)
            rows[M.runner, at] = rows[M.escape_gain, at] = rows[M.course_risk, at] = 0
    fill(rows[M.on_course], state.grid.cells, 0.0)
    fill(rows[M.overlooks_course], state.grid.cells, 0.0)
    state.candidates.position[M.runner_risk] = 0
    if runner != UNTOLD:
        _measure_runner(state, policy, runner)


@inline
def _measure_runner(state: State, policy: Policy, ship: int) -> None:
    grid, chart, rows = state.grid, state.chart, state.candidates.rows
    cost_now, risk_now = _escape(state, policy, ship, chart.layout[ship])
    state.candidates.position[M.runner_risk] = tidy_number(risk_now)
    for way in range(Way.AROUND + 1):
        at, moved = candidate_of(ship, way), chart.reach[ship, way]
        cost, risk = (
            (cost_now, risk_now) if moved == NOWHERE else _escape(state, policy, ship, moved)
        )
        rows[M.runner, at], rows[M.course_risk, at] = 1, tidy_number(risk)
        rows[M.escape_gain, at] = tidy_number(cost_now - cost)
    course = _course(state, ship, chart.layout[ship])
    around = _around(state, course)
    for row in range(around.top, around.bottom):
        for column in range(around.left, around.right):
            inside = course.top <= row < course.bottom and course.left <= column < course.right
            rows[M.on_course, row * grid.columns + column] = inside
            rows[M.overlooks_course, row * grid.columns + column] = not inside


@helper
def _escape(state: State, policy: Policy, ship: int, placement: int) -> tuple[float, float]:
    """Returns its cost, and the enemy ship cells that are expected on and around the course."""
    course, cost = _course(state, ship, placement), _plain_cost(state, policy, ship, placement)
    risk = sum_over(state, _around(state, course), state.danger)
    if rows_out(state, ship, placement) < 0:
        obstacle_cost = policy.parameters[C.obstacle_cost] * _is_obstructed(state, ship, course)
        cost += policy.parameters[C.risk_cost] * risk + obstacle_cost
    return cost, risk


@inline
def _is_obstructed(state: State, ship: int, course: Area) -> bool:
    obstacles = spread(0)
    for left in range(course.left, course.right, LANES):
        inside = lanes_inside(state, course, left)
        for row in range(course.top, course.bottom):
            at = row * state.grid.columns + left
            own, crater = load(state.chart.own, at), load(state.chart.crater, at) > 0
            obstacles = where(inside & (crater | (own != WATER) & (own != ship)), 1, obstacles)
    return greatest(obstacles) > 0


@inline
def _plain_cost(state: State, policy: Policy, ship: int, placement: int) -> float:
    length_cost = policy.parameters[C.length_cost] * state.grid.length[ship]
    return length_cost - rows_out(state, ship, placement)


@inline
def _course(state: State, ship: int, placement: int) -> Area:
    grid, length = state.grid, int(state.grid.length[ship])
    top, left = int(grid.row_of[placement >> 1]), int(grid.column_of[placement >> 1])
    height, width = (length, 1) if placement & 1 else (1, length)
    advances = max(-rows_out(state, ship, placement), 1)
    first = top - advances if state.seat else top + height
    return Area(max(first, 0), min(first + advances, grid.rows), left, left + width)


@inline
def _around(state: State, area: Area) -> Area:
    bottom, right = min(area.bottom + 1, state.grid.rows), min(area.right + 1, state.grid.columns)
    return Area(max(area.top - 1, 0), bottom, max(area.left - 1, 0), right)
