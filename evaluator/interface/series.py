"""Where every game's luck comes from.

A series is a numbered run of deals. A deal is a board and the random streams that go with it: one
solo game, or a pair of duels with the seats swapped. Nothing about it depends on how the work is
shared out.

A player that remembers would know a pair's second game from its first. Its series is sealed: each
game has a deal of its own, and a seat's seed is a keyed hash, from which nothing can be worked out.
"""

import hashlib
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

import numpy as np

from fleetcore.compiler.records import Ints, Seeds
from fleetcore.rng import GOLDEN, scramble
from fleetgames.battleship.batch import Stream
from fleetgames.battleship.referee import Referee

MAX_SEED = 2**63 - 1
MATCH_GAMES = 200


class Purpose(IntEnum):
    """Keeps the boards that choose players apart from the boards that measure them."""

    MATCH = 0
    FITNESS = 1
    TITLE = 2
    PROGRESS = 3
    STRENGTH = 4
    OPPONENTS = 5
    BREEDING = 6
    SHOWN = 7
    AUDITION = 8
    EXPLOITERS = 9
    HALL = 10
    RATING = 11
    PLAYOFF = 12
    ATTACK = 13
    SWEEP = 14


def derive(seed: int, purpose: Purpose, *path: int) -> int:
    sequence = np.random.SeedSequence(seed, spawn_key=(int(purpose), *path))
    return int(sequence.generate_state(1, np.uint64)[0])


@dataclass(frozen=True, eq=False)
class Series:
    """`count` deals from `first` on, of all those that `key` decides."""

    key: int
    count: int
    first: int = 0
    layouts: Ints | None = None  # given boards, one for each deal, in place of drawn ones
    generator: Any = None  # a learnable generator, in place of the uniform one
    sealed: bool = False
    match_deals: int = 0  # if given, an adapting player starts afresh after each so many

    def part(self, start: int, count: int) -> "Series":
        if start == 0 and count >= self.count:
            return self
        count = min(count, self.count - start)
        layouts = None if self.layouts is None else self.layouts[start : start + count]
        return replace(self, first=self.first + start, count=count, layouts=layouts)

    def seeds(self) -> Seeds:
        """A row for each deal and a column for each `Stream`."""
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


def deal(referee: Referee, series: Series) -> tuple[Seeds, Ints]:
    seeds = series.seeds()
    if series.layouts is not None:
        return seeds, np.ascontiguousarray(series.layouts, np.int32)
    if series.generator:
        return seeds, series.generator.deal(seeds[:, Stream.BOARD].copy(), referee.sampler)
    return seeds, referee.deal(seeds[:, Stream.BOARD].copy())


def deal_games(referee: Referee, series: Series) -> tuple[Seeds, Ints]:
    """The seeds and layouts of each game, by deal and then by the first player's seat."""
    seats = 2 if referee.mode == "duel" else 1
    if not series.sealed:
        seeds, layouts = deal(referee, series)
        return seeds[:, None].repeat(seats, axis=1), layouts[:, None].repeat(seats, axis=1)
    games = replace(series, first=seats * series.first, count=seats * series.count)
    seeds, layouts = deal(referee, games)
    shape = series.count, seats
    return seeds.reshape(*shape, -1), layouts.reshape(*shape, *layouts.shape[1:])
