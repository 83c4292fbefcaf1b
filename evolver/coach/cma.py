"""CMA-ES, on DEAP's implementation, kept on the sphere of normalised weights."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from deap import cma

from evaluator.strategy import Strategy
from evolver.coach.judge import Ranking
from evolver.coach.method import Brood, Method
from evolver.coach.weights import normalised
from fleetgames.records import Doubles

REMEMBERED = ("centroid", "sigma", "C", "pc", "ps", "update_count")
MAX_SIGMA = 2.0


class _Sample(list[float]):
    fitness = 0


class Cma(Method):
    def first_brood(self, founders: Sequence[Strategy]) -> Brood:
        centre = np.zeros(len(self.feature_set.slots))
        if founders:
            centre = self._normalised(np.mean([each.weights for each in founders], axis=0))
        settings, size = self.campaign.cma, self.campaign.population
        wider = (settings.placement_sigma / settings.sigma) ** 2
        shape = np.diag(np.where(self.feature_set.drawn, wider, 1.0))
        return self._sampled(cma.Strategy(centre, settings.sigma, lambda_=size, cmatrix=shape))

    def next_brood(self, brood: Brood, ranking: Ranking) -> Brood:
        memory = brood.memory
        search = cma.Strategy(
            memory["centroid"],
            float(memory["sigma"]),
            lambda_=len(ranking.order),
            cmatrix=memory["C"],
        )
        search.pc, search.ps = memory["pc"], memory["ps"]
        search.update_count = int(memory["update_count"])
        samples = [_Sample(memory["samples"][member]) for member in ranking.order]
        for place, sample in enumerate(samples):
            sample.fitness = -place
        search.update(samples)
        search.centroid = self._normalised(search.centroid)
        # The spread is held above a floor, so that noise cannot collapse the search.
        spread = np.sqrt(np.diag(search.C).mean())
        search.sigma = (
            np.clip(search.sigma * spread, self.campaign.cma.min_sigma, MAX_SIGMA) / spread
        )
        return self._sampled(search)

    def best(self, brood: Brood, ranking: Ranking, following: Brood) -> Strategy:
        """The new centre averages out the luck of the best samples, and usually beats them."""
        return self.strategy(following.memory["centroid"])

    def _sampled(self, search: Any) -> Brood:
        samples = np.array(search.generate(list))
        # Growing all weights together changes nothing, so that direction is taken out of each step.
        outward = search.centroid * ~self.feature_set.drawn
        if outward.any():
            steps = samples - search.centroid
            samples -= np.outer(steps @ outward, outward) / (outward @ outward)
        memory = {name: np.array(getattr(search, name), float) for name in REMEMBERED}
        return Brood([self.strategy(sample) for sample in samples], memory | {"samples": samples})

    def _normalised(self, weights: Doubles) -> Doubles:
        return normalised(self.feature_set, weights, self.campaign.placement_limit)
