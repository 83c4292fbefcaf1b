"""The genetic algorithm, on DEAP's operators."""

import random
from collections.abc import Sequence
from functools import partial

from deap import base, tools

from evaluator.strategy import Strategy
from evolver.coach.judge import Ranking
from evolver.coach.method import Brood, Method

CROSSOVERS = {
    "uniform": partial(tools.cxUniform, indpb=0.5),
    "two_point": tools.cxTwoPoint,
    "blend": partial(tools.cxBlend, alpha=0.25),
}


class _Fitness(base.Fitness):  # type: ignore[misc]
    weights = (1.0,)


class _Contender:
    """Selection sees places counted up from 1, which no noise, sign or NaN can upset."""

    def __init__(self, strategy: Strategy, height: int) -> None:
        self.strategy, self.fitness = strategy, _Fitness((height,))


class Ga(Method):
    def first_brood(self, founders: Sequence[Strategy]) -> Brood:
        return Brood(self.founded(founders, self._mutated))

    def next_brood(self, brood: Brood, ranking: Ranking) -> Brood:
        ranked = [brood.population[member] for member in ranking.order]
        elite = ranked[: min(self.campaign.ga.elite, len(ranked) - 1)]
        parents = self._parents(ranked, 2 * (len(ranked) - len(elite)))
        couples = zip(parents[::2], parents[1::2], strict=True)
        return Brood(elite + [self._mutated(self._crossed(*couple)) for couple in couples])

    def _parents(self, ranked: Sequence[Strategy], count: int) -> list[Strategy]:
        settings = self.campaign.ga
        contenders = [_Contender(each, len(ranked) - place) for place, each in enumerate(ranked)]
        if settings.selection == "tournament":
            chosen = tools.selTournament(contenders, count, settings.tournament_size)
        elif settings.selection == "roulette":
            chosen = tools.selRoulette(contenders, count)
        else:
            chosen = tools.selRandom(tools.selBest(contenders, max(len(ranked) // 4, 2)), count)
        return [contender.strategy for contender in chosen]

    def _crossed(self, mother: Strategy, father: Strategy) -> Strategy:
        settings = self.campaign.ga
        if random.random() >= settings.crossover_rate or len(mother.weights) < 2:
            return mother
        # Fresh lists: DEAP swaps in place, and swapping slices of NumPy arrays loses genes.
        child, _ = CROSSOVERS[settings.crossover](list(mother.weights), list(father.weights))
        return Strategy.of(mother.feature_set, child)

    def _mutated(self, parent: Strategy) -> Strategy:
        settings = self.campaign.ga
        return self.mutated(parent, settings.mutation_rate, settings.mutation_sigma)
