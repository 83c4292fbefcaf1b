"""Opponents with random habits, which are never met twice. The settings call them `strangers`."""

import numpy as np

from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.wrappers import memory_of, with_memory
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import Campaign

SIGMA = 1.5


def random_opponents(campaign: Campaign, model: BuiltIn, count: int, key: int) -> list[BuiltIn]:
    """Returns copies of the model on the exploiters' features, with some kinds' weights perturbed.

    If the model adapts, every second copy does not.
    """
    if not count:
        return []
    rng, features = np.random.default_rng(key), campaign.for_exploiters().feature_set()
    names, kinds = np.unique([gene.kind for gene in features.genes], return_inverse=True)
    tables, drawn = [adopted(each, features).vector for each in model.tables], []
    for number in range(count):
        perturbed = rng.random(len(names)) < 1 / len(names)
        perturbed[rng.integers(len(names))] = True
        steps = rng.normal(0, SIGMA, len(kinds)) * perturbed[kinds]
        player = model.with_core(Genome.of(features, tables[number % len(tables)] + steps))
        drawn.append(with_memory(player, False, memory_of(model)) if number % 2 else player)
    return drawn
