"""The referee of classic Battleship. A solo player shoots at seat 1's board."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from evaluator.interface.match import GameResult
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Ints, Longs, Record
from fleetcore.compiler.simd import LANES, store
from fleetgames.battleship.boards.grid import WATER, Grid, segment
from fleetgames.battleship.boards.uniform import claim
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS, MAX_SIDE
from fleetgames.battleship.referee import award_by_lead, reset_result
from fleetgames.battleship.reports import UNTOLD, Report

SHOT = -2  # in place of a cell's owner, once it has been shot
NO_SHIP = -1


class Do(IntEnum):
    """The kinds of action."""

    SHOOT = 0
    PLACE = 1


class Feedback(IntEnum):
    """How much a hit tells."""

    NAMED = 0
    SUNK = 1
    REVEALED = 2
    SILENT = 3


class Turn(IntEnum):
    """How many shots make a turn."""

    SINGLE = 0
    STREAK = 1
    SALVO = 2


class Event(Record):
    seat: int
    do: int
    cell: int  # of a shot
    report: int
    ship: int  # placed, or reported, or UNTOLD
    placement: int  # chosen, or revealed, or UNTOLD


class Side(Record):
    """One seat's own board."""

    unhit: int
    afloat: int
    layout: Annotated[Ints, MAX_SHIPS]
    unhit_in: Annotated[Ints, MAX_SHIPS]
    taken: Annotated[Longs, MAX_SIDE]
    owner: Annotated[Ints, CELL_ROW]


class Salvo(Record):
    """The shots of this turn. There are none under other rules, or while fleets are placed."""

    shots: int
    named: int
    answered: int
    cells: Annotated[Ints, MAX_SHIPS]


class State(Record):
    grid: Grid
    duel: bool
    feedback: int
    turn: int
    salvo: Salvo
    result: GameResult
    seat: int
    placing: int  # the ship to be placed next, or NO_SHIP
    first: Side
    second: Side


@inline
def side_of(state: State, seat: int) -> Side:
    return state.second if seat else state.first


@inline
def declare_shot(event: Event, cell: int) -> None:
    event.do, event.cell, event.report = Do.SHOOT, cell, Report.MISS
    event.ship = event.placement = UNTOLD


@inline
def declare_placement(event: Event, ship: int, placement: int) -> None:
    event.do, event.cell, event.report = Do.PLACE, UNTOLD, Report.MISS
    event.ship, event.placement = ship, placement


@kernel
def start(state: State, layouts: Ints, seed: np.uint64) -> None:
    """Classic has no luck of its own, so the seed goes unused."""
    reset_result(state.result)
    state.seat, state.placing = 0, 0 if state.duel else NO_SHIP
    state.salvo.shots = state.salvo.named = state.salvo.answered = 0
    for seat in range(0 if state.duel else 1, 2):
        side = side_of(state, seat)
        side.unhit, side.afloat = 0, state.grid.ships
        for row in range(state.grid.rows):
            side.taken[row] = 0
        for at in range(0, state.grid.cells, LANES):
            store(side.owner, at, WATER)
    if not state.duel:
        for ship in range(state.grid.ships):
            _lay(state.second, state.grid, ship, layouts[0, ship])


@kernel
def play(state: State, event: Event) -> None:
    """Plays a legal action for the seat to move, and writes its outcome into `event`."""
    event.seat = state.seat
    state.result.events += 1
    if event.do == Do.PLACE:
        side = side_of(state, state.seat)
        _lay(side, state.grid, event.ship, event.placement)
        claim(state.grid, side.taken, event.ship, event.placement)
        if state.seat == 1:
            state.placing = event.ship + 1 if event.ship + 1 < state.grid.ships else NO_SHIP
    else:
        _shoot(state, side_of(state, 1 - state.seat), event)
    if state.duel and _ends_turn(state, event):
        state.seat = 1 - state.seat
        if state.turn == Turn.SALVO and state.placing == NO_SHIP:
            untried = state.grid.cells - int(state.result.scores[state.seat])
            state.salvo.shots = min(side_of(state, state.seat).afloat, untried)
            state.salvo.named = state.salvo.answered = 0


@inline
def name_shot(salvo: Salvo, cell: int) -> None:
    salvo.cells[salvo.named] = cell
    salvo.named += 1


@inline
def take_named(state: State, event: Event) -> bool:
    """Once a whole salvo is named, declares the next of its shots to be played."""
    salvo = state.salvo
    ready = salvo.shots > 0 and salvo.named == salvo.shots and not state.result.over
    if ready:
        declare_shot(event, salvo.cells[salvo.answered])
    return ready


@inline
def _ends_turn(state: State, event: Event) -> bool:
    if state.salvo.shots:
        state.salvo.answered += 1
        return state.salvo.answered == state.salvo.shots
    return state.turn != Turn.STREAK or event.report == Report.MISS


@inline
def _lay(side: Side, grid: Grid, ship: int, placement: int) -> None:
    side.layout[ship], side.unhit_in[ship] = placement, grid.length[ship]
    side.unhit += grid.length[ship]
    for index in range(grid.length[ship]):
        side.owner[segment(grid, placement, index)] = ship


@inline
def _shoot(state: State, target: Side, event: Event) -> None:
    ship, target.owner[event.cell] = target.owner[event.cell], SHOT
    state.result.scores[state.seat] += 1
    if ship == WATER:
        return
    target.unhit -= 1
    target.unhit_in[ship] -= 1
    target.afloat -= 1 if target.unhit_in[ship] == 0 else 0
    sunk = target.unhit_in[ship] == 0 and state.feedback != Feedback.SILENT
    event.report = Report.SUNK if sunk else Report.HIT
    if sunk or state.feedback == Feedback.NAMED:
        event.ship = ship
    if sunk and state.feedback == Feedback.REVEALED:
        event.placement = target.layout[ship]
    if target.unhit == 0:
        state.result.over = True
        if state.duel:
            award_by_lead(state.result, float(state.first.unhit - state.second.unhit))
