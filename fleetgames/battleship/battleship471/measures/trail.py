"""The tallied measures, which follow both players' actions event by event."""

from fleetcore.compiler.jit import helper, inline
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.referee import Do, Event, utility_change
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.boards.grid import NO_CELL, beside
from fleetgames.battleship.measuring.rows import add_beside, move_mark


@helper
def reset_trail(state: State) -> None:
    trail = state.trail
    trail.actions, trail.turn_was_active, trail.belief_changed = 0, False, True
    trail.just_peeked = trail.own_last_shot = NO_CELL
    trail.rival_last_peek = trail.rival_last_shot = trail.rival_open_peek = NO_CELL


@helper
def note_event(state: State, event: Event) -> None:
    position, trail = state.candidates.position, state.trail
    own, active = event.seat == state.belief.seat, event.do == Do.PEEK or event.do == Do.SHOOT
    if own:
        position[M.utility] += utility_change(state.terms, event)
        _note_own(state, event)
    else:
        _note_rival(state, event)
    trail.belief_changed |= active
    trail.turn_was_active |= active
    trail.actions += 1
    if not state.terms.duel or trail.actions % 3 == 0:
        position[M.turn] += 1 if own else 0
        position[M.quiet_turns] = 0 if trail.turn_was_active else position[M.quiet_turns] + 1
        trail.turn_was_active = False


@inline
def _note_own(state: State, event: Event) -> None:
    rows, trail, cell = state.candidates.rows, state.trail, event.cell
    if event.do == Do.PEEK:
        rows[M.own_peeks, cell] += 1
        move_mark(rows[M.just_peeked], trail.just_peeked, cell)
        trail.just_peeked = cell
    elif event.do == Do.SHOOT:
        rows[M.own_shots, cell] += 1
        rows[M.own_misses, cell] += 0 if event.tenths else 1
        if rows[M.own_shots, cell] == 1:
            add_beside(rows[M.own_shots_beside], state.grid, cell, 1.0)
        move_mark(rows[M.just_peeked], trail.just_peeked, NO_CELL)
        move_mark(rows[M.own_last_shot], trail.own_last_shot, cell)
        trail.just_peeked, trail.own_last_shot = NO_CELL, cell


@inline
def _note_rival(state: State, event: Event) -> None:
    rows, trail, cell = state.candidates.rows, state.trail, event.cell
    if trail.rival_open_peek != NO_CELL:
        if event.do == Do.SHOOT and cell == trail.rival_open_peek:
            rows[M.rival_followed, cell] = max(rows[M.rival_followed, cell], trail.rival_paid)
        else:
            rows[M.rival_dropped, trail.rival_open_peek] += trail.rival_paid
        trail.rival_open_peek = NO_CELL
    if event.do == Do.PEEK:
        rows[M.rival_peeks, cell] += 1
        move_mark(rows[M.rival_last_peek], trail.rival_last_peek, cell)
        trail.rival_last_peek = trail.rival_open_peek = cell
        trail.rival_paid = event.paid
    elif event.do == Do.SHOOT:
        rows[M.rival_shots, cell] += 1
        move_mark(rows[M.rival_last_shot], trail.rival_last_shot, cell)
        trail.rival_last_shot = cell
        if rows[M.rival_shots, cell] == 1:
            add_beside(rows[M.rival_shots_beside], state.grid, cell, 1.0)
            _extend_rival_lines(state, cell)
        elif rows[M.rival_shots, cell] == 2:
            add_beside(rows[M.rival_repeats_beside], state.grid, cell, 1.0)


@inline
def _extend_rival_lines(state: State, cell: int) -> None:
    rows, grid = state.candidates.rows, state.grid
    for direction in range(4):
        other = beside(grid, cell, direction)
        if other != NO_CELL and rows[M.rival_shots, other] > 0:
            for end in (beside(grid, other, direction), beside(grid, cell, direction ^ 1)):
                if end != NO_CELL:
                    rows[M.rival_line, end] += 1
