"""What the arena is asked to play, and what it gives back."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.contestant import Compiled, Contestant
from evaluator.interface.series import Purpose, Series, derive
from fleetcore.compiler.records import Seeds
from fleetgames.battleship.batch import Stream
from fleetgames.battleship.messages import Message
from fleetgames.battleship.referee import Result
from fleetgames.battleship.rules import Mode, Rules

RAW_RESULT = f"V{Result.dtype.itemsize}"  # NumPy joins records far faster as plain bytes


class Match(NamedTuple):
    """One or two players, and the deals that they are to play."""

    players: tuple[Contestant, ...]
    series: Series
    names: tuple[str, ...] = ()  # if given, the games are logged under these names
    ongoing: bool = False  # whether it is one stretch of a longer match, and gives `Played.players`
    rules: Rules | None = None  # in place of the arena's

    @property
    def mode(self) -> Mode:
        return "duel" if len(self.players) == 2 else "solo"

    @property
    def compiled(self) -> bool:
        return all(player.compiled for player in self.players)

    @property
    def adapts(self) -> bool:
        return any(player.adapts for player in self.players)

    @property
    def in_process(self) -> bool:
        return any(player.in_process for player in self.players)

    @property
    def remembered(self) -> bool:
        """Whether a player could know a game from an earlier one. Any program might."""
        return self.adapts or not self.compiled

    def sealed(self) -> "Match":
        return self._replace(series=replace(self.series, sealed=True))


class Played(NamedTuple):
    """`results[deal, seat]` is the `Result` of the game with the first player in that seat."""

    results: NDArray[Any]
    logs: list[Message]  # one for each game, if the match has names
    players: tuple[Contestant, ...] = ()  # with what they have learned

    @classmethod
    def joined(cls, parts: list["Played"]) -> "Played":
        if len(parts) == 1:
            return parts[0]
        results = np.concatenate([part.results.view(RAW_RESULT) for part in parts])
        results = results.view(Result.dtype)
        return cls(results, [game for part in parts for game in part.logs])


def named_seats(names: Sequence[str], seeds: Seeds) -> list[tuple[str, int]]:
    return list(zip(names, seeds[Stream.SEAT_0 :].tolist(), strict=False))


def match_key(seed: int, players: Sequence[Contestant], *path: int) -> int:
    """The key of the boards on which these players are measured.

    What a player has learned from earlier games goes into the key, or the same seed would deal it
    the very boards that it has learned.
    """
    beliefs = (each.belief for each in players if isinstance(each, Compiled))
    learned = sorted(each.model_dump_json() for each in beliefs if each.knows_dealt_boards)
    return derive(seed, Purpose.MATCH, *path, *(zlib.crc32(each.encode()) for each in learned))
