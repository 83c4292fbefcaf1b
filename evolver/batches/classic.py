"""Plays a batch of classic games."""

from typing import Any

from evaluator.classic.memory import Player
from evaluator.classic.player import act, observe, start
from evaluator.scorer import Policy
from evolver.arena.streams import Stream
from fleetgames.classic import referee
from fleetgames.jit import kernel
from fleetgames.records import Ints, Seeds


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
        for seat in range(2 if state.duel else 1):
            start(players[seat], policies[seat], seat, seeds[game, Stream.SEAT_0 + seat])
        while not state.result.over:
            seat, event = state.seat, tape[min(state.result.events, len(tape) - 1)]
            act(players[seat], policies[seat], state.placing, event)
            referee.play(state, event)
            # The opponent's shots say nothing about its own fleet, and our players ignore them.
            observe(players[seat], policies[seat], event)
        results[game] = state.result
