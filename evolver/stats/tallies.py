"""Running totals of games, in memory that does not grow with their number."""

import math
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.match import NOBODY
from fleetcore.compiler.records import Doubles


def points(results: NDArray[Any]) -> Doubles:
    """Returns what the first player took from each game. A payoff counts by its size."""
    if (surplus := results["surplus"]).any():
        return 0.5 + surplus * (1, -1)
    return outcomes(results)


def outcomes(results: NDArray[Any]) -> Doubles:
    """Returns 1 for each game that the first player won, a half for a draw and 0 for a loss."""
    winners = results["winner"]
    return np.where(winners == NOBODY, 0.5, winners == np.arange(results.shape[1]))


def pair_kinds(results: NDArray[Any]) -> NDArray[Any]:
    """Returns twice the first player's points in each pair of games, from 0 to 4.

    A payoff's fraction is carried over to the next pair, so that the mean stays true.
    """
    totals = np.rint((2 * points(results).sum(axis=1)).clip(0, 4).cumsum() + 1e-9)
    return np.diff(totals, prepend=0).clip(0, 4).astype(int)


class DuelTally:
    def __init__(self) -> None:
        self.pairs = [0] * 5
        self.losses = self.draws = self.wins = self.unfinished = 0
        self.forfeits = [0, 0]
        self.totals = np.zeros(2)  # of each player's scores, in the games that nobody forfeited

    def add(self, results: NDArray[Any]) -> "DuelTally":
        taken = outcomes(results)
        new_pairs = np.bincount(pair_kinds(results), minlength=5)
        self.pairs = (self.pairs + new_pairs).tolist()
        self.wins += int((taken == 1).sum())
        self.draws += int((taken == 0.5).sum())
        self.losses += int((taken == 0).sum())
        for player in range(2):
            self.forfeits[player] += int((results["forfeit"] & (taken == player)).sum())
        self.unfinished += int(results["unfinished"].sum())
        first, second = (results["scores"] * ~results["forfeit"][..., None]).sum(axis=0)
        self.totals += first + second[::-1]
        return self

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs)

    @property
    def mean_scores(self) -> list[float | None]:
        completed = self.games - sum(self.forfeits)
        return (self.totals / completed).tolist() if completed else [None, None]


class Sample:
    """Numbers, kept as a count of each value."""

    def __init__(self, possible: tuple[float, float] = (-math.inf, math.inf)) -> None:
        """`possible` holds the least and the greatest value that a number could have."""
        self._possible = possible
        self.counts: Counter[float] = Counter()

    def add(self, values: Doubles) -> "Sample":
        distinct, counts = np.unique(values, return_counts=True)
        self.counts.update(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))
        return self

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return math.fsum(value * count for value, count in self.counts.items()) / self.size

    @property
    def median(self) -> float:
        values = sorted(self.counts)
        reached = np.cumsum([self.counts[value] for value in values])
        low, high = np.searchsorted(reached, [(self.size + 1) // 2, self.size // 2 + 1])
        return (values[low] + values[high]) / 2

    @property
    def stdev(self) -> float | None:
        if self.size < 2:
            return None
        mean = self.mean
        squares = math.fsum(count * (value - mean) ** 2 for value, count in self.counts.items())
        return math.sqrt(squares / (self.size - 1))

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        """The 95% interval of the mean."""
        from scipy.special import stdtrit  # slow to import, and of no use to a duel

        if (stdev := self.stdev) is None:
            return None, None
        reach = float(stdtrit(self.size - 1, 0.975)) * stdev / math.sqrt(self.size)
        return max(self.mean - reach, self._possible[0]), min(self.mean + reach, self._possible[1])
