"""The genetic algorithm, on DEAP's operators."""

import logging
from collections.abc import Sequence

from deap import base

from evaluator.players.strategy import Strategy
from evolver.coach.judge import Ranking
from evolver.coach.methods.feature_search import rebuilt, with_changed_features
from evolver.coach.methods.method import Generation, Method
from evolver.coach.methods.weights import diversity, side_by_side

SCATTER = 0.7
CROSSOVERS: dict[str, tuple[str, dict[str, float]]] = {
    "uniform": ("cxUniform", {"indpb": 0.5}),
    "two_point": ("cxTwoPoint", {}),
    "blend": ("cxBlend", {"alpha": 0.25}),
}

log = logging.getLogger("fleetcoach")


class _Fitness(base.Fitness):  # type: ignore[misc]
    weights = (1.0,)


class _Contender:
    """Selection sees places counted up from 1, which no noise, sign or NaN can upset."""

    def __init__(self, strategy: Strategy, height: int) -> None:
        self.strategy, self.fitness = strategy, _Fitness((height,))


class Ga(Method):
    def first_generation(self, founders: Sequence[Strategy]) -> Generation:
        return Generation(self.founded(founders, self._mutated))

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        ranked = [generation.population[member] for member in ranking.order]
        elite = ranked[: min(self.campaign.ga.elite, len(ranked) - 1)]
        parents = self._parents(ranked, 2 * (len(ranked) - len(elite)))
        couples = zip(parents[::2], parents[1::2], strict=True)
        children = [self._mutated(self._crossed(*couple)) for couple in couples]
        if diversity(elite + children) < self.campaign.ga.min_diversity:
            log.info("Diversity has collapsed, so half of the children are scattered.")
            half = len(children) // 2
            children[half:] = [self.mutated(child, 1.0, SCATTER) for child in children[half:]]
        return Generation(elite + children)

    def _parents(self, ranked: Sequence[Strategy], count: int) -> list[Strategy]:
        settings, tools = self.campaign.ga, self.operators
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
        if self.dice.random() >= settings.crossover_rate:
            return mother
        slots, genes = side_by_side([mother, father])
        if len(slots) < 2:
            return mother
        operator, arguments = CROSSOVERS[settings.crossover]
        # As lists: DEAP swaps in place, and swapping slices of NumPy arrays loses genes.
        child, _ = getattr(self.operators, operator)(*genes.tolist(), **arguments)
        if not self.campaign.feature_search.rate:
            return mother.with_weights(child)
        inherited = {slot: weight for slot, weight in zip(slots, child, strict=True) if weight}
        return rebuilt(mother, inherited)

    def _mutated(self, parent: Strategy) -> Strategy:
        settings, rate = self.campaign.ga, self.campaign.feature_search.rate
        if rate and self.dice.random() < rate:
            parent = with_changed_features(parent, self.campaign.mode, self.dice)
        return self.mutated(parent, settings.mutation_rate, settings.mutation_sigma)
