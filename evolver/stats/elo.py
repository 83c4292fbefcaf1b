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

    def bound(edge: float) -> float:
        def room(trial: float) -> tuple[float, float]:
            likelihood, slope = _profile(pairs, trial)
            return likelihood + Z_95**2 / 2, slope

        return _root(room, centre, edge) if room(edge)[0] < 0 else round(edge)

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
    return _profile(pairs, score)[0]


def _profile(pairs: Sequence[int], score: float) -> tuple[float, float]:
    """Returns the profile log-likelihood of a mean score, relative to its maximum, and its slope.

    The best five probabilities with that mean are the observed shares divided by
    1 + tilt * (outcome - score), for the one tilt at which they add up to 1.
    """
    terms = [
        (max(int(count), UNSEEN), outcome - score)
        for count, outcome in zip(pairs, PAIR_SCORES.tolist(), strict=True)
    ]

    def imbalance(tilt: float) -> tuple[float, float]:
        pulls = [(count, gap / (1 + tilt * gap)) for count, gap in terms]
        return sum(n * pull for n, pull in pulls), -sum(n * pull * pull for n, pull in pulls)

    inside = 1 - ROOT_TOLERANCE
    tilt = _root(imbalance, -inside / (1 - score), inside / score)
    likelihood = -sum(count * math.log1p(tilt * gap) for count, gap in terms)
    return likelihood, tilt * sum(count for count, _ in terms)


def _root(function: Callable[[float], tuple[float, float]], above: float, below: float) -> float:
    """Uses Newton's method, kept between points where the function is above and below 0.

    Importing SciPy's `brentq` would make a short `compare` a quarter slower.
    """
    at = (above + below) / 2
    while True:
        value, slope = function(at)
        above, below = (at, below) if value > 0 else (above, at)
        step = -value / slope if slope else math.inf
        if min(abs(step), abs(above - below)) <= ROOT_TOLERANCE * max(abs(at), 1):
            return at
        at = at + step if min(above, below) < at + step < max(above, below) else (above + below) / 2
