"""Choosing which features stay after a round, and which new ones get a trial."""

from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.players.feature_set import FeatureSet
from evolver.coach.growth.sample import RIDGE, DecisionSample
from evolver.coach.settings import FeatureSearch
from fleetcore.compiler.records import Doubles

LEAST_NOVELTY = 0.03  # the share of a new feature's variance that the others must not explain
LEAST_VARIANCE = 10 * RIDGE
PER_GENE = ("parent", "average", "on_trial")
SAME_PLAYER = 0.002  # a divergence below this is no real change


class SearchState(NamedTuple):
    """All that the method remembers, as arrays over the genes."""

    parent: Doubles
    average: Doubles  # a running average of the parents, which cancels their noise
    information: Doubles  # how much each pair of genes changes the player's decisions
    on_trial: Doubles  # 1 for a feature that joined in this round
    # Each of these is one number.
    generations: Doubles  # so far
    step: Doubles  # about how much a mutation changes the scores of a decision
    effort: Doubles  # the share of its allowance of games that the next generation plays

    def only(self, kept: NDArray[Any]) -> "SearchState":
        arrays = {name: getattr(self, name)[kept] for name in PER_GENE}
        return self._replace(information=self.information[np.ix_(kept, kept)], **arrays)

    def with_new(self, at: int, count: int) -> "SearchState":
        """Inserts features on trial at weight 0. The information is then out of date."""
        new = {name: [float(name == "on_trial")] * count for name in PER_GENE}
        return self._replace(
            **{name: np.insert(getattr(self, name), at, new[name]) for name in new}
        )

    def after_trial(self, is_first: bool) -> "SearchState":
        """The average lags, which would understate the features that have just had a trial."""
        if is_first:
            return self
        lag = refitted(self.parent - self.average, self.information, self.on_trial == 0)
        return self._replace(average=self.parent - lag, on_trial=0 * self.on_trial)


def refitted(weights: Doubles, information: Doubles, kept: NDArray[np.bool_]) -> Doubles:
    """Sets the other weights to 0, and changes the kept ones to make up for that."""
    result = weights * kept
    lost = information[np.ix_(kept, ~kept)] @ weights[~kept]
    result[kept] += np.linalg.solve(information[np.ix_(kept, kept)], lost)
    return result


def simplified(search: SearchState, sample: DecisionSample, features: FeatureSet) -> SearchState:
    """Swaps in any proposed feature with which the same player can be written more simply.

    For example, a large weight on `open` that cancels one on `untried` becomes a weight on `hit`.
    """
    costs = np.sqrt(np.diag(search.information)) * _sizes(features)
    for new in np.flatnonzero(search.on_trial):
        kept, unit = search.on_trial == 0, np.arange(len(costs)) == new
        # Adding any multiple of this to the weights changes the player as little as it can.
        neutral = unit - refitted(unit * 1.0, search.information, kept)
        olds = np.flatnonzero(kept & (costs > 0) & (np.abs(neutral) > 0.2))
        options = [search.average - neutral * search.average[old] / neutral[old] for old in olds]
        totals = [np.abs(each) @ costs for each in options]
        if not options or min(totals) >= np.abs(search.average) @ costs:
            continue
        old, average = olds[np.argmin(totals)], options[np.argmin(totals)]
        if sample.divergence(search.average, average) < SAME_PLAYER:
            parent = search.parent - neutral * search.parent[old] / neutral[old]
            on_trial = search.on_trial - unit + (np.arange(len(costs)) == old)
            search = search._replace(parent=parent, average=average, on_trial=on_trial)
    return search


def pruned(
    search: SearchState, sample: DecisionSample, features: FeatureSet, settings: FeatureSearch
) -> tuple[SearchState, NDArray[np.bool_]]:
    """Drops the feature that is missed least for its size, again and again."""
    kept, sizes = search.on_trial == 0, _sizes(features).clip(1)

    def without(gene: int) -> SearchState:
        rest, information = kept & (np.arange(len(kept)) != gene), search.information
        parent, average = (refitted(w, information, rest) for w in (search.parent, search.average))
        return search._replace(parent=parent, average=average)

    def loss(gene: int) -> float:
        if not sample.decides(search.average, gene):
            return 0.0
        return sample.divergence(search.average, without(gene).average) / sizes[gene]

    queue = sorted((loss(gene), gene) for gene in range(len(features.slots)) if kept[gene])
    while len(queue) > 1:
        gene = heappop(queue)[1]
        if (current := loss(gene)) > queue[0][0]:  # it matters more since a relative was dropped
            heappush(queue, (current, gene))
        elif current <= settings.price or len(queue) >= settings.limit:
            search, kept[gene] = without(gene), False
        else:
            break
    return search, kept


def with_novel_features(
    search: SearchState, kept: NDArray[np.bool_], places: int
) -> NDArray[np.bool_]:
    """Adds proposed features that tell candidates apart in a way that no other does."""
    kept, information = kept.copy(), search.information
    for gene in np.flatnonzero(search.on_trial):
        shared = information[kept, gene]
        own = information[gene, gene] - shared @ np.linalg.solve(
            information[np.ix_(kept, kept)], shared
        )
        if places and own > max(LEAST_NOVELTY * information[gene, gene], LEAST_VARIANCE):
            kept[gene], places = True, places - 1
    return kept


def _sizes(features: FeatureSet) -> Doubles:
    """Counts each feature's cells and conditions. A negated cell is half as hard again to read."""
    sizes = [
        len(each.comparisons) + sum(1 + cell.negated / 2 for p in each.patterns for cell in p.cells)
        for _, each in features.slots
    ]
    return np.pad(np.array(sizes, float), (0, len(features.parameters)))
