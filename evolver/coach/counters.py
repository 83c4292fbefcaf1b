"""Breeding counters: players that are evolved against one target alone."""

from collections.abc import Sequence

from evaluator.interface.contestant import Contestant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import BuiltIn, Genome
from evolver.arena.arena import Arena
from evolver.coach.budget import ROUND
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.method_table import method_for
from evolver.coach.methods.method import Generation
from evolver.coach.settings import Campaign, GaSettings

# A counter need not be safe itself, so its softmax weights may be more extreme.
COUNTERS_PLACEMENT_LIMIT = 8.0


class CounterBreeder:
    def __init__(
        self, campaign: Campaign, template: BuiltIn, arena: Arena, round: int = ROUND
    ) -> None:
        """The counters have the campaign's features and population, but their own seed."""
        changes = {
            "seed": derive(campaign.seed, Purpose.EXPLOITERS),
            "placement_limit": max(campaign.placement_limit, COUNTERS_PLACEMENT_LIMIT),
            "memory_only": False,
            "method": "es" if campaign.method == "es" else "ga",
            "ga": GaSettings(),
        }
        self._method = method_for(campaign.for_exploiters().model_copy(update=changes), template)
        self._method.arena = self._arena = arena
        self._method.round = round

    def founded(self, founders: Sequence[Genome], number: int) -> Generation:
        """Returns a population of the founders, or of random players if there are none."""
        method = self._method
        method.reseed(derive(method.campaign.seed, Purpose.BREEDING, number, 0))
        return method.first_generation(list(map(method.adopted, founders)))

    def advance(
        self, counters: Generation, target: Contestant, games: int, number: int
    ) -> tuple[Generation, BuiltIn]:
        """Plays about `games` games. Returns the next generation, and the best of this one."""
        method, each = self._method, games // len(counters.population)
        ranking = method.rank(
            counters, FitnessEvaluator(method.campaign, self._arena, number, [target], each)
        )
        method.reseed(derive(method.campaign.seed, Purpose.BREEDING, number))
        following = method.next_generation(counters, ranking)
        return following, method.player(method.best(counters, ranking, following))
