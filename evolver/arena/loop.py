"""The open driver: a referee and any players that speak the protocol, one message at a time."""

from collections.abc import Sequence
from typing import Any, Protocol

from evolver.arena.streams import Stream
from fleetgames.messages import Message
from fleetgames.records import Ints, Seeds
from fleetgames.referee import Referee


class Seat(Protocol):
    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None: ...

    def observe(self, event: Message) -> None: ...

    def act(self, request: Message) -> Message: ...


def play_game(
    referee: Referee, players: Sequence[Seat], layouts: Ints, seeds: Seeds
) -> list[Message]:
    """Plays one game and returns its events. The result is left in the referee's state."""
    referee.start(layouts, seeds[Stream.REFEREE])
    for seat, player in enumerate(players):
        player.start(referee.rules, referee.mode, seat, int(seeds[Stream.SEAT_0 + seat]))
    events = []
    while not referee.state.result.over:
        seat = referee.state.seat
        event = referee.play(players[seat].act(referee.request()))
        events.append(event)
        players[seat].observe(event)
        if len(players) == 2 and (seen := referee.wire.for_opponent(event)):
            players[1 - seat].observe(seen)
    return events
