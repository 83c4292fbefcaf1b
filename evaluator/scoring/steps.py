"""Joining the functions that compute measures, so that a player pays only for those it uses.

    @computes(M.ship_chance)
    def measure_chances(state: State, policy: Policy) -> None: ...

`in_order(hunting, covers)` is one function that runs all those of the given modules, from the top.
"""

from collections.abc import Callable
from functools import reduce
from types import ModuleType
from typing import Any

from evaluator.scoring.measures import Measure
from evaluator.scoring.scorer import Policy
from fleetcore.compiler.jit import inline, only_with

Step = Callable[[Any, Policy], None]
_COMPUTED: dict[Step, tuple[int, ...]] = {}


def computes(*measures: Measure) -> Callable[[Step], Step]:
    """Also list the measures of any later step that needs this one. With none, it always runs."""

    def register(step: Step) -> Step:
        _COMPUTED[step] = tuple(map(int, measures))
        return only_with("solvers", step) if any(m.costly for m in measures) else inline(step)

    return register


def in_order(*families: ModuleType) -> Step:
    steps = (step for each in families for step in _COMPUTED if step.__module__ == each.__name__)
    return reduce(_both, map(_if_used, steps))


def _if_used(step: Step) -> Step:
    measures = _COMPUTED[step]

    def guarded(state: Any, policy: Policy) -> None:
        used = 0
        for measure in measures:
            used |= policy.uses[measure]
        if used:
            step(state, policy)

    return inline(guarded) if measures else step


def _both(first: Step, second: Step) -> Step:
    def both(state: Any, policy: Policy) -> None:
        first(state, policy)
        second(state, policy)

    return inline(both)
