"""DEAP's operators, drawing from one campaign's own generator."""

from random import Random
from types import FunctionType, SimpleNamespace

from deap.tools import crossover, mutation, selection


def operators_drawing_from(rng: Random) -> SimpleNamespace:
    """DEAP calls the global `random`, which any other thread may draw from or seed.

    These are the same functions, in a copy of their modules' names where `random` is `rng`.
    """
    operators = {}
    for module in (crossover, mutation, selection):
        names = vars(module) | {"random": rng}
        for name in module.__all__:
            original = names[name]
            names[name] = FunctionType(original.__code__, names, name, original.__defaults__)
            operators[name] = names[name]
    return SimpleNamespace(**operators)
