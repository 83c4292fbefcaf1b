"""The referee of Battleship 471."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from evaluator.interface.match import GameResult
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Ints, Longs, Record
from fleetcore.rng import Rng, below, fraction, reseed
from fleetgames.battleship.boards.grid import NO_CELL, WATER, Grid, fill_owners
from fleetgames.battleship.limits import MAX_CELLS
from fleetgames.battleship.referee import award_by_lead, reset_result

TENTHS = 10
MAX_PAID = 5


class Do(IntEnum):
    """The kinds of action."""

    PEEK = 0
    SHOOT = 1
    BLOCK = 2
    PASS = 3


class Phase(IntEnum):
    """A duel's phases are numbered like the actions that they allow."""

    PEEK = 0
    SHOOT = 1
    BLOCK = 2
    ANY = 3


class Event(Record):
    seat: int
    do: int
    cell: int
    paid: int
    ship: int  # the ship reported, or WATER
    tenths: int


class Terms(Record):
    """The rules that are not about the board. Players know them too."""

    duel: bool
    reward: float
    shot_cost: float
    block_cost: float
    idle_turns: int
    max_turns: int
    max_actions: int


class State(Record):
    grid: Grid
    terms: Terms
    rng: Rng
    result: GameResult
    seen: Event
    seat: int
    phase: int
    turns: int  # finished, by both seats together
    quiet_turns: int
    turn_was_active: bool
    tenths_afloat: int
    shielded: Annotated[Longs, 2]  # the cell that each seat is blocking
    owner: Annotated[Ints, MAX_CELLS]
    left: Annotated[Ints, MAX_CELLS]


@inline
def peek_accuracy(paid: int) -> float:
    return 0.5 + paid / 10


@inline
def declare(event: Event, do: int, cell: int, paid: int) -> None:
    event.do, event.cell, event.paid = do, cell, paid
    event.ship, event.tenths = WATER, 0


@inline
def utility_change(terms: Terms, event: Event) -> float:
    if event.do == Do.SHOOT:
        return terms.reward * event.tenths - terms.shot_cost
    return -terms.block_cost if event.do == Do.BLOCK else -float(event.paid)


@inline
def as_seen_by_opponent(state: State, event: Event) -> Event:
    state.seen.seat = event.seat
    declare(state.seen, event.do, NO_CELL if event.do == Do.BLOCK else event.cell, event.paid)
    return state.seen


@kernel
def start(state: State, layouts: Ints, seed: np.uint64) -> None:
    reseed(state.rng, seed)
    reset_result(state.result)
    fill_owners(state.grid, state.owner, layouts[0])
    state.tenths_afloat = 0
    for cell in range(state.grid.cells):
        state.left[cell] = 0 if state.owner[cell] == WATER else TENTHS
        state.tenths_afloat += state.left[cell]
    state.seat = state.turns = state.quiet_turns = 0
    state.turn_was_active = False
    state.phase = Phase.PEEK if state.terms.duel else Phase.ANY
    state.shielded[0] = state.shielded[1] = NO_CELL


@kernel
def play(state: State, event: Event) -> None:
    """Plays a legal action for the seat to move, and writes its outcome into `event`."""
    event.seat = state.seat
    if event.do == Do.PEEK:
        _peek(state, event)
    elif event.do == Do.SHOOT:
        _shoot(state, event)
    elif event.do == Do.BLOCK:
        state.shielded[state.seat] = event.cell
    state.result.scores[state.seat] += utility_change(state.terms, event)
    state.result.events += 1
    if state.tenths_afloat == 0:
        _finish(state, False)
    elif state.terms.duel:
        _advance(state, event)
    elif state.result.events == state.terms.max_actions:
        _finish(state, True)


@inline
def _peek(state: State, event: Event) -> None:
    truth = state.owner[event.cell]
    if fraction(state.rng) < peek_accuracy(event.paid):
        event.ship = truth
    else:
        event.ship = below(state.rng, state.grid.ships) if truth == WATER else WATER


@inline
def _shoot(state: State, event: Event) -> None:
    blocked = state.shielded[1 - state.seat] == event.cell
    event.tenths = min(1 + below(state.rng, TENTHS), 0 if blocked else state.left[event.cell])
    event.ship = state.owner[event.cell] if event.tenths else WATER
    state.left[event.cell] -= event.tenths
    state.tenths_afloat -= event.tenths


@inline
def _advance(state: State, event: Event) -> None:
    if event.do == Do.PEEK or event.do == Do.SHOOT:
        state.turn_was_active = True
    if state.phase != Phase.BLOCK:
        state.phase += 1
        return
    state.turns += 1
    state.quiet_turns = 0 if state.turn_was_active else state.quiet_turns + 1
    state.turn_was_active = False
    state.phase = Phase.PEEK
    state.seat = 1 - state.seat
    state.shielded[state.seat] = NO_CELL
    if state.quiet_turns == state.terms.idle_turns:
        _finish(state, False)
    elif state.turns == 2 * state.terms.max_turns:
        _finish(state, True)


@inline
def _finish(state: State, out_of_time: bool) -> None:
    result = state.result
    result.over, result.unfinished = True, out_of_time
    for seat in range(2):  # sums of decimals that are equal on paper must draw
        result.scores[seat] = np.rint(result.scores[seat] * 1e6) / 1e6
    if state.terms.duel:
        award_by_lead(result, result.scores[0] - result.scores[1])
