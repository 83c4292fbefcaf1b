"""The referee, for a loop of the user's own."""

import secrets
from typing import Any

from evaluator.interface.loading import RulesSource, load_rules
from evaluator.interface.match import NOBODY
from evaluator.interface.series import Purpose, Series, Stream, derive
from evolver.analysis.conditions import check_series
from fleetcore.errors import BadInputError
from fleetcore.messages import Message
from fleetcore.schema import as_plain
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee


class Game:
    """The referee of one game. Without a seed, its board and luck are fresh.

    `rules` and `mode` are as a player's `start` takes them, and `seeds` has a seed for each seat.
    """

    def __init__(self, rules: RulesSource, mode: str = "duel", seed: int | None = None) -> None:
        seed = secrets.randbits(63) if seed is None else seed
        check_series(1, seed)
        chosen = load_rules(rules)
        self._referee = new_referee(chosen, chosen.checked_mode(mode))
        self.rules: dict[str, Any] = chosen.document()
        self.mode = self._referee.mode
        series = Series(derive(int(seed), Purpose.MATCH), 1, sealed=True)
        (seeds,), (layouts,) = deal(self._referee, series)
        self.seeds: list[int] = seeds[Stream.SEAT_0 :][: 1 + (self.mode == "duel")].tolist()
        self._referee.start(layouts, seeds[Stream.REFEREE])

    @property
    def seat(self) -> int:
        """The seat to move."""
        return int(self._referee.state.seat)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self._referee.state.result.over)

    @property
    def winner(self) -> int | None:
        """A seat, or None for a draw, a solo game or one that is not over."""
        winner = int(self._referee.state.result.winner)
        return None if winner == NOBODY else winner

    @property
    def scores(self) -> list[float]:
        """Each seat's, in the game's own units."""
        return self._referee.state.result.scores[: len(self.seeds)].tolist()

    def request(self) -> Message:
        """Returns what the seat to move is asked."""
        if self.over:
            raise BadInputError("the game is over.")
        return self._referee.request()

    def step(self, action: Message) -> list[list[Message]]:
        """Plays an action, and returns the events to tell each seat.

        An illegal one raises `BadInputError`, and changes nothing. A salvo has no events until its
        last shot is named.
        """
        events, as_told = self._referee.step(as_plain(action)), self._referee.wire.as_told
        return [
            [as_plain(told) for event in events if (told := as_told(event, seat))]
            for seat in range(len(self.seeds))
        ]
