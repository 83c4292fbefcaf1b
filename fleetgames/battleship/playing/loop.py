"""The open driver: a referee and any players that speak the protocol, one message at a time."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from evaluator.interface.contestant import Listener, Seat
from evaluator.interface.match import NOBODY, GameResult, Match, OnGame, Played, named_seats
from evaluator.interface.series import Stream
from fleetcore.compiler.records import Ints, Seeds
from fleetcore.errors import IllegalActionError, quote
from fleetcore.messages import Message
from fleetgames.battleship.dealing import deal_games
from fleetgames.battleship.referee import Referee

LONGEST_ANSWER = 120  # characters, as quoted in the reason for a forfeit


def start_game(referee: Referee, seats: Sequence[Listener], layouts: Ints, seeds: Seeds) -> None:
    referee.start(layouts, seeds[Stream.REFEREE])
    for seat, player in enumerate(seats):
        player.start(referee.rules, referee.mode, seat, int(seeds[Stream.SEAT_0 + seat]))


def take_turn(referee: Referee, seats: Sequence[Listener], action: Message) -> list[Message]:
    """Plays an action, and tells each seat as much as it may know of the events that follow."""
    events = referee.step(action)
    for event in events:
        for seat, player in enumerate(seats):
            if told := referee.wire.as_told(event, seat):
                player.observe(told)
    return events


def play_game(
    referee: Referee, players: Sequence[Seat], layouts: Ints, seeds: Seeds
) -> list[Message]:
    """Plays one game and returns its events. The result is left in the referee's state."""
    start_game(referee, players, layouts, seeds)
    events, result = [], referee.state.result
    while not result.over:
        seat, answered = referee.state.seat, []
        try:
            answered.append(players[seat].act(referee.request()))
            events.extend(take_turn(referee, players, answered[0]))
        except IllegalActionError as error:
            quoted = (f" It answered {quote(each, LONGEST_ANSWER)}." for each in answered)
            referee.forfeit(seat, str(error) + "".join(quoted), error.traceback)
    end_game(referee, dict(enumerate(players)), layouts, events)
    return events


def end_game(
    referee: Referee, players: Mapping[int, Seat], layouts: Ints, events: list[Message]
) -> None:
    result, boards = referee.state.result, referee.boards(layouts, events)
    winner = None if result.winner == NOBODY else int(result.winner)
    for seat, player in players.items():
        forfeited = result.forfeit and referee.last_forfeit["seat"] == seat
        player.end({"winner": winner, "board": referee.searched_board(seat, boards)}, forfeited)


def play_by_messages(
    referee: Referee, match: Match, seats: Sequence[Seat], on_game: OnGame
) -> Played:
    seeds, layouts = deal_games(referee, match.series)
    results, logs = np.zeros((match.series.count, len(seats)), GameResult.dtype), []
    for game in np.ndindex(results.shape):
        order = slice(None, None, -1 if game[1] else 1)
        events = play_game(referee, seats[order], layouts[game], seeds[game])
        result = referee.state.result
        results[game] = result.record
        on_game(game, referee.last_forfeit if result.forfeit else None)
        if match.names:
            named = named_seats(match.names[order], seeds[game])
            logs.append(referee.log(named, layouts[game], events, result))
    if match.ongoing and match.adapts:
        pairs: Any = zip(match.players, seats, strict=True)
        return Played(results, logs, tuple(s.learned() if p.adapts else p for p, s in pairs))
    return Played(results, logs)
