"""A user's own operators for `ga`, which are called as DEAP's are."""

import math
import random
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from deap import base

from evolver.coach.settings import Campaign
from fleetcore.errors import BadInputError, quote

OWN = "python"  # stands in the settings for a function, which no file can hold
OPERATORS = ("selection", "crossover", "mutation")

Operators = Mapping[str, Callable[..., Any]]

_global_rng = threading.Lock()


class _Fitness(base.Fitness):  # type: ignore[misc]
    weights = (1.0,)


class Individual(list[float]):
    """A list of weights, with the attributes that DEAP's operators look for.

    Its `fitness` is its place in the ranking, counted up from 1 for the worst. Its `strategy` is
    DEAP's name for a step size for each weight, which the evolution-strategy operators adapt.
    """

    def __init__(self, weights: Iterable[float], steps: Iterable[float], height: int = 0) -> None:
        super().__init__(weights)
        self.strategy = list(steps)
        self.fitness = _Fitness((height,) if height else ())
        self.height = height  # this is also how a selected individual is known again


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
    with _global_rng:
        before = random.getstate(), np.random.get_state()
        random.seed(key)
        np.random.seed(key % 2**32)
        try:
            yield
        finally:
            random.setstate(before[0])
            np.random.set_state(before[1])


def selected(function: Callable[..., Any], among: list[Individual], count: int) -> list[Individual]:
    """If it returns fewer than were asked for, as `selBest` may, they are used in turn."""
    chosen = function(among, count)
    if not (
        isinstance(chosen, Sequence) and chosen and all(isinstance(c, Individual) for c in chosen)
    ):
        raise BadInputError(
            f"ga.selection must return some of its individuals, not {quote(chosen)}."
        )
    return [chosen[number % len(chosen)] for number in range(count)]


def child_by(
    name: str, function: Callable[..., Any], parents: Sequence[Individual], limit: float
) -> Individual:
    """The operator gets copies of the parents, within its own bounds or else within the limit."""
    size, bounds = len(parents[0]), getattr(function, "keywords", {})
    reach = math.ceil(max(math.sqrt(size), limit))  # no normalised weight is larger
    low, up = bounds.get("low", -reach), bounds.get("up", reach)
    try:
        copies = [Individual(np.clip(each, low, up).tolist(), each.strategy) for each in parents]
        returned = function(*copies)
    except (ArithmeticError, TypeError, ValueError, LookupError, AttributeError) as error:
        raise BadInputError(
            f"ga.{name} raised {type(error).__name__}: {error}. Its individuals are lists of "
            f"{size} weights from {-reach} to {reach}, so a bounded operator needs that range."
        ) from error
    try:
        child = np.array(returned[0], float)
    except (TypeError, ValueError, LookupError):
        child = np.empty(0)
    if child.shape != (size,) or not np.isfinite(child).all():
        raise BadInputError(
            f"ga.{name} must return a tuple of individuals, each of {size} finite numbers from "
            f"{-reach} to {reach}, not {quote(returned)}."
        )
    return Individual(child.tolist(), getattr(returned[0], "strategy", copies[0].strategy))
