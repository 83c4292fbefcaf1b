"""CMA-ES, on DEAP's implementation, kept on the sphere of normalised weights."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from deap import cma

from evaluator.players.genome import BuiltIn, Genome
from evolver.coach.fitness import Ranking
from evolver.coach.methods.method import CROSSOVER, MUTATION, RANDOM, Generation, Method, Origin
from evolver.coach.methods.weights import normalised
from evolver.coach.settings import Campaign
from fleetcore.compiler.records import Doubles

REMEMBERED = ("centroid", "sigma", "C", "pc", "ps", "update_count")
MAX_SIGMA = 2.0
# The least variance in any direction, as a share of the mean. Steps are measured against it, so a
# direction that a generation never tried would make the next step along it look endless.
LEAST_VARIANCE = 1e-3


class _Sample(list[float]):
    fitness = 0


class Cma(Method):
    def __init__(self, campaign: Campaign, template: BuiltIn | None = None) -> None:
        super().__init__(campaign, template)
        self._noise = np.random.RandomState(0)

    def reseed(self, key: int) -> None:
        self._noise.seed(divmod(key, 2**32))

    def first_generation(self, founders: Sequence[Genome]) -> Generation:
        centre = np.zeros(len(self.feature_set.genes))
        if founders:
            centre = self._normalised(np.mean([each.genes for each in founders], axis=0))
        settings, size = self.campaign.cma, self.campaign.population
        wider = (settings.placement_sigma / settings.sigma) ** 2
        shape = np.diag(np.where(self.feature_set.logarithmic, wider, 1.0))
        search = cma.Strategy(centre, settings.sigma, lambda_=size, cmatrix=shape)
        return self._sampled(search, Origin(MUTATION if founders else RANDOM))

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        memory = generation.memory
        if not all(np.isfinite(each).all() for each in memory.values()):
            return self.first_generation([])  # a format 1 checkpoint can hold a search that blew up
        search = _restored(memory, len(ranking.order))
        spread = _spread(search)
        samples = [_Sample(memory["samples"][member]) for member in ranking.order]
        for place, sample in enumerate(samples):
            sample.fitness = -place
        with np.errstate(over="ignore", invalid="ignore"):  # both are mended below
            search.update(samples)
        search.centroid = self._normalised(search.centroid)
        # Where all play alike there is no slope to follow, so the search looks farther.
        spread = 2 * spread if np.ptp(ranking.fitness) == 0 else _spread(search)
        # The spread is held above a floor, so that noise cannot collapse the search.
        spread = np.clip(spread, self.campaign.cma.min_sigma, MAX_SIGMA)
        search.sigma = spread / np.sqrt(np.diag(search.C).mean())
        origin = Origin(f"{CROSSOVER}+{MUTATION}", tuple(ranking.order[: search.mu]))
        return self._sampled(_restored(_remembered(search), search.lambda_), origin)

    def best(self, generation: Generation, ranking: Ranking, following: Generation) -> Genome:
        """The new centre averages out the luck of the best samples, and usually beats them."""
        return self.genome(following.memory["centroid"])

    def _sampled(self, search: Any, origin: Origin) -> Generation:
        noise = self._noise.standard_normal((search.lambda_, search.dim))
        steps = search.sigma * noise @ search.BD.T
        # Growing all weights together changes nothing, so that direction is taken out of each step.
        # A lone weight keeps it, or its sign could never change.
        outward = search.centroid * ~self.feature_set.logarithmic
        if (
            self.feature_set.choice == "best"
            and outward.any()
            and (~self.feature_set.logarithmic).sum() > 1
        ):
            steps -= np.outer(steps @ outward, outward) / (outward @ outward)
        samples = search.centroid + steps
        population = [self.genome(sample) for sample in samples]
        memory = _remembered(search) | {"samples": samples}
        return Generation(population, memory, [origin] * len(population))

    def _normalised(self, weights: Doubles) -> Doubles:
        return normalised(self.feature_set, weights, self.campaign.placement_limit)


def _remembered(search: Any) -> dict[str, Doubles]:
    return {name: np.array(getattr(search, name), float) for name in REMEMBERED}


def _restored(memory: dict[str, Doubles], size: int) -> Any:
    """Rebuilds the search, with its scale moved into `sigma` and no direction left flat."""
    scale = np.sqrt(np.diag(memory["C"]).mean())
    shape = memory["C"] / scale**2
    variances, axes = np.linalg.eigh(shape)
    if variances.min() < LEAST_VARIANCE:
        shape = (axes * np.maximum(variances, LEAST_VARIANCE)) @ axes.T
    sigma = float(memory["sigma"] * scale)
    search = cma.Strategy(memory["centroid"], sigma, lambda_=size, cmatrix=shape)
    search.pc, search.ps = memory["pc"] / scale, memory["ps"]
    search.update_count = int(memory["update_count"])
    return search


def _spread(search: Any) -> float:
    return search.sigma * np.sqrt(np.diag(search.C).mean())
