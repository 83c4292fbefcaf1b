"""Statistics of a match played in pairs.

`pairs` counts the pairs in which a player took 0, 0.5, 1, 1.5 and 2 points. Everything rests on the
likelihood of those five counts, which stays usable for a sweep or a run of draws, where the
normal approximation divides by zero.
"""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import Any

import numpy as np

PAIR_SCORES = np.linspace(0, 1, 5)
# An outcome not seen yet counts as this much of a pair, so that no score is impossible.
UNSEEN = 1e-3
Z_95 = NormalDist().inv_cdf(0.975)
EDGE = 1e-12
ROOT_TOLERANCE = 1e-14
SPRT_ERRORS = 0.05
SPRT_BOUND = math.log((1 - SPRT_ERRORS) / SPRT_ERRORS)


def elo_of(score: float) -> float | None:
    """Logistic Elo, or None where it would be infinite."""
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else None


def score_of(elo: Any) -> Any:
    return 1 / (1 + 10 ** (-elo / 400))


def mean_score(pairs: Sequence[int]) -> float:
    return float(np.dot(pairs, PAIR_SCORES) / sum(pairs))


def score_interval(pairs: Sequence[int]) -> tuple[float, float]:
    """Returns the 95% likelihood interval of the true score."""
    score, centre = mean_score(pairs), _softened_mean(pairs)

    def room(trial: float) -> float:
        return _log_likelihood(pairs, trial) + Z_95**2 / 2

    def bound(edge: float) -> float:
        return root(room, centre, edge) if room(edge) < 0 else round(edge)

    return 0.0 if score == 0 else bound(EDGE), 1.0 if score == 1 else bound(1 - EDGE)


def likelihood_of_superiority(pairs: Sequence[int]) -> float:
    distance = math.sqrt(max(-2 * _log_likelihood(pairs, 0.5), 0))
    return NormalDist().cdf(float(np.sign(mean_score(pairs) - 0.5)) * distance)


def log_likelihood_ratio(pairs: Sequence[int], low: float, high: float) -> float:
    """Weighs the hypothesis that the true Elo is `high` against that of `low`.

    This is the exact ratio. The usual normal shortcut promotes an equal player a quarter of the
    time when it is tested after every pair.
    """
    return _log_likelihood(pairs, score_of(high)) - _log_likelihood(pairs, score_of(low))


def sprt_verdict(pairs: Sequence[int], low: float, high: float) -> str | None:
    ratio = log_likelihood_ratio(pairs, low, high)
    return "better" if ratio >= SPRT_BOUND else "not better" if ratio <= -SPRT_BOUND else None


def _softened_mean(pairs: Sequence[int]) -> float:
    return float(np.average(PAIR_SCORES, weights=np.maximum(pairs, UNSEEN)))


def _log_likelihood(pairs: Sequence[int], score: float) -> float:
    """Returns the profile log-likelihood of a mean score, relative to its maximum.

    The best five probabilities with that mean are the observed shares divided by
    1 + tilt * (outcome - score), for the one tilt at which they add up to 1.
    """
    terms = [
        (max(int(count), UNSEEN), outcome - score)
        for count, outcome in zip(pairs, PAIR_SCORES.tolist(), strict=True)
    ]

    def imbalance(tilt: float) -> float:
        return sum(count * gap / (1 + tilt * gap) for count, gap in terms)

    low, high = (ROOT_TOLERANCE - 1) / (1 - score), (1 - ROOT_TOLERANCE) / score
    tilt = (
        low if imbalance(low) <= 0 else high if imbalance(high) >= 0 else root(imbalance, low, high)
    )
    return -sum(count * math.log1p(tilt * gap) for count, gap in terms)


def root(function: Callable[[float], Any], low: float, high: float) -> float:
    from scipy.optimize import brentq  # this is slow to import, and many commands never need it

    return brentq(function, low, high, xtol=ROOT_TOLERANCE, maxiter=500)
