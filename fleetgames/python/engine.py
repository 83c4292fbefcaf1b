"""The coach's interface to a game in plain Python. Each game is given a subclass of it."""

import logging
import pickle
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, ClassVar

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.engine import Engine
from evaluator.interface.extras import Scored
from evaluator.interface.match import NOBODY, GameResult, Match, Played
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode, Rules
from evaluator.interface.series import Stream
from fleetcore.messages import Message
from fleetgames.python.choosing import WeightedChooser
from fleetgames.python.definition import Definition
from fleetgames.python.mistakes import forbidding_changes, users_mistakes
from fleetgames.python.playing import Chooser, Referee, at_random, by_baseline
from fleetgames.python.vocabulary import KIND

CHECKED_ONE_IN = 500  # this many games have one that is checked for changes in place
SLIP_SHARE = 0.2
PLAYERS_KEPT = 200

log = logging.getLogger("fleetcoach")


class PythonRules(Rules):
    """They only name the game. Its code is never stored."""

    fingerprint: str | None = None

    def terms_of_play(self, mode: Mode) -> dict[str, object]:
        return {}  # `check_rules` has already told of any change

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process is sent the game itself, since it may have no file to import."""
        return _arrived, (engine_of(self.game).parcel(), self.document())


def _arrived(parcel: Any, document: dict[str, Any]) -> PythonRules:
    declare, *arguments = pickle.loads(parcel)
    declare(*arguments)
    return PythonRules.checked(document)


def engine_of(game: str) -> "type[PythonEngine]":
    engine = engine_type(game)
    assert issubclass(engine, PythonEngine)
    return engine


class PythonEngine(Engine):
    rules_type, kinds, reference = PythonRules, (KIND,), "random"
    interpreted = True

    game: ClassVar[Any]  # the user's object
    definition: ClassVar[Definition]
    fingerprint: ClassVar[str]  # of the rules and planes
    version: ClassVar[str]  # a fingerprint of everything
    plane_keys: ClassVar[list[Any]]
    opening: ClassVar[int]  # the most random moves that begin a game between two champions
    stake: ClassVar[float | None]  # the largest lead, where the size of the score is the aim
    parcel: ClassVar[Callable[[], bytes]]
    warned_of: ClassVar[set[str | None]]

    def __init__(self, rules: PythonRules, mode: Mode) -> None:
        super().__init__(rules, mode)
        self._referee = Referee()
        self._kept: dict[int, tuple[Any, ...]] = {}

    @classmethod
    def check_rules(cls, rules: PythonRules) -> None:
        if rules.fingerprint not in (None, cls.fingerprint, *cls.warned_of):
            cls.warned_of.add(rules.fingerprint)
            title = type(cls.game).__name__
            log.warning(
                "The game %s has changed since this was saved. It is played as it is now.", title
            )

    def play(self, match: Match, count_games: Callable[[int], None]) -> Played:
        engine = engine_of(self.rules.game)  # the game may have been declared anew since
        players: Any = match.players
        longest_opening = engine.opening * all(each.tables for each in players)
        results, logs = [], []
        with users_mistakes():
            tables = [self._choosers_of(each, engine) for each in players]
            for seed in match.series.seeds()[:, Stream.POSITION].tolist():
                game, own = engine.definition, tables
                if seed % CHECKED_ONE_IN == 0:
                    game = game.wrapped(forbidding_changes)
                    own = [engine.choosers(each, game) for each in players]
                for order in (1, -1):
                    events: list[Message] = []
                    opening, choosers = self._set_up(seed, longest_opening, own[::order])
                    on_move = _recorder(events) if match.names else None
                    scores = self._referee.play(game, choosers, opening, on_move)
                    results.append(engine.result(*scores))
                    if match.names:
                        ending = self._ending(match.names[::order], seed, scores)
                        logs.append(ending | {"opening": opening, "events": events})
                count_games(2)
        return Played(np.array(results, GameResult.dtype).reshape(-1, 2), logs)

    def _choosers_of(self, player: Any, engine: "type[PythonEngine]") -> Any:
        """A generation is many short matches between the same few players."""
        kept = self._kept.get(id(player))
        if not kept or kept[1] is not engine.definition:
            if len(self._kept) >= PLAYERS_KEPT:
                self._kept.clear()
            choosers = engine.choosers(player, engine.definition)
            kept = self._kept[id(player)] = player, engine.definition, choosers
        return kept[2]

    def _set_up(self, seed: int, longest_opening: int, seated: Any) -> tuple[int, list[Chooser]]:
        """Draws how many random moves begin a game, and the table that each seat plays."""
        self._referee.reseed(seed)
        luck = self._referee.luck
        opening = int(luck() * (longest_opening + 1))
        return opening, [tables[bisect(shares, luck())] for shares, tables in seated]

    @classmethod
    def choosers(cls, player: Any, game: Definition) -> tuple[list[float], list[Chooser]]:
        """Returns the running sum of a player's shares, and a chooser for each of its tables."""
        tables: list[Chooser] = [WeightedChooser(t, game, cls.plane_keys) for t in player.tables]
        return list(accumulate(player.fractions))[:-1], tables or [by_baseline(game, player.name)]

    @classmethod
    def result(cls, first: float, second: float) -> tuple[Any, ...]:
        """Returns a `GameResult`. A payoff has no lead, since its surplus already counts it."""
        winner, lead = NOBODY if first == second else int(second > first), first - second
        lead, surplus = (0.0, lead / cls.stake / 2) if cls.stake else (lead, 0.0)
        return True, False, winner, (first, second), lead, 0, False, surplus

    def _ending(self, names: Sequence[str], seed: int, scores: tuple[float, float]) -> Message:
        winner = self.result(*scores)[2]
        return {
            "rules": self.rules.document(),
            "players": list(names),
            "seed": seed,
            "scores": list(scores),
            "winner": None if winner == NOBODY else winner,
        }

    def decisions(self, player: Contestant, logs: Sequence[Message]) -> Iterator[Scored]:
        """Plays the logged games again with some random moves, to reach what good play avoids."""
        for game in logs:
            moves = self._scored_moves(player, game["seed"], game["opening"], _with_slips)
            yield from (each for each in moves if len(each.scores) > 1)

    def replayed(self, player: Contestant, logged: Message) -> list[Scored]:
        """Returns how the player scores the actions at each move of a logged game."""
        indexes = [each["index"] for each in logged["events"]]
        return self._scored_moves(player, logged["seed"], 0, lambda _, move, *rest: indexes[move])

    def _scored_moves(
        self, player: Any, seed: int, opening: int, choose: Callable[..., int]
    ) -> list[Scored]:
        """`choose` is given the player's first table and the move's number, then as a `Chooser`."""
        engine, moves = engine_of(self.rules.game), list[Scored]()
        table = WeightedChooser(player.tables[0], engine.definition, engine.plane_keys)
        self._referee.reseed(seed)
        with users_mistakes():
            self._referee.play(
                engine.definition,
                [lambda *decision: choose(table, len(moves), *decision)] * 2,
                opening,
                lambda seat, *decision: moves.append(table.scored(*decision)),
            )
        return moves


def _with_slips(table: Chooser, move: int, view: Any, actions: list[Any], luck: float) -> int:
    if luck < SLIP_SHARE:
        return at_random(view, actions, luck / SLIP_SHARE)
    return table(view, actions, (luck - SLIP_SHARE) / (1 - SLIP_SHARE))


def _recorder(events: list[Message]) -> Callable[..., None]:
    def record(seat: int, view: Any, actions: list[Any], index: int) -> None:
        events.append({"seat": seat, "do": KIND, "action": str(actions[index]), "index": index})

    return record
