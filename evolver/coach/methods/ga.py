"""The genetic algorithm, on DEAP's operators."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import numpy as np

from evaluator.players.genome import Genome
from evolver.coach.fitness import Ranking
from evolver.coach.methods.method import COPY, CROSSOVER, MUTATION, Generation, Method, Origin
from evolver.coach.methods.own_operators import OWN, Individual, child_by, seeded_globally, selected
from evolver.coach.methods.weights import side_by_side
from fleetcore.compiler.records import Doubles

SMOOTHING = 0.6  # the share of a generation's best that is the last one's
AVERAGE = "average"
CROSSOVERS: dict[str, tuple[str, dict[str, float]]] = {
    "uniform": ("cxUniform", {"indpb": 0.5}),
    "two_point": ("cxTwoPoint", {}),
    "blend": ("cxBlend", {"alpha": 0.25}),
}


class Offspring(NamedTuple):
    genome: Genome
    steps: list[float]  # a step size for each weight, which only a user's own operators change

    def individual(self, height: int = 0) -> Individual:
        return Individual(self.genome.genes, self.steps, height)


class Ga(Method):
    def first_generation(self, founders: Sequence[Genome]) -> Generation:
        steps = self._first_steps()
        with self._own_rng():
            return self.founded(founders, lambda each: self._mutated(each, steps)[0])

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        with self._own_rng():
            return self._bred(generation, ranking)

    def _own_rng(self) -> AbstractContextManager[None]:
        return seeded_globally(self.rng.getrandbits(64)) if self.own_operators else nullcontext()

    def _first_steps(self) -> list[float]:
        return [self.campaign.ga.mutation_sigma] * len(self.feature_set.genes)

    def _bred(self, generation: Generation, ranking: Ranking) -> Generation:
        stored = generation.memory.get("steps", [self._first_steps()] * len(ranking.order))
        members = [Offspring(generation.population[at], list(stored[at])) for at in ranking.order]
        ranked = [member.genome for member in members]
        elite = members[: min(self.campaign.ga.elite, len(ranked) - 1)]
        each = self.campaign.ga.parents if self.campaign.ga.crossover == AVERAGE else 2
        ranks = self._parents(members, each * (len(ranked) - len(elite)))
        memory = self._remembered(generation, ranked)
        children, origins = [], [Origin(COPY, (at,)) for at in ranking.order[: len(elite)]]
        for first in range(0, len(ranks), each):
            is_crossed = self.rng.random() < self.campaign.ga.crossover_rate
            family = ranks[first : first + (each if is_crossed else 1)]
            parents = [members[rank] for rank in family]
            crossed = self._crossed(parents) if is_crossed else parents[0]
            children.append(self._mutated(*crossed))
            is_mutated = children[-1].genome.genes != crossed.genome.genes
            made_by = "+".join([CROSSOVER] * is_crossed + [MUTATION] * is_mutated) or COPY
            origins.append(Origin(made_by, tuple(ranking.order[rank] for rank in family)))
        population = [member.genome for member in elite + children]
        if self.own_operators:
            memory["steps"] = np.array([member.steps for member in elite + children])
        return Generation(population, memory, origins)

    def best(self, generation: Generation, ranking: Ranking, following: Generation) -> Genome:
        """An average of the leaders cancels their noise, and usually beats every one of them."""
        if "best" in following.memory:
            return self.genome(following.memory["best"])
        return super().best(generation, ranking, following)

    def _remembered(self, generation: Generation, ranked: list[Genome]) -> dict[str, Doubles]:
        settings = self.campaign.ga
        if settings.crossover != AVERAGE:
            return {}
        leaders = side_by_side(ranked[: len(ranked) // 2])[1]
        weights = np.log((len(leaders) + 0.5) / np.arange(1, len(leaders) + 1))
        # Summed row by row, since a matrix product would depend on the processor.
        average = (leaders * weights[:, None]).sum(axis=0) / weights.sum()
        before = generation.memory.get("best", average)
        return {"best": SMOOTHING * before + (1 - SMOOTHING) * average}

    def _parents(self, ranked: Sequence[Offspring], count: int) -> list[int]:
        """Returns their ranks."""
        settings, tools = self.campaign.ga, self.operators
        contenders = [each.individual(len(ranked) - place) for place, each in enumerate(ranked)]
        if settings.selection == OWN:
            chosen = selected(self.own_operators["selection"], contenders, count)
        elif settings.selection == "tournament":
            chosen = tools.selTournament(contenders, count, settings.tournament_size)
        elif settings.selection == "roulette":
            chosen = tools.selRoulette(contenders, count)
        else:
            chosen = tools.selRandom(tools.selBest(contenders, max(len(ranked) // 4, 2)), count)
        return [len(ranked) - contender.height for contender in chosen]

    def _crossed(self, family: Sequence[Offspring]) -> Offspring:
        settings, mother = self.campaign.ga, family[0]
        if settings.crossover == OWN:
            child = self._by_own("crossover", family)
            return Offspring(mother.genome.with_genes(child), child.strategy)
        return Offspring(self._recombined([each.genome for each in family]), mother.steps)

    def _by_own(self, name: str, parents: Sequence[Offspring]) -> Individual:
        individuals = [each.individual() for each in parents]
        return child_by(name, self.own_operators[name], individuals, self.campaign.placement_limit)

    def _recombined(self, family: Sequence[Genome]) -> Genome:
        settings, mother = self.campaign.ga, family[0]
        slots, genes = side_by_side(family)
        if settings.crossover == AVERAGE:
            # Each gene is averaged over the parents in which it is not 0.
            return mother.with_genes(genes.sum(axis=0) / np.maximum((genes != 0).sum(axis=0), 1))
        if len(slots) < 2:
            return mother
        operator, arguments = CROSSOVERS[settings.crossover]
        # As lists: DEAP swaps in place, and swapping slices of NumPy arrays loses genes.
        child, _ = getattr(self.operators, operator)(*genes.tolist(), **arguments)
        return mother.with_genes(child)

    def _mutated(self, parent: Genome, steps: list[float]) -> Offspring:
        settings = self.campaign.ga
        if "mutation" in self.own_operators:
            child = self._by_own("mutation", [Offspring(parent, steps)])
            return Offspring(self.varied(parent, child), child.strategy)
        return Offspring(
            self.mutated(parent, settings.mutation_rate, settings.mutation_sigma), steps
        )
