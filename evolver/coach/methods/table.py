"""The methods, by the names that a campaign gives them."""

from evolver.coach.methods.bubble import BubbleSort
from evolver.coach.methods.cma import Cma
from evolver.coach.methods.ga import Ga
from evolver.coach.methods.method import Method

METHODS: dict[str, type[Method]] = {"ga": Ga, "cma": Cma, "seawars": BubbleSort}
