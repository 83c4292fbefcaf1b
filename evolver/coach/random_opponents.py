"""Strangers: opponents with habits drawn at random, who are never met twice."""

import numpy as np

from evaluator.players.genome import Strategy
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import Campaign

SIGMA = 1.5


def strangers(campaign: Campaign, model: Strategy, count: int, key: int) -> list[Strategy]:
    """The model, on the exploiters' features, with the weights of some kinds shaken hard.

    Where it adapts, every second one does not.
    """
    if not count:
        return []
    dice, features = np.random.default_rng(key), campaign.for_exploiters().feature_set()
    names, kinds = np.unique([slot.kind for slot in features.slots], return_inverse=True)
    tables, drawn = [adopted(each, features).vector for each in model.tables], []
    for number in range(count):
        weights = tables[number % len(tables)]
        shaken = dice.random(len(names)) < 1 / len(names)
        shaken[dice.integers(len(names))] = True
        steps = dice.normal(0, SIGMA, len(weights)) * shaken[kinds]
        belief = model.belief.changed(adapts=False) if number % 2 else model.belief
        drawn.append(Strategy.of(features, weights + steps, belief))
    return drawn
