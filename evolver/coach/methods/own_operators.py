"""A user's own operators for `ga`, called as DEAP's are."""

import random
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from deap import base

from evaluator.players.strategy import Strategy
from evolver.coach.settings import Campaign
from fleetcore.errors import BadInputError, quote

OWN = "python"  # stands in the settings for a function, which no file can hold
OPERATORS = ("selection", "crossover", "mutation")
Operators = Mapping[str, Callable[..., Any]]

_global_dice = threading.Lock()


class _Fitness(base.Fitness):  # type: ignore[misc]
    weights = (1.0,)


class Individual(list[float]):
    """Its fitness is its place counted up from 1, which no noise, sign or NaN can upset."""

    def __init__(self, strategy: Strategy, height: int = 0) -> None:
        super().__init__(strategy.weights)
        self.strategy, self.fitness = strategy, _Fitness((height,) if height else ())


def check_operators(campaign: Campaign, operators: Operators) -> None:
    if operators and (campaign.method != "ga" or campaign.feature_search.rate):
        raise BadInputError(
            "operators of your own need `method: ga`, and features that do not evolve."
        )
    for name in OPERATORS:
        if getattr(campaign.ga, name) == OWN and name not in operators:
            raise BadInputError(
                f"ga.{name} is a Python function, which a campaign folder does not hold. Give it "
                "again, in the `overrides` of `fleetcoach.evolve`."
            )


@contextmanager
def seeded_globally(key: int) -> Iterator[None]:
    """DEAP's operators draw from the global generators, whose states the caller gets back."""
    with _global_dice:
        before = random.getstate(), np.random.get_state()
        random.seed(key)
        np.random.seed(key % 2**32)
        try:
            yield
        finally:
            random.setstate(before[0])
            np.random.set_state(before[1])


def selected(function: Callable[..., Any], among: list[Individual], count: int) -> list[Individual]:
    """One that gives fewer than were asked for, as `selBest` may, has them used in turn."""
    chosen = function(among, count)
    if not (
        isinstance(chosen, Sequence) and chosen and all(isinstance(c, Individual) for c in chosen)
    ):
        raise BadInputError(
            f"ga.selection must return some of its individuals, not {quote(chosen)}."
        )
    return [chosen[number % len(chosen)] for number in range(count)]


def child_by(name: str, function: Callable[..., Any], *parents: Strategy) -> list[float]:
    returned = function(*map(Individual, parents))
    size = len(parents[0].weights)
    try:
        child = np.array(returned[0], float)
    except (TypeError, ValueError, LookupError):
        child = np.empty(0)
    if child.shape != (size,) or not np.isfinite(child).all():
        raise BadInputError(
            f"ga.{name} must return a tuple of individuals, each of {size} finite numbers, "
            f"not {quote(returned)}."
        )
    return child.tolist()
