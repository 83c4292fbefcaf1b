"""What a search method offers the coach."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import numpy as np

from evaluator.players.feature_set import FeatureSet
from evaluator.players.genome import Strategy
from evolver.coach.fitness import Judge, Ranking
from evolver.coach.methods.operators import operators_drawing_from
from evolver.coach.methods.own_operators import Operators
from evolver.coach.methods.weights import normalised
from evolver.coach.settings import Campaign
from fleetcore.compiler.records import Doubles
from fleetgames.battleship.belief.settings import DEFAULT_BELIEF, BeliefSettings


@dataclass(frozen=True)
class Generation:
    """A generation that is ready to be judged, and whatever else its method remembers."""

    population: list[Strategy]
    memory: dict[str, Doubles] = field(default_factory=dict)


class Method(ABC):
    """A `Generation` is all that a checkpoint needs, since the coach reseeds a method for each."""

    def __init__(self, campaign: Campaign, belief: BeliefSettings = DEFAULT_BELIEF) -> None:
        self.campaign, self.feature_set, self.belief = campaign, campaign.feature_set(), belief
        self.evolving = self.feature_set.of_memory | (not campaign.memory_only)
        self.own_operators: Operators = {}
        self.dice = Random(0)
        self.operators = operators_drawing_from(self.dice)

    def reseed(self, key: int) -> None:
        self.dice.seed(key)

    @abstractmethod
    def first_generation(self, founders: Sequence[Strategy]) -> Generation: ...

    @abstractmethod
    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation: ...

    def rank(self, generation: Generation, judge: Judge) -> Ranking:
        return judge.rank(generation.population)

    def best(self, generation: Generation, ranking: Ranking, following: Generation) -> Strategy:
        """The player that stands for this generation."""
        return generation.population[ranking.order[0]]

    def strategy(self, weights: Iterable[float], features: FeatureSet | None = None) -> Strategy:
        features = features or self.feature_set
        limit = self.campaign.placement_limit
        if self.campaign.memory_only:  # the other weights set the scale, and must stay as they are
            vector = np.fromiter(weights, float)
            kept = np.where(self.evolving, vector.clip(-limit, limit), vector)
            return Strategy.of(features, kept, self.belief)
        return Strategy.of(features, normalised(features, weights, limit), self.belief)

    def founded(
        self, founders: Sequence[Strategy], vary: Callable[[Strategy], Strategy]
    ) -> list[Strategy]:
        """The founders and variations of them, or with none, random players."""
        size, slots = self.campaign.population, self.feature_set.slots
        if not founders:
            return [self.strategy(self.dice.gauss(0, 1) for _ in slots) for _ in range(size)]
        kin = [self.strategy(each.weights) for each in founders]
        return [*kin, *(vary(self.dice.choice(kin)) for _ in range(size))][:size]

    def mutated(self, parent: Strategy, rate: float, sigma: float) -> Strategy:
        (genes,) = self.operators.mutGaussian(list(parent.weights), 0.0, sigma, rate)
        return self.varied(parent, genes)

    def varied(self, parent: Strategy, genes: Any) -> Strategy:
        if self.campaign.memory_only:
            genes = np.where(self.evolving, genes, parent.weights)
        return self.strategy(genes, parent.feature_set)
