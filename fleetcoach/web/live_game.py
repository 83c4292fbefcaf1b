"""One game, advanced as the page asks. It holds every secret: `view.py` chooses what is sent."""

from collections.abc import Sequence
from typing import Any

from evaluator.interface.match import NOBODY
from evaluator.interface.series import Series
from fleetcoach.web.catalog import Lineup
from fleetcoach.web.journal import GameRecord
from fleetcoach.web.scenes import SCENES
from fleetcore.errors import BadInputError, IllegalActionError
from fleetcore.messages import Message
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.decisions import Decision
from fleetgames.battleship.playing.loop import end_game, start_game, take_turn
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.recollection import Recollection

CANDIDATES_SHOWN = 4
RESIGNED = "resigned."


def players_for(lineup: Lineup) -> list[Player]:
    """The adviser takes the person's seat, so it is told exactly what the person is told."""
    seats = range(len(lineup.names))
    return [Player(lineup.contestants.get(seat, lineup.adviser[1])) for seat in seats]


class LiveGame:
    """Goes through a record's actions, and then on to the person's next move."""

    def __init__(self, lineup: Lineup, players: Sequence[Player], record: GameRecord) -> None:
        self.lineup, self._players, self._opening = lineup, players, record
        self.person = lineup.names.index(None) if None in lineup.names else None
        self.referee = new_referee(lineup.rules, lineup.mode)
        self.scene = SCENES[lineup.rules.game](self.referee)
        self.events: list[Message] = []
        self.decisions: dict[int, Decision] = {}  # each seat's latest; the person's is advice
        self.turns: dict[int, list[Decision]] = {}  # all those of each player's latest turn
        self.habits: Recollection | None = None  # what the opponent has learned, once it is over
        self._actions: list[Message] = []
        self._forfeit: str | None = None
        self._last_seat: int | None = None
        (seeds,), (self.layouts,) = deal(self.referee, Series(record.seed, 1))
        start_game(self.referee, players, self.layouts, seeds)
        for action in record.actions:
            self._consider()
            self._play(action)
        if record.forfeit:
            self._give_up(record.forfeit)
        self._play_until_person()

    @property
    def over(self) -> bool:
        return bool(self.referee.state.result.over)

    @property
    def seat(self) -> int:
        return int(self.referee.state.seat)

    def record(self) -> GameRecord:
        winner = int(self.referee.state.result.winner)
        return GameRecord(
            seed=self._opening.seed,
            over=self.over,
            taken_back=self._opening.taken_back,
            actions=self._actions,
            forfeit=self._forfeit,
            winner=None if winner == NOBODY else winner,
        )

    def act(self, action: Any) -> None:
        """Plays the person's action and the replies. An illegal action changes nothing."""
        self._check_person_plays()
        own_events = [event for event in self.events if event["seat"] == self.person]
        for each in self.scene.expand(action, own_events):
            if not self.over:
                self._play(each)
                self._play_until_person()

    def without_aim(self, cell: Any) -> GameRecord:
        """Returns the record as if the person had not named this cell of an unfinished salvo."""
        self._check_person_plays()
        record, named = self.record(), self.referee.request().get("named", [])
        if cell not in named:
            raise BadInputError("that cell is not aimed at.")
        del record.actions[named.index(cell) - len(named)]
        record.taken_back += 1
        return record

    def step(self) -> None:
        if self.person is not None:
            raise BadInputError("only a game that you watch goes step by step.")
        if not self.over:
            self._let_player_act()

    def resign(self) -> None:
        self._check_person_plays()
        self._give_up(RESIGNED)

    def _check_person_plays(self) -> None:
        if self.person is None:
            raise BadInputError("you are only watching this game.")
        if self.over:
            raise IllegalActionError("the game is over.")

    def _play_until_person(self) -> None:
        while not self.over and self.person not in (None, self.seat):
            self._let_player_act()
        if not self.over and self.person is not None:
            self._consider()

    def _consider(self) -> None:
        """The adviser is asked on every turn, because some beliefs move on only when asked."""
        seat, request = self.seat, self.referee.request()
        if seat == self.person:
            told = [each for each in self.events if self.referee.wire.as_told(each, seat)]
            self.scene.notice(request, len(told))
        if seat != self.person or self.scene.takes_advice(request):
            self.decisions[seat] = self._players[seat].decide(request, CANDIDATES_SHOWN)
        if seat != self.person:
            goes_on = seat == self._last_seat and self.lineup.mode == "duel"
            self.turns[seat] = [*(self.turns[seat] if goes_on else ()), self.decisions[seat]]
        self._last_seat = seat

    def _let_player_act(self) -> None:
        try:
            self._consider()
            self._play(self.decisions[self.seat].action)
        except IllegalActionError as error:
            self._give_up(str(error))

    def _play(self, action: Any) -> None:
        self.events.extend(take_turn(self.referee, self._players, action))
        self._actions.append(action)
        if self.over:
            self._end()

    def _give_up(self, reason: str) -> None:
        self.referee.forfeit(self.seat, reason)
        self._forfeit = reason
        self._end()

    def _end(self) -> None:
        if self.lineup.remembers:
            (seat,) = self.lineup.contestants
            end_game(self.referee, {seat: self._players[seat]}, self.layouts, self.events)
            self.habits = self._players[seat].recollection()
