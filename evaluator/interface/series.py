"""The seeds of every game.

A series is a numbered run of starting positions, each with its own seeds. A position is played once
in solo mode, and twice in a duel, with the seats swapped. No seed depends on the workers.

A player with a memory would recognise the second game of a pair, so its series is sealed: every
game has its own position, and a seat's seed is a keyed hash that gives nothing away.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

import numpy as np

from fleetcore.compiler.records import Ints, Seeds
from fleetcore.rng import GOLDEN, scramble

MAX_SEED = 2**63 - 1
MATCH_GAMES = 200
# Games are played in stretches, so that memory stays flat however many there are.
STRETCH = 50_000
LOGGED_STRETCH = 250
GENTLE_STRETCH = 50


class Stream(IntEnum):
    """The columns of a game's seeds."""

    POSITION = 0
    REFEREE = 1
    SEAT_0 = 2
    SEAT_1 = 3


class Purpose(IntEnum):
    """Each purpose has its own seeds, so no game that selects a player also measures it."""

    MATCH = 0
    FITNESS = 1
    PROMOTION = 2
    PROGRESS = 3
    STRENGTH = 4
    OPPONENTS = 5
    BREEDING = 6
    SHOWN = 7
    BOT_CHECK = 8
    EXPLOITERS = 9
    HALL = 10
    RATING = 11
    PLAYOFF = 12
    ATTACK = 13
    SWEEP = 14
    IMPROVEMENT = 15


def derive(seed: int, purpose: Purpose, *path: int) -> int:
    sequence = np.random.SeedSequence(seed, spawn_key=(int(purpose), *path))
    return int(sequence.generate_state(1, np.uint64)[0])


@dataclass(frozen=True, eq=False)
class Series:
    """The `count` positions from `first` on, out of all those that `key` determines."""

    key: int
    count: int
    first: int = 0
    positions: Ints | None = None  # given ones, in place of drawn ones
    generator: Any = None  # a learnable generator, in place of the uniform one
    sealed: bool = False
    match_positions: int = 0  # if given, an adapting player starts afresh after this many

    def part(self, start: int, count: int) -> "Series":
        if start == 0 and count >= self.count:
            return self
        count = min(count, self.count - start)
        given = None if self.positions is None else self.positions[start : start + count]
        return replace(self, first=self.first + start, count=count, positions=given)

    def seeds(self) -> Seeds:
        """Returns a row for each position and a column for each `Stream`."""
        width = len(Stream)
        numbers = np.arange(self.first * width, (self.first + self.count) * width, dtype=np.uint64)
        seeds = np.asarray(scramble(numbers * GOLDEN + np.uint64(self.key))).reshape(-1, width)  # type: ignore[arg-type]
        seeds[:, Stream.SEAT_0 :] >>= np.uint64(32)  # every language can seed with 32 bits
        if self.sealed:
            seats = numbers.reshape(-1, width)[:, Stream.SEAT_0 :].tolist()
            seeds[:, Stream.SEAT_0 :] = [list(map(self._hashed, each)) for each in seats]
        return seeds

    def _hashed(self, number: int) -> int:
        digest = hashlib.blake2b(number.to_bytes(8), key=self.key.to_bytes(8), digest_size=4)
        return int.from_bytes(digest.digest())


def stretches(series: Series, logged: bool = False, gently: bool = False) -> Iterator[Series]:
    """Cuts a series into parts. `gently` makes the first ones small, to allow an early stop."""
    start, longest = 0, LOGGED_STRETCH if logged else STRETCH
    while start < series.count:
        length = min(GENTLE_STRETCH + start // 4, longest) if gently else longest
        yield series.part(start, length)
        start += length
