"""Joining the functions that compute measures, so that a player pays only for those it uses.

    @computes(M.edge)
    def measure_edges(state: State, policy: Policy) -> None: ...

`in_order(hunting, covers)` is one function that runs all those of the given modules, from the top.
"""

from collections.abc import Callable
from functools import reduce
from types import ModuleType
from typing import Any

import numpy as np

from evaluator.scoring.measures import Measure
from evaluator.scoring.records import Policy, bits_of
from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import likely, on_demand

Step = Callable[[Any, Policy], None]
_COMPUTED: dict[Step, np.uint64] = {}  # a bit for each measure


def computes(*measures: Measure) -> Callable[[Step], Step]:
    """Marks the function that computes these measures. With no measures, it always runs.

    The list must include the measures of any later step that needs this one.
    """

    def register(step: Step) -> Step:
        _COMPUTED[step] = bits_of(measures)
        if not measures:
            return inline(step)
        rare = all(each.costly or each.of_memory for each in measures)
        return on_demand(step) if rare else likely(step)

    return register


def in_order(*families: ModuleType) -> Step:
    steps = (step for each in families for step in _COMPUTED if step.__module__ == each.__name__)
    first: Step = _nothing
    return reduce(_followed_by, steps, first)


@inline
def _nothing(state: Any, policy: Policy) -> None:
    pass


def _followed_by(earlier: Step, step: Step) -> Step:
    needed_for = _COMPUTED[step]

    def both(state: Any, policy: Policy) -> None:
        earlier(state, policy)
        if not needed_for or policy.used & needed_for:
            step(state, policy)

    return inline(both)
