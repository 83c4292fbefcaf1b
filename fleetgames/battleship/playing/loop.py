"""The open driver: a referee and any players that speak the protocol, one message at a time."""

from collections.abc import Mapping, Sequence

from fleetcore.compiler.records import Ints, Seeds
from fleetcore.errors import IllegalActionError, quote
from fleetgames.battleship.batch import Stream
from fleetgames.battleship.messages import Message
from fleetgames.battleship.playing.seat import Listener, Seat
from fleetgames.battleship.referee import NOBODY, Referee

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
