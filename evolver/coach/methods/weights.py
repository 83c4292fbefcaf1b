"""Weights as the coach handles them."""

from collections.abc import Iterable, Sequence

import numpy as np

from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.genome import Strategy
from fleetcore.compiler.records import Doubles


def normalised(
    feature_set: FeatureSet, weights: Iterable[float], placement_limit: float
) -> Doubles:
    """Scales weights to a root mean square of 1, which changes no choice of a best action.

    Weights for drawn actions set odds, so their scale matters. They are only kept within a limit.
    """
    vector, drawn = np.fromiter(weights, float), feature_set.drawn
    if vector[~drawn].any():
        vector[~drawn] /= np.sqrt(np.mean(vector[~drawn] ** 2))
    vector[drawn] = vector[drawn].clip(-placement_limit, placement_limit)
    return vector


def adopted(strategy: Strategy, feature_set: FeatureSet) -> Strategy:
    """A strategy's weights on other features, matched by kind and name. The rest are 0."""
    known = strategy.by_kind()
    weights = (known.get(kind, {}).get(feature.name, 0.0) for kind, feature in feature_set.slots)
    return Strategy.of(feature_set, weights)


def side_by_side(strategies: Sequence[Strategy]) -> tuple[tuple[Slot, ...], Doubles]:
    """Every slot that any of them has, and a row of weights for each, with 0 where it has none."""
    first = strategies[0].feature_set
    if all(strategy.feature_set is first for strategy in strategies):
        return first.slots, np.array([strategy.weights for strategy in strategies])
    tables = [strategy.by_slot() for strategy in strategies]
    slots = tuple({slot: None for table in tables for slot in table})
    return slots, np.array([[table.get(slot, 0.0) for slot in slots] for table in tables])


def diversity(population: Sequence[Strategy]) -> float:
    """The root mean square spread of a weight: about 1 among random players, 0 among clones."""
    return float(np.sqrt(side_by_side(population)[1].var(axis=0).mean()))
