"""One game, advanced as the page asks. It holds every secret: `view.py` chooses what is sent."""

import secrets
from typing import Any

from evaluator.players.decisions import Decision
from evaluator.players.player import Player
from evolver.arena.loop import start_game, take_turn
from evolver.arena.streams import Series, deal
from fleetcoach.web.catalog import Lineup
from fleetcoach.web.scene import scene_type
from fleetcore.errors import BadInputError, IllegalActionError
from fleetgames.games import new_referee
from fleetgames.messages import Message

CANDIDATES_SHOWN = 4


class LiveGame:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.person = lineup.names.index(None) if None in lineup.names else None
        self.referee = new_referee(lineup.rules, lineup.mode)
        self.scene = scene_type(lineup.rules.game)(self.referee)
        self.events: list[Message] = []
        self.decisions: dict[int, Decision] = {}  # each seat's latest; the person's is advice
        (seeds,), (self.layouts,) = deal(self.referee, Series(secrets.randbits(64), 1))
        # The adviser takes the person's seat, so it is told exactly what the person is told.
        self.players = [
            Player(lineup.contestants.get(seat, lineup.adviser[1]))
            for seat in range(len(lineup.names))
        ]
        start_game(self.referee, self.players, self.layouts, seeds)
        if self.person is not None:
            self._play_until_person()

    @property
    def over(self) -> bool:
        return bool(self.referee.state.result.over)

    @property
    def seat(self) -> int:
        return int(self.referee.state.seat)

    def act(self, action: Any) -> None:
        """Plays the person's action and the replies. An illegal action changes nothing."""
        self._check_person_plays()
        own_events = [event for event in self.events if event["seat"] == self.person]
        for each in self.scene.expand(action, own_events):
            if not self.over:
                self._play(each)
                self._play_until_person()

    def step(self) -> None:
        if self.person is not None:
            raise BadInputError("only a game that you watch goes step by step.")
        if not self.over:
            self._let_player_act()

    def resign(self) -> None:
        self._check_person_plays()
        self.referee.forfeit(self.seat, "resigned.")

    def _check_person_plays(self) -> None:
        if self.person is None:
            raise BadInputError("you are only watching this game.")
        if self.over:
            raise IllegalActionError("the game is over.")

    def _play_until_person(self) -> None:
        while not self.over and self.seat != self.person:
            self._let_player_act()
        # Asked on every turn, shown or not, because some beliefs move on only when asked.
        if not self.over and self.scene.takes_advice(self.referee.request()):
            self._decide()

    def _decide(self) -> Decision:
        decision = self.players[self.seat].decide(self.referee.request(), CANDIDATES_SHOWN)
        self.decisions[self.seat] = decision
        return decision

    def _let_player_act(self) -> None:
        seat = self.seat
        try:
            self._play(self._decide().action)
        except IllegalActionError as error:
            self.referee.forfeit(seat, str(error))

    def _play(self, action: Any) -> None:
        self.events.extend(take_turn(self.referee, self.players, action))
