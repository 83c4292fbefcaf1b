"""Choosing which features stay after a round, and which new ones get a trial."""

from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evolver.coach.growth.sample import RIDGE, DecisionSample
from evolver.coach.settings import FeatureSearch
from fleetcore.compiler.records import Doubles

LEAST_NOVELTY = 0.03  # the share of a new feature's variance that the others must not explain
LEAST_VARIANCE = 10 * RIDGE


class SearchState(NamedTuple):
    """All that the method remembers, as arrays over the genes."""

    parent: Doubles
    average: Doubles  # a running average of the parents, which cancels their noise
    information: Doubles  # how much each pair of genes changes the player's decisions
    on_trial: Doubles  # 1 for a feature that joined in this round
    age: Doubles  # the generations so far, as one number

    def only(self, kept: NDArray[Any]) -> "SearchState":
        information = self.information[np.ix_(kept, kept)]
        return SearchState(
            self.parent[kept], self.average[kept], information, self.on_trial[kept], self.age
        )


def refitted(weights: Doubles, information: Doubles, kept: NDArray[np.bool_]) -> Doubles:
    """Sets the other weights to 0, and changes the kept ones to make up for that."""
    result = weights * kept
    lost = information[np.ix_(kept, ~kept)] @ weights[~kept]
    result[kept] += np.linalg.solve(information[np.ix_(kept, kept)], lost)
    return result


def pruned(
    search: SearchState, sample: DecisionSample, slots: int, settings: FeatureSearch
) -> tuple[SearchState, NDArray[np.bool_]]:
    """Drops the feature that is missed least, again and again. The first `slots` genes may go."""
    kept = search.on_trial == 0

    def without(gene: int) -> SearchState:
        rest, information = kept & (np.arange(len(kept)) != gene), search.information
        parent, average = (refitted(w, information, rest) for w in (search.parent, search.average))
        return search._replace(parent=parent, average=average)

    def loss(gene: int) -> float:
        if not sample.decides(search.average, gene):
            return 0.0
        return sample.divergence(search.average, without(gene).average)

    queue = sorted((loss(gene), gene) for gene in range(slots))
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
