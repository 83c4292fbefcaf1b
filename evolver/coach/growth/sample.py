"""A sample of a player's decisions, which shows what each of its features does to its choices.

No game result goes into it. It only tells the coach how large a mutation of each weight should be,
and which features are idle or say the same as others. Games alone decide what is good.
"""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray
from scipy.special import rel_entr, softmax

from evaluator.interface.extras import Scored
from evaluator.players.genome import Genome
from evaluator.scoring.records import WEIGHT_UNIT
from fleetcore.compiler.records import Doubles, Floats

LEADERS, OTHERS = 24, 16  # the candidates that are kept of each decision
# Weights are scaled so that a softmax over the scores would miss the best move this often.
WAVERING = 0.55
MANY_CANDIDATES = 32  # with fewer, the share falls with the logarithm of their number
# Hotter softmaxes show what a weight does even where it is too large for a small change to matter.
TEMPERATURES = (1, 3, 9)
RIDGE = 1e-4
UNSEEN_INFORMATION = 0.1  # for a gene that no decision tells of, such as a parameter

Thinned = tuple[Scored, Doubles]  # some candidates, and the log of how many each stands for


class DecisionSample:
    """Its arrays run over decisions, then candidates, then the genome's genes."""

    def __init__(self, genome: Genome, kept: Sequence[Thinned]) -> None:
        features, engine = genome.feature_set, genome.engine
        self._counts = np.zeros((len(kept), LEADERS + OTHERS, len(features.genes)), np.float32)
        self._log_shares = np.full(self._counts.shape[:2], -np.inf, np.float32)
        for row, (decision, log_shares) in enumerate(kept):
            self._counts[row, : len(log_shares), : len(features.slots)] = decision.true
            self._log_shares[row, : len(log_shares)] = log_shares
        self._sampled = np.array([decision.sampled for decision, _ in kept], bool)
        # A softmax kind's decisions are averaged apart, since the few of them may decide a game.
        apart = np.array([engine.kinds[d.choices[0, 0]] in engine.softmax_kinds for d, _ in kept])
        self._shares = 1 / np.where(apart, apart.sum(), len(apart) - apart.sum())[:, None]
        kinds = {engine.kinds[k] for each, _ in kept for k in set(each.choices[:, 0].tolist())}
        self.seen = np.array([gene.kind in kinds for gene in features.genes])
        # Pruning compares one set of weights with many variants, so the last two are cached.
        self._cached_logits = lru_cache(2)(partial(_logits_of, self._counts))

    def scale_of(self, weights: Doubles) -> float:
        """Returns the factor, from a half to 8, that brings the weights nearest to `WAVERING`."""
        if self._sampled.all():
            return 1.0
        scores, log_shares = self._logits(weights)[~self._sampled], self._log_shares[~self._sampled]
        worse = ~_best(scores, log_shares)
        factors = 2 ** np.linspace(-1, 3, 13)
        misses = [
            (softmax(float(f) * scores + log_shares, 1) * worse).sum(1).mean() for f in factors
        ]
        candidates = np.exp(log_shares).sum(axis=1).mean()
        wavering = WAVERING * min(math.log(candidates, MANY_CANDIDATES), 1)
        return float(np.interp(-wavering, -np.array(misses), factors))

    def information(self, weights: Doubles) -> Doubles:
        """Returns the Fisher information of the softmax policy, for each decision on average."""
        total = np.diag(np.where(self.seen, RIDGE, UNSEEN_INFORMATION))
        scores, mass = self._logits(weights), np.zeros_like(self._log_shares)
        for temperature in TEMPERATURES:
            odds = softmax(scores / temperature + self._log_shares, axis=1)
            means = (odds[:, None] @ self._counts)[:, 0].astype(float) / temperature
            total -= means.T @ (self._shares * means)
            mass += odds / temperature**2
        rows = (self._counts * np.sqrt(self._shares * mass)[..., None]).reshape(-1, len(weights))
        return total + rows.T @ rows

    def divergence(self, weights: Doubles, changed: Doubles) -> float:
        """Returns the mean Kullback-Leibler divergence from the one policy to the other."""
        unseen = UNSEEN_INFORMATION * ((weights - changed)[~self.seen] ** 2).sum() / 2
        before, after = (softmax(self._logits(w) + self._log_shares, 1) for w in (weights, changed))
        return float(unseen + (self._shares * rel_entr(before, after + 1e-30)).sum())

    def decides(self, weights: Doubles, gene: int) -> bool:
        """Whether any choice would differ without this gene."""
        counts = self._counts[..., gene]
        if not self.seen[gene] or counts[self._sampled].any():
            return True
        scores = self._logits(weights)
        without = scores - counts * np.float32(weights[gene] * math.log(2))
        return bool((_best(scores, self._log_shares) != _best(without, self._log_shares)).any())

    def _logits(self, weights: Doubles) -> Floats:
        return self._cached_logits(tuple(weights))


def _logits_of(counts: Floats, weights: tuple[float, ...]) -> Floats:
    """Odds are 2 to the power of a score, so this turns scores into natural logarithms."""
    log_odds = np.multiply(weights, math.log(2)).astype(np.float32)
    return (counts.reshape(-1, len(weights)) @ log_odds).reshape(counts.shape[:2])


def _best(scores: Floats, log_shares: Floats) -> NDArray[np.bool_]:
    scores = np.where(np.isfinite(log_shares), scores, -np.inf)
    return scores >= scores.max(axis=1, keepdims=True) - 1e-4


def thinned(decision: Scored, weights: Doubles, rng: np.random.Generator) -> Thinned:
    """Keeps the best candidates, those that would win without a feature, and some of the rest.

    Each of the sample stands for its share of those that are left out.
    """
    order = rng.permutation(len(decision.scores))
    order = order[np.argsort(-decision.scores[order], kind="stable")]
    rivals = (decision.scores[:, None] - decision.true * weights * WEIGHT_UNIT).argmax(axis=0)
    sure = list(dict.fromkeys([order[0], *rivals.tolist(), *order[:LEADERS].tolist()]))[:LEADERS]
    rest = rng.permutation(np.delete(np.arange(len(order)), sure))
    picks = np.concatenate([sure, rest[:OTHERS]])
    log_shares = np.zeros(len(picks))
    log_shares[len(sure) :] = math.log(max(len(rest) / OTHERS, 1))
    return decision._replace(true=decision.true[picks], choices=decision.choices[picks]), log_shares
