"""What a genome's numbers stand for: a slot for each weight, and the parameters that evolve."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.engine import ALL_CANDIDATES, Engine
from evaluator.interface.extras import Choice
from evaluator.interface.registry import engine_type
from evaluator.players.policies import PolicyCompiler
from evaluator.scoring.features import Feature
from evaluator.scoring.own_measures import OwnMeasure
from evaluator.scoring.parameters import Parameter


class Slot(NamedTuple):
    """The place for one weight: a feature under one kind of decision."""

    kind: str
    feature: Feature

    @property
    def name(self) -> str:
        return self.feature.name

    @property
    def of_memory(self) -> bool:
        return any(each.measure.of_memory for each in self.feature.comparisons)


Gene = Slot | Parameter
# A worker on a cluster is sent copies of the same feature sets again and again.
_compiler = lru_cache(maxsize=64)(PolicyCompiler)


@dataclass(frozen=True)
class FeatureSet:
    """Many genomes share one feature set, and so share the work of compiling it."""

    game: str
    slots: tuple[Slot, ...]
    parameters: tuple[Parameter, ...] = ()
    candidates: str = ALL_CANDIDATES
    choice: Choice = "best"

    def __reduce__(self) -> tuple[Any, ...]:
        fields = self.game, self.slots, self.parameters, self.candidates, self.choice
        return FeatureSet, fields  # no caches

    def __hash__(self) -> int:
        return hash((self.game, len(self.slots), self.slots[-1:]))  # all the slots would be slow

    def with_genes(self, genes: Collection[Gene]) -> "FeatureSet":
        slots = tuple(each for each in genes if isinstance(each, Slot))
        parameters = tuple(each for each in genes if isinstance(each, Parameter))
        return replace(self, slots=slots, parameters=parameters)

    @property
    def engine(self) -> type[Engine]:
        return engine_type(self.game)

    @property
    def genes(self) -> tuple[Gene, ...]:
        return *self.slots, *self.parameters

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        return tuple(dict.fromkeys(slot.feature for slot in self.slots))

    @cached_property
    def own_measures(self) -> tuple[OwnMeasure, ...]:
        tested = (each.measure for feature in self.features for each in feature.comparisons)
        return tuple(dict.fromkeys(each for each in tested if isinstance(each, OwnMeasure)))

    @cached_property
    def logarithmic(self) -> NDArray[np.bool_]:
        """Which genes are exponents of 2, so that scaling them would change the player."""
        softmax = [slot.kind in self.engine.softmax_kinds for slot in self.slots]
        return np.array(softmax + [True] * len(self.parameters), bool)

    @cached_property
    def of_memory(self) -> NDArray[np.bool_]:
        """Which genes matter only to a player that adapts."""
        return np.array([gene.of_memory for gene in self.genes], bool)

    @cached_property
    def compiler(self) -> PolicyCompiler:
        return _compiler(self.engine, self.slots, self.own_measures, self.candidates)

    @cached_property
    def probes(self) -> NDArray[Any]:
        return self.compiler.probes()
