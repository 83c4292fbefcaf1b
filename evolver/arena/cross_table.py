"""Measuring many pairs of players against each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from statistics import NormalDist

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match
from evaluator.interface.series import Series, stretches
from evolver.arena.arena import Arena
from evolver.stats.elo import Z_95, mean_score, score_interval
from evolver.stats.tallies import DuelTally, Sample
from fleetcore.compiler.records import Doubles, Longs


@dataclass(frozen=True)
class Margin:
    """A duel score, or a lead in solo score on the same positions, with its 95% interval."""

    mean: float
    low: float
    high: float
    even: float  # the mean of two equal players

    @property
    def ahead(self) -> bool:
        return self.low > self.even

    @property
    def behind(self) -> bool:
        return self.high < self.even

    def ahead_among(self, tests: int) -> bool:
        """Whether it is ahead with its interval widened for so many tests (Bonferroni)."""
        widening = NormalDist().inv_cdf(1 - 0.025 / tests) / Z_95
        return self.ahead and self.mean - widening * (self.mean - self.low) > self.even


def margins(
    arena: Arena, contests: Sequence[tuple[Contestant, Contestant]], games: int, key: int
) -> list[Margin]:
    """Measures the first player of each contest against the second, all on the same positions."""
    series = Series(key, arena.positions_for(games))
    if arena.mode == "duel":
        counts = np.zeros((len(contests), 5), np.int64)
        for part, (row, players) in product(stretches(series), enumerate(contests)):
            counts[row] += _counts(arena, [Match(players, part)])[0]
        return [Margin(mean_score(each), *score_interval(each), 0.5) for each in counts.tolist()]
    leads, sign = [Sample() for _ in contests], -1 if arena.engine.low_score_is_good else 1
    for part in stretches(series):
        scores = cache(partial(_solo_scores, arena, part))
        for lead, (first, second) in zip(leads, contests, strict=True):
            lead.add((sign * (scores(first) - scores(second))).round(6) + 0.0)
    return [Margin(each.mean, each.interval[0] or 0, each.interval[1] or 0, 0) for each in leads]


def pair_counts(
    arena: Arena, duels: Iterable[tuple[Contestant, ...]], games: int, key: int
) -> Longs:
    """Returns a row for each duel: how many pairs of games gave its first player 0 to 2 points.

    Every duel has its own starting positions.
    """
    count = arena.positions_for(games)
    matches = [Match(players, Series(key, count, n * count)) for n, players in enumerate(duels)]
    return _counts(arena, matches)


def evenly_spaced(items: Sequence[int], most: int) -> list[int]:
    """Picks at most `most` items, among them the first and the last."""
    picks = np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)
    return [items[pick] for pick in picks.tolist()]


def _counts(arena: Arena, matches: Sequence[Match]) -> Longs:
    return np.array([DuelTally().add(played.results).pairs for played in arena.play(matches)])


def _solo_scores(arena: Arena, series: Series, player: Contestant) -> Doubles:
    return arena.play([Match((player,), series)])[0].results["scores"][:, 0, 0].copy()
