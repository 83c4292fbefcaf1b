"""Plays a batch of Sea Wars games."""

from collections.abc import Sequence
from typing import Any

from evaluator.scoring.scorer import Policy
from evaluator.seawars.kernels import act, observe, start
from evaluator.seawars.state import State
from evolver.arena.batches.seating import Boxed, seated
from evolver.arena.streams import Stream
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Ints, Seeds
from fleetgames.seawars import referee


@kernel
def play_batch(
    states: Sequence[referee.State],
    players: Boxed[State],
    policies: Boxed[Policy],
    layouts: Ints,
    seeds: Seeds,
    results: Any,
    tape: Any,
) -> None:
    for deal in range(results.shape[0]):
        for swapped in range(results.shape[1]):
            seats = seated(players, swapped), seated(policies, swapped)
            game = deal, swapped
            _play(states[0], seats[0], seats[1], layouts[game], seeds[game], tape[swapped])
            results[deal, swapped] = states[0].result


@inline
def _play(
    state: referee.State,
    players: tuple[State, State],
    policies: tuple[Policy, Policy],
    layouts: Ints,
    seeds: Seeds,
    tape: Any,
) -> None:
    referee.start(state, layouts, seeds[Stream.REFEREE])
    for seat in range(2):
        start(players[seat], policies[seat], seat, seeds[Stream.SEAT_0 + seat])
    while not state.result.over:
        seat, event = state.seat, tape[min(state.result.events, len(tape) - 1)]
        referee.look(state)
        act(players[seat], policies[seat], state.sight, event)
        referee.play(state, event)
        observe(players[seat], policies[seat], event)
