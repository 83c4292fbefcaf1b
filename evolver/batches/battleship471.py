"""Plays a batch of Battleship 471 games."""

from typing import Any

from evaluator.battleship471.memory import Player
from evaluator.battleship471.player import act, observe, start
from evaluator.scorer import Policy
from evolver.arena.streams import Stream
from fleetgames.battleship471 import referee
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
        for seat in range(2 if state.terms.duel else 1):
            start(players[seat], policies[seat], seat, seeds[game, Stream.SEAT_0 + seat])
        while not state.result.over:
            seat, event = state.seat, tape[min(state.result.events, len(tape) - 1)]
            act(players[seat], policies[seat], state.phase, event)
            referee.play(state, event)
            observe(players[seat], policies[seat], event)
            if state.terms.duel:
                seen = referee.as_seen_by_opponent(state, event)
                observe(players[1 - seat], policies[1 - seat], seen)
        results[game] = state.result
