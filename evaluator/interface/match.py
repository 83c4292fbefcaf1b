"""What the arena is asked to play, and what it gives back."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.contestant import Contestant
from evaluator.interface.rules import Mode, Rules
from evaluator.interface.series import Purpose, Series, Stream, derive
from fleetcore.compiler.records import Doubles, Record, Seeds
from fleetcore.messages import Message

NOBODY = -1


class GameResult(Record):
    """How one game ended."""

    over: bool
    unfinished: bool  # a solo game that ran out of actions, or a duel that ran out of turns
    winner: int
    scores: Annotated[Doubles, 2]
    lead: float  # how far seat 0 finished ahead, in the game's own units
    events: int
    forfeit: bool
    surplus: float  # where the size of the score is the aim, seat 0's points less a half; else 0


RAW_RESULT = f"V{GameResult.dtype.itemsize}"  # NumPy joins records far faster as plain bytes


class Match(NamedTuple):
    """One or two players, and the starting positions that they are to play."""

    players: tuple[Contestant, ...]
    series: Series
    names: tuple[str, ...] = ()  # if given, the games are logged under these names
    ongoing: bool = False  # it is part of a longer match, so `Played.players` is wanted
    rules: Rules | None = None  # in place of the arena's

    @property
    def mode(self) -> Mode:
        return "duel" if len(self.players) == 2 else "solo"

    @property
    def built_in(self) -> bool:
        return all(player.built_in for player in self.players)

    @property
    def adapts(self) -> bool:
        return any(player.adapts for player in self.players)

    @property
    def in_process(self) -> bool:
        return any(player.in_process for player in self.players)

    @property
    def remembered(self) -> bool:
        """Whether a player could know a game from an earlier one. Any program might."""
        return self.adapts or not self.built_in

    def sealed(self) -> "Match":
        return self._replace(series=replace(self.series, sealed=True))


class Played(NamedTuple):
    """`results[position, seat]` is the game in which the first player had that seat."""

    results: NDArray[Any]
    logs: list[Message]  # one for each game, if the match has names
    players: tuple[Contestant, ...] = ()  # with what they have learned

    @classmethod
    def joined(cls, parts: list["Played"]) -> "Played":
        if len(parts) == 1:
            return parts[0]
        results = np.concatenate([part.results.view(RAW_RESULT) for part in parts])
        results = results.view(GameResult.dtype)
        return cls(results, [game for part in parts for game in part.logs])


Play = Callable[[Sequence[Match]], list[Played]]
# It is given a game's index in `Played.results`, and the forfeit that ended it, if one did.
OnGame = Callable[[tuple[int, ...], Message | None], None]


def named_seats(names: Sequence[str], seeds: Seeds) -> list[tuple[str, int]]:
    return list(zip(names, seeds[Stream.SEAT_0 :].tolist(), strict=False))


def match_key(seed: int, players: Sequence[Contestant], *path: int) -> int:
    """Returns the key of the series on which these players are measured.

    What a player has learned goes into the key. Otherwise the same seed would give it the very
    positions that it has learned.
    """
    learned = sorted(zlib.crc32(each.experience.encode()) for each in players if each.experience)
    return derive(seed, Purpose.MATCH, *path, *learned)
