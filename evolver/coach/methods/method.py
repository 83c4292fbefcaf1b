"""What a search method offers the coach."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import numpy as np

from evaluator.players.genome import BuiltIn, Genome
from evolver.arena.arena import Arena
from evolver.coach.budget import ROUND
from evolver.coach.fitness import FitnessEvaluator, Ranking
from evolver.coach.methods.operators import operators_drawing_from
from evolver.coach.methods.own_operators import Operators
from evolver.coach.methods.weights import adopted, normalised
from evolver.coach.settings import Campaign
from fleetcore.compiler.records import Doubles

RANDOM, FOUNDER, COPY, MUTATION, CROSSOVER = "random", "founder", "copy", "mutation", "crossover"


class Origin(NamedTuple):
    """How one member was made."""

    made_by: str
    # Places in the generation before. Those past its end are places in the member's own.
    parents: tuple[int, ...] = ()


@dataclass(frozen=True)
class Generation:
    """A generation that is ready to be evaluated, and whatever else its method remembers."""

    population: list[Genome]
    memory: dict[str, Doubles] = field(default_factory=dict)
    origins: list[Origin] = field(default_factory=list)
    grown: dict[str, str] = field(default_factory=dict)  # the operator behind each new feature


class Method(ABC):
    """A checkpoint needs only the `Generation`, because the coach reseeds the method for each."""

    def __init__(self, campaign: Campaign, template: BuiltIn | None = None) -> None:
        """Every genome plays inside the wrappers that `template` has, such as a memory."""
        self.campaign, self.feature_set, self._template = campaign, campaign.feature_set(), template
        self.evolving = self.feature_set.of_memory | (not campaign.memory_only)
        self.own_operators: Operators = {}
        self.arena: Arena | None = None  # the coach sets this
        self.round = ROUND  # the generations between two changes of the features
        self.rng = Random(0)
        self.operators = operators_drawing_from(self.rng)

    def reseed(self, key: int) -> None:
        self.rng.seed(key)

    @abstractmethod
    def first_generation(self, founders: Sequence[Genome]) -> Generation: ...

    @abstractmethod
    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation: ...

    def effort(self, generation: Generation) -> float:
        """Returns the share of its allowance of games that this generation needs."""
        return 1.0

    def rank(self, generation: Generation, evaluator: FitnessEvaluator) -> Ranking:
        return evaluator.rank(list(map(self.player, generation.population)))

    def best(self, generation: Generation, ranking: Ranking, following: Generation) -> Genome:
        """Returns the genome that represents this generation."""
        return generation.population[ranking.order[0]]

    def player(self, genome: Genome) -> BuiltIn:
        return self._template.with_core(genome) if self._template else genome

    def genome(self, weights: Iterable[float]) -> Genome:
        features, limit = self.feature_set, self.campaign.placement_limit
        if self.campaign.memory_only:  # the other weights set the scale, and must stay as they are
            vector = np.fromiter(weights, float)
            kept = np.where(self.evolving, vector.clip(-limit, limit), vector)
            return Genome.of(features, kept)
        return Genome.of(features, normalised(features, weights, limit))

    def founded(self, founders: Sequence[Genome], vary: Callable[[Genome], Genome]) -> Generation:
        """Returns the founders and mutants of them, or random genomes if there are none."""
        size, kin = self.campaign.population, [self.genome(each.genes) for each in founders]
        if not kin:
            return Generation(self.random_genomes(), origins=[Origin(RANDOM)] * size)
        picks = [(at := self.rng.choice(range(len(kin))), vary(kin[at])) for _ in range(size)]
        origins = [Origin(FOUNDER)] * len(kin) + [Origin(MUTATION, (size + at,)) for at, _ in picks]
        return Generation([*kin, *(mutant for _, mutant in picks)][:size], origins=origins[:size])

    def random_genomes(self) -> list[Genome]:
        size, genes = self.campaign.population, self.feature_set.genes
        return [self.genome(self.rng.gauss(0, 1) for _ in genes) for _ in range(size)]

    def adopted(self, founder: Genome) -> Genome:
        return adopted(founder, self.feature_set)

    def mutated(self, parent: Genome, rate: float, sigma: float) -> Genome:
        (genes,) = self.operators.mutGaussian(list(parent.genes), 0.0, sigma, rate)
        return self.varied(parent, genes)

    def varied(self, parent: Genome, genes: Any) -> Genome:
        if self.campaign.memory_only:
            genes = np.where(self.evolving, genes, parent.genes)
        return self.genome(genes)
