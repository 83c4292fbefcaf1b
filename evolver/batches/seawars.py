"""Plays a batch of Sea Wars games."""

from typing import Any

from evaluator.scorer import Policy
from evaluator.seawars.memory import Player
from evaluator.seawars.player import act, observe, start
from evolver.arena.streams import Stream
from fleetgames.jit import kernel
from fleetgames.records import Ints, Seeds
from fleetgames.seawars import referee


@kernel
def play_batch(
    state: referee.State,
    players: tuple[Player, Player],
    policies: tuple[Policy, Policy],
    layouts: Ints,
    seeds: Seeds,
    results: Any,
    tape: Any,
) -> None:
    for game in range(len(results)):
        referee.start(state, layouts[game], seeds[game, Stream.REFEREE])
        for seat in range(2):
            start(players[seat], policies[seat], seat, seeds[game, Stream.SEAT_0 + seat])
        while not state.result.over:
            seat, event = state.seat, tape[min(state.result.events, len(tape) - 1)]
            referee.look(state)
            act(players[seat], policies[seat], state.sight, event)
            referee.play(state, event)
            observe(players[seat], policies[seat], event)
        results[game] = state.result
