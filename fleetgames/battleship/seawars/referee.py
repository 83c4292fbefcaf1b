"""The referee of Sea Wars."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from evaluator.interface.match import GameResult
from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.records import Flags, Ints, Longs, Record
from fleetgames.battleship.boards.grid import WATER, Grid, fits, on_board, segment, surroundings
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS
from fleetgames.battleship.referee import award_by_lead, reset_result
from fleetgames.battleship.reports import UNTOLD, Report

NOWHERE = -1


class Do(IntEnum):
    """The kinds of action."""

    SHOOT = 0
    MOVE = 1
    ROTATE = 2


class Way(IntEnum):
    """The four moves, and the rotation."""

    NORTH = 0
    SOUTH = 1
    WEST = 2
    EAST = 3
    AROUND = 4


class Event(Record):
    seat: int
    do: int
    cell: int
    report: int
    ship: int  # that manoeuvres, or that was sunk, or UNTOLD
    placement: int  # always UNTOLD: a sunk ship's cells are not given
    way: int
    blocked: bool


class Visible(Record):
    """What a player is shown at the start of its turn."""

    enemy_count: int
    crater_count: int
    layout: Annotated[Ints, MAX_SHIPS]
    damage: Annotated[Longs, MAX_SHIPS]  # a bit for each segment that has been hit
    enemy: Annotated[Ints, MAX_CELLS]
    craters: Annotated[Ints, MAX_CELLS]


class State(Record):
    grid: Grid
    max_turns: int
    result: GameResult  # its scores are the segments still unhit
    seat: int
    looks: int
    layout: Annotated[Ints, 2, MAX_SHIPS]
    damage: Annotated[Longs, 2, MAX_SHIPS]
    owner: Annotated[Ints, MAX_CELLS]  # seat * MAX_SHIPS + ship, or WATER
    shot: Annotated[Flags, 2, MAX_CELLS]
    last_look: Annotated[Longs, MAX_CELLS]
    sight: Visible


@inline
def declare(event: Event, do: int, cell: int, ship: int, way: int) -> None:
    event.do, event.cell, event.ship, event.way = do, cell, ship, way
    event.report, event.placement, event.blocked = Report.MISS, UNTOLD, False


@inline
def is_sunk(grid: Grid, ship: int, damage: int) -> bool:
    return damage == (1 << int(grid.length[ship])) - 1


@inline
def pivot(length: int) -> int:
    return (length - 1) // 2


@inline
def destination(grid: Grid, ship: int, placement: int, way: int) -> int:
    """Returns where a manoeuvre would leave a ship, or `NOWHERE` if that is off the board."""
    row, column = int(grid.row_of[placement >> 1]), int(grid.column_of[placement >> 1])
    down = placement & 1
    if way == Way.AROUND:
        swing = pivot(grid.length[ship]) * (1 if down else -1)
        row, column, down = row + swing, column - swing, 1 - down
    elif way <= Way.SOUTH:
        row += 1 if way == Way.SOUTH else -1
    else:
        column += 1 if way == Way.EAST else -1
    moved = 2 * (row * grid.columns + column) + down
    return moved if on_board(grid, row, column) and fits(grid, ship, moved) else NOWHERE


@kernel
def start(state: State, layouts: Ints, seed: np.uint64) -> None:
    """Sea Wars has no luck of its own, so the seed goes unused."""
    reset_result(state.result)
    state.seat = 0
    for cell in range(state.grid.cells):
        state.owner[cell] = WATER
        state.shot[0, cell] = state.shot[1, cell] = False
    for seat in range(2):
        for ship in range(state.grid.ships):
            state.damage[seat, ship] = 0
            state.result.scores[seat] += state.grid.length[ship]
            _lay(state, seat, ship, layouts[seat, ship])


@kernel
def look(state: State) -> None:
    """Fills `state.sight` for the seat to move."""
    grid, view, seat = state.grid, state.sight, state.seat
    view.enemy_count = view.crater_count = 0
    state.looks += 1
    for ship in range(grid.ships):
        view.layout[ship], view.damage[ship] = state.layout[seat, ship], state.damage[seat, ship]
        if not is_sunk(grid, ship, view.damage[ship]):
            top, bottom, left, right = surroundings(grid, view.layout[ship], grid.length[ship])
            for row in range(top, bottom):
                for column in range(left, right):
                    _show(state, row * grid.columns + column)


@inline
def _show(state: State, cell: int) -> None:
    view = state.sight
    if state.last_look[cell] != state.looks:
        state.last_look[cell] = state.looks
        if state.owner[cell] // MAX_SHIPS == 1 - state.seat:
            view.enemy[view.enemy_count] = cell
            view.enemy_count += 1
        if state.shot[0, cell] or state.shot[1, cell]:
            view.craters[view.crater_count] = cell
            view.crater_count += 1


@kernel
def play(state: State, event: Event) -> None:
    """Plays a legal action for the seat to move, and writes its outcome into `event`."""
    result = state.result
    event.seat = state.seat
    if event.do == Do.SHOOT:
        _shoot(state, event)
    else:
        _manoeuvre(state, event)
    state.seat = 1 - state.seat
    result.events += 1
    fleet_sunk = result.scores[state.seat] == 0
    if fleet_sunk or result.events == 2 * state.max_turns:
        result.over, result.unfinished = True, not fleet_sunk
        award_by_lead(result, result.scores[0] - result.scores[1])


@inline
def _shoot(state: State, event: Event) -> None:
    state.shot[state.seat, event.cell] = True
    if state.owner[event.cell] == WATER:
        return
    grid, enemy, ship = state.grid, 1 - state.seat, state.owner[event.cell] % MAX_SHIPS
    for index in range(grid.length[ship]):
        if segment(grid, state.layout[enemy, ship], index) == event.cell:
            state.damage[enemy, ship] |= 1 << int(index)
    state.result.scores[enemy] -= 1
    event.report = Report.HIT
    if is_sunk(grid, ship, state.damage[enemy, ship]):
        event.report, event.ship = Report.SUNK, ship


@inline
def _manoeuvre(state: State, event: Event) -> None:
    grid, seat, ship = state.grid, state.seat, event.ship
    moved = destination(grid, ship, state.layout[seat, ship], event.way)
    for index in range(grid.length[ship]):
        cell = segment(grid, moved, index)
        other_ship = state.owner[cell] != WATER and state.owner[cell] != seat * MAX_SHIPS + ship
        if other_ship or state.shot[0, cell] or state.shot[1, cell]:
            event.blocked = True
            return
    for index in range(grid.length[ship]):
        state.owner[segment(grid, state.layout[seat, ship], index)] = WATER
    _lay(state, seat, ship, moved)


@helper
def _lay(state: State, seat: int, ship: int, placement: int) -> None:
    state.layout[seat, ship] = placement
    for index in range(state.grid.length[ship]):
        state.owner[segment(state.grid, placement, index)] = seat * MAX_SHIPS + ship
