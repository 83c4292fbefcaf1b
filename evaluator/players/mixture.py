"""A mixed strategy: several genomes, of which the seat's seed draws one for each game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.engine import Engine
from evaluator.players.genome import BuiltIn, Genome
from evaluator.scoring.records import Policy

MAX_TABLES = 20


@dataclass(frozen=True)
class Mixture(BuiltIn):
    parts: tuple[tuple[float, Genome], ...]  # each with its share, the largest first

    def __reduce__(self) -> tuple[Any, ...]:
        return Mixture, (self.parts,)  # no cached policies

    @property
    def engine(self) -> type[Engine]:
        return self.tables[0].engine

    @property
    def tables(self) -> tuple[Genome, ...]:
        return tuple(table for _, table in self.parts)

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(share for share, _ in self.parts)

    @cached_property
    def policies(self) -> NDArray[Any]:
        policies, parts = Policy.blanks(len(self.parts)), [each.policies for each in self.tables]
        policies.view(np.uint8)[:] = np.concatenate([each.view(np.uint8) for each in parts])
        policies["until"] = np.cumsum(self.shares) / sum(self.shares)
        return policies


def mixed(shares: Iterable[float], tables: Sequence[Genome]) -> BuiltIn:
    """A single table is returned as it is."""
    parts = sorted(zip(map(float, shares), tables, strict=True), key=lambda part: -part[0])
    return Mixture(tuple(parts)) if len(parts) > 1 else tables[0]
