"""The genome, which is what evolves, and the base class of all players that an engine plays."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.contestant import Contestant, Host, Seat
from evaluator.interface.engine import Engine
from evaluator.players.feature_set import FeatureSet, Gene, Slot
from evaluator.scoring.parameters import Parameter
from evaluator.scoring.records import MAX_WEIGHT, WEIGHT_UNIT, Policy, bits_of
from fleetcore.compiler.records import Doubles, boxed

Found = TypeVar("Found")


class BuiltIn(Contestant):
    """A genome, a mixture or a baseline, or a wrapper around one of those."""

    built_in = True

    @property
    @abstractmethod
    def engine(self) -> type[Engine]: ...

    @property
    @abstractmethod
    def policies(self) -> NDArray[Any]:
        """The input of the compiled scorer, with a `Policy` for each table."""

    @property
    def tables(self) -> tuple["Genome", ...]:
        """The genomes of which one plays each game. A baseline has none."""
        return ()

    @property
    def shares(self) -> tuple[float, ...]:
        """How often each table plays, on any scale."""
        return (1.0,)

    @property
    def fractions(self) -> list[float]:
        return [share / sum(self.shares) for share in self.shares]

    @property
    def costly(self) -> bool:
        """Whether it needs a measure that takes long to compile."""
        return any(table.costly for table in self.tables)

    def with_core(self, core: "BuiltIn") -> "BuiltIn":
        """Returns `core` inside whatever wrappers this player has."""
        return core

    def find(self, wrapper: type[Found]) -> Found | None:
        return None

    def without(self, wrapper: type) -> "BuiltIn":
        return self

    def fingerprints(self) -> dict[str, str]:
        """Returns the fingerprint of each user's measure that it needs."""
        own = (each for table in self.tables for each in table.feature_set.own_measures)
        return {each.name: each.formula.fingerprint for each in own}

    def new_seat(self, host: Host) -> Seat:
        return self.engine.new_seat(self, host)


@dataclass(frozen=True)
class Genome(BuiltIn):
    """One table of weights, and values for the parameters, all in whole thousandths."""

    feature_set: FeatureSet
    weights: tuple[float, ...]  # one for each slot
    parameters: tuple[float, ...]  # how many times each one's default is doubled

    @classmethod
    def of(cls, feature_set: FeatureSet, genes: Iterable[float]) -> "Genome":
        """`genes` holds the weights and then the parameters."""
        bounded = np.clip(np.fromiter(genes, float), -MAX_WEIGHT, MAX_WEIGHT)
        if np.isnan(bounded).any():
            raise FloatingPointError("a weight is not a number")
        rounded = tuple((np.rint(bounded * WEIGHT_UNIT).astype(np.int64) / WEIGHT_UNIT).tolist())
        return cls(
            feature_set, rounded[: len(feature_set.slots)], rounded[len(feature_set.slots) :]
        )

    @classmethod
    def zeros(cls, feature_set: FeatureSet) -> "Genome":
        return cls.of(feature_set, [0] * len(feature_set.genes))

    @classmethod
    def from_mapping(cls, like: FeatureSet, genes: Mapping[Gene, float]) -> "Genome":
        feature_set = like.with_genes(genes)
        return cls.of(feature_set, (genes[each] for each in feature_set.genes))

    def __reduce__(self) -> tuple[Any, ...]:
        return Genome, (self.feature_set, self.weights, self.parameters)  # no cached policy

    def with_genes(self, genes: Iterable[float]) -> "Genome":
        return Genome.of(self.feature_set, genes)

    @property
    def engine(self) -> type[Engine]:
        return self.feature_set.engine

    @property
    def tables(self) -> tuple["Genome", ...]:
        return (self,)

    @property
    def genes(self) -> tuple[float, ...]:
        return self.weights + self.parameters

    @property
    def vector(self) -> Doubles:
        return np.array(self.genes)

    def by_gene(self) -> dict[Gene, float]:
        return dict(zip(self.feature_set.genes, self.genes, strict=True))

    def by_slot(self) -> dict[Slot, float]:
        return dict(zip(self.feature_set.slots, self.weights, strict=True))

    def by_kind(self) -> dict[str, dict[str, float]]:
        table: dict[str, dict[str, float]] = {}
        for slot, weight in self.by_slot().items():
            table.setdefault(slot.kind, {})[slot.name] = weight
        return table

    def doublings(self) -> dict[Parameter, float]:
        return dict(zip(self.feature_set.parameters, self.parameters, strict=True))

    def parameter_values(self) -> dict[str, float]:
        """The values have enough digits to be read back as the same doublings."""
        return {each.name: float(f"{each.doubled(n):.5g}") for each, n in self.doublings().items()}

    def meaning(self, gene: Gene) -> str:
        """Returns a feature's expression, or a parameter's value."""
        if isinstance(gene, Slot):
            return gene.feature.expression
        return f"{gene.doubled(self.doublings().get(gene, 0)):.3g}, from {gene.default:.3g}"

    def check(self) -> None:
        """Refuses patterns that the scorer has no room for."""
        if not self.engine.interpreted and any(each.patterns for each in self.feature_set.features):
            self.feature_set.compiler.check(np.array(self.weights))

    @cached_property
    def policy(self) -> Policy:
        policy = self.feature_set.compiler.policy(np.array(self.weights), self.doublings())
        policy.softmax = self.feature_set.choice == "softmax"
        return policy

    @property
    def policies(self) -> NDArray[Any]:
        return boxed(self.policy)

    @cached_property
    def costly(self) -> bool:
        return bool(self.policy.used & _costly_measures(self.engine))


@cache
def _costly_measures(engine: type[Engine]) -> np.uint64:
    return bits_of(each for each in engine.measures if each.costly)


def as_weighted(player: Contestant) -> BuiltIn | None:
    """Returns the player if it has weights, which a baseline or a program does not."""
    return player if isinstance(player, BuiltIn) and player.tables else None
