"""Finding the search method that a campaign asks for."""

from evaluator.players.genome import BuiltIn
from evolver.coach.methods.bubble import BubbleSort
from evolver.coach.methods.cma import Cma
from evolver.coach.methods.ga import Ga
from evolver.coach.methods.method import Method
from evolver.coach.settings import Campaign

METHODS: dict[str, type[Method]] = {"ga": Ga, "cma": Cma, "seawars": BubbleSort}


def method_for(campaign: Campaign, template: BuiltIn) -> Method:
    if campaign.method == "es":
        from evolver.coach.methods.es import EvolutionStrategy  # this is slow to import, for SciPy

        return EvolutionStrategy(campaign, template)
    return METHODS[str(campaign.method)](campaign, template)
