"""Breeding counters: players that are evolved against one target alone."""

from collections.abc import Sequence

from evaluator.interface.contestant import Contestant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import BuiltIn, Genome
from evolver.arena.arena import Arena
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.methods.ga import Ga
from evolver.coach.methods.method import Generation
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import Campaign, FeatureSearch, GaSettings

# A counter need not be safe itself, so its softmax weights may be more extreme.
COUNTERS_PLACEMENT_LIMIT = 8.0


class CounterBreeder:
    def __init__(self, campaign: Campaign, population: int, template: BuiltIn) -> None:
        """The counters have the campaign's features and games, but their own seed."""
        sigma = campaign.exploiters.mutation_sigma or campaign.ga.mutation_sigma
        changes = {
            "population": max(population, 2),
            "seed": derive(campaign.seed, Purpose.EXPLOITERS),
            "placement_limit": max(campaign.placement_limit, COUNTERS_PLACEMENT_LIMIT),
            "memory_only": False,
            "feature_search": FeatureSearch(),
            "ga": GaSettings(mutation_sigma=sigma, min_diversity=0),
        }
        self._method = Ga(campaign.for_exploiters().model_copy(update=changes), template)

    def founded(self, founders: Sequence[Genome], number: int) -> Generation:
        """Returns mutants of the founders, or random players if there are none."""
        method = self._method
        method.reseed(derive(method.campaign.seed, Purpose.BREEDING, number, 0))
        return method.first_generation([adopted(each, method.feature_set) for each in founders])

    def advance(
        self, counters: Generation, target: Contestant, arena: Arena, number: int
    ) -> tuple[Generation, BuiltIn]:
        """Returns the next generation, and the best of this one."""
        method = self._method
        ranking = method.rank(counters, FitnessEvaluator(method.campaign, arena, number, [target]))
        method.reseed(derive(method.campaign.seed, Purpose.BREEDING, number))
        following = method.next_generation(counters, ranking)
        return following, method.player(method.best(counters, ranking, following))
