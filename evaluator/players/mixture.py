"""A mixture: several tables of weights, of which the seat's seed draws one for each game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.players.genome import Strategy
from evaluator.scoring.scorer import Policy

MAX_TABLES = 20


@dataclass(frozen=True)
class Mixture(Strategy):
    """Its own features and weights are its first table's, which has the largest share."""

    parts: tuple[tuple[float, Strategy], ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return Mixture, (self.feature_set, self.weights, self.belief, self.parts)

    @cached_property
    def tables(self) -> tuple[Strategy, ...]:
        return tuple(table.with_belief(self.belief) for _, table in self.parts)

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(share for share, _ in self.parts)

    @cached_property
    def costly(self) -> bool:
        return any(table.costly for table in self.tables)

    @cached_property
    def policies(self) -> NDArray[Any]:
        policies = Policy.blanks(len(self.parts))
        policies.view(np.uint8)[:] = np.concatenate(
            [t.policies.view(np.uint8) for t in self.tables]
        )
        policies["until"] = np.cumsum(self.shares) / sum(self.shares)
        return policies


def mixed(shares: Iterable[float], tables: Sequence[Strategy]) -> Strategy:
    """The tables use the first one's belief. A lone table is no mixture."""
    parts = sorted(zip(map(float, shares), tables, strict=True), key=lambda part: -part[0])
    first = parts[0][1]
    if len(parts) == 1:
        return first
    return Mixture(first.feature_set, first.weights, tables[0].belief, tuple(parts))
