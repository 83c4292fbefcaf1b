"""Learning one ship's habits. Only what also holds on boards left out of the fit is kept."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from fleetcore.compiler.records import Doubles, Ints, Longs
from fleetgames.battleship.boards.grid import placements
from fleetgames.battleship.rules import FleetRules

FOLDS = 4
PENALTIES = (30.0, 3.0, 0.3)
# How many boards' worth of trust the smooth model gets, against the placements actually seen.
TRUSTS = (np.inf, 1000, 100, 10, 1, 0.1)
# No habit is believed absolutely, and to count, a gain must be this many standard errors
# and make the boards this many times likelier.
DOUBT = 0.01
SURE = 2.5
LEAST_EVIDENCE = np.log(1000)


class Shapes:
    """Every placement of one ship, as arrays."""

    def __init__(self, rules: FleetRules, length: int) -> None:
        self.codes = np.array(placements(rules.rows, rules.columns, length))
        self.length, self.down = length, self.codes & 1
        self.top, self.left = divmod(self.codes >> 1, rules.columns)
        self.bottom = self.top + (length - 1) * self.down
        self.right = self.left + (length - 1) * (1 - self.down)
        ends = (self.top, self.left, rules.rows - 1 - self.bottom, rules.columns - 1 - self.right)
        self.edge = np.min(ends, axis=0) == 0

    def numbers(self, codes: Ints) -> Longs:
        order = np.argsort(self.codes)
        return order[np.searchsorted(self.codes, codes, sorter=order)]

    def traits(self) -> Doubles:
        """Orientation, edge, and a step at each bound, from which any rectangle can be built."""
        bounds = (self.top, self.bottom, self.left, self.right)
        steps = [bound >= at for bound in bounds for at in range(bound.min() + 1, bound.max() + 1)]
        return np.array([self.down, self.edge, *steps], float).T


def is_sure(gains: Doubles) -> bool:
    if len(gains) < 2 or gains.sum() < LEAST_EVIDENCE:
        return False
    return bool(gains.mean() > SURE * gains.std(ddof=1) / len(gains) ** 0.5)


def ship_chances(shapes: Shapes, seen: Longs) -> Doubles | None:
    """Returns the chance of each placement, or None if the boards show no habit."""
    traits, size = shapes.traits(), len(shapes.codes)
    folds = np.arange(len(seen)) % FOLDS
    best_gains, best = np.zeros(len(seen)), None
    for penalty in PENALTIES if len(seen) > 1 else ():
        gains = np.zeros((len(TRUSTS), len(seen)))
        for fold in np.unique(folds):
            counts, held = np.bincount(seen[folds != fold], minlength=size), seen[folds == fold]
            smooth = _smooth_model(traits, counts, penalty)
            gains[:, folds == fold] = [
                np.log(size * _mixed(smooth, counts, t)[held]) for t in TRUSTS
            ]
        top = int(gains.sum(axis=1).argmax())
        if gains[top].sum() > best_gains.sum():
            best_gains, best = gains[top], (penalty, TRUSTS[top])
    if best is None or not is_sure(best_gains):
        return None
    counts = np.bincount(seen, minlength=size)
    return _mixed(_smooth_model(traits, counts, best[0]), counts, best[1])


def _smooth_model(traits: Doubles, counts: Longs, penalty: float) -> Doubles:
    def loss(weights: Doubles) -> tuple[float, Doubles]:
        logs = log_softmax(traits @ weights)
        slope = traits.T @ (counts.sum() * np.exp(logs) - counts) + penalty * weights
        return float(penalty * weights @ weights / 2 - counts @ logs), slope

    start = np.zeros(traits.shape[1])
    weights = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x
    return np.exp(log_softmax(traits @ weights))


def _mixed(smooth: Doubles, counts: Longs, trust: float) -> Doubles:
    chances = smooth if np.isinf(trust) else (counts + trust * smooth) / (counts.sum() + trust)
    return (1 - DOUBT) * chances + DOUBT / len(counts)
