"""Fitting one Elo rating to each player of an all-against-all league."""

import math
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from scipy.special import expit

from evolver.stats.elo import PAIR_SCORES, Z_95, score_interval
from fleetcore.compiler.records import Doubles, Longs

ELO_PER_LOGIT = 400 / math.log(10)
# Each match is given this much of a won pair and of a lost one, so that sweeps have finite ratings.
IMAGINED = np.array([0.25, 0, 0, 0, 0.25])


def fit_ratings(pairs: Longs) -> tuple[Doubles, Doubles]:
    """Returns Bradley-Terry ratings that average 0, and the half-width of each 95% interval.

    The fit is Bradley-Terry's. Its errors come from the spread of each match's own pairs, so they
    allow for draws and for the two games of a pair sharing a board.
    """
    counts = (pairs + IMAGINED) * (1 - np.eye(len(pairs)))[..., None]
    played, taken = counts.sum(axis=2), counts @ PAIR_SCORES
    logits = np.zeros(len(pairs))
    for _ in range(500):
        expected = expit(logits[:, None] - logits)
        inverse = _inverse_laplacian(played * expected * (1 - expected))
        step = inverse @ (taken - played * expected).sum(axis=1)
        logits += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < 1e-10:
            break
    scatter = counts @ PAIR_SCORES**2 - taken**2 / np.maximum(played, 1e-9)
    variances = np.diag(inverse @ _laplacian(scatter) @ inverse)
    return ELO_PER_LOGIT * logits, ELO_PER_LOGIT * Z_95 * np.sqrt(variances)


def find_cycles(pairs: Longs) -> Iterator[tuple[int, int, int]]:
    """Gives each A, B, C in which A beats B, B beats C and C beats A, all outside the interval."""
    size = len(pairs)
    beats = np.zeros((size, size), bool)
    for a, b in combinations(range(size), 2):
        low, high = score_interval(pairs[a, b].tolist())
        beats[a, b], beats[b, a] = low > 0.5, high < 0.5
    for a, one, other in combinations(range(size), 3):
        for b, c in ((one, other), (other, one)):
            if beats[a, b] and beats[b, c] and beats[c, a]:
                yield a, b, c


def _laplacian(links: Doubles) -> Doubles:
    return np.diag(links.sum(axis=1)) - links


def _inverse_laplacian(links: Doubles) -> Doubles:
    """Returns the inverse among ratings that average 0."""
    level = 1 / len(links)
    return np.linalg.inv(_laplacian(links) + level) - level
