"""Breeding counters: players that are judged against one target alone."""

from collections.abc import Sequence

from evaluator.interface.contestant import Contestant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import Strategy
from evolver.arena.arena import Arena
from evolver.coach.fitness import Judge
from evolver.coach.methods.ga import Ga
from evolver.coach.methods.method import Generation
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import Campaign, FeatureSearch, GaSettings
from fleetgames.battleship.belief.settings import BeliefSettings

# A counter need not be safe itself, so it may hide and expect as one-sidedly as it likes.
COUNTERS_PLACEMENT_LIMIT = 8.0


class CounterBreeder:
    def __init__(self, campaign: Campaign, population: int, belief: BeliefSettings) -> None:
        """The counters have the campaign's features and games, and luck of their own."""
        sigma = campaign.exploiters.mutation_sigma or campaign.ga.mutation_sigma
        changes = {
            "population": max(population, 2),
            "seed": derive(campaign.seed, Purpose.EXPLOITERS),
            "placement_limit": max(campaign.placement_limit, COUNTERS_PLACEMENT_LIMIT),
            "memory_only": False,
            "feature_search": FeatureSearch(),
            "ga": GaSettings(mutation_sigma=sigma, min_diversity=0),
        }
        self._method = Ga(campaign.for_exploiters().model_copy(update=changes), belief)

    def founded(self, founders: Sequence[Strategy], number: int) -> Generation:
        """Variations of the founders, or with none, random players."""
        method = self._method
        method.reseed(derive(method.campaign.seed, Purpose.BREEDING, number, 0))
        return method.first_generation([adopted(each, method.feature_set) for each in founders])

    def advance(
        self, counters: Generation, target: Contestant, arena: Arena, number: int
    ) -> tuple[Generation, Strategy]:
        """The next generation, and the best of this one."""
        method = self._method
        ranking = Judge(method.campaign, arena, number, [target]).rank(counters.population)
        method.reseed(derive(method.campaign.seed, Purpose.BREEDING, number))
        following = method.next_generation(counters, ranking)
        return following, method.best(counters, ranking, following)
