"""A strategy: features, a weight for each under each kind of action, and a belief's settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from evaluator.interface.contestant import Compiled, Contestant
from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.scoring.parameters import CONSTANTS
from evaluator.scoring.scorer import MAX_WEIGHT, WEIGHT_UNIT, Policy, bits_of
from fleetcore.compiler.records import Doubles
from fleetgames.battleship.belief.settings import DEFAULT_BELIEF, BeliefSettings


@dataclass(frozen=True)
class Strategy(Compiled):
    feature_set: FeatureSet
    weights: tuple[float, ...]  # one for each slot, in whole thousandths
    belief: BeliefSettings = DEFAULT_BELIEF

    @classmethod
    def of(
        cls,
        feature_set: FeatureSet,
        weights: Iterable[float],
        belief: BeliefSettings = DEFAULT_BELIEF,
    ) -> "Strategy":
        bounded = np.clip(np.fromiter(weights, float), -MAX_WEIGHT, MAX_WEIGHT)
        if np.isnan(bounded).any():
            raise FloatingPointError("a weight is not a number")
        thousandths = np.rint(bounded * WEIGHT_UNIT).astype(np.int64)
        return cls(feature_set, tuple((thousandths / WEIGHT_UNIT).tolist()), belief)

    def __reduce__(self) -> tuple[Any, ...]:
        return Strategy, (self.feature_set, self.weights, self.belief)  # not the cached policy

    def with_weights(self, weights: Iterable[float]) -> "Strategy":
        return Strategy.of(self.feature_set, weights, self.belief)

    def with_slots(self, weights: Mapping[Slot, float]) -> "Strategy":
        feature_set = replace(self.feature_set, slots=tuple(weights))
        return Strategy.of(feature_set, weights.values(), self.belief)

    @property
    def vector(self) -> Doubles:
        return np.array(self.weights)

    @property
    def tables(self) -> tuple["Strategy", ...]:
        """The tables of weights of which one plays each game. Only a mixture has several."""
        return (self,)

    @property
    def shares(self) -> tuple[float, ...]:
        return (1.0,)

    @property
    def fractions(self) -> list[float]:
        """The shares, scaled to a sum of 1."""
        return [share / sum(self.shares) for share in self.shares]

    def constants(self) -> dict[str, float]:
        """The values of those that it sets, with digits enough to read back the same."""
        known, doublings = self.feature_set.agent.constants, self.by_kind().get(CONSTANTS, {})
        return {name: float(f"{known[name].doubled(n):.5g}") for name, n in doublings.items()}

    def meaning(self, slot: Slot) -> str:
        """A feature's expression, or a constant's value."""
        if not slot.is_constant:
            return slot.feature.expression
        default = self.feature_set.agent.constants[slot.feature.name].default
        return f"{self.constants().get(slot.feature.name, default):.3g}, from {default:.3g}"

    def fingerprints(self) -> dict[str, str]:
        """Of the user's own measures that it needs."""
        own = (each for table in self.tables for each in table.feature_set.own_measures)
        return {each.name: each.formula.fingerprint for each in own}

    def by_slot(self) -> dict[Slot, float]:
        return dict(zip(self.feature_set.slots, self.weights, strict=True))

    def by_kind(self) -> dict[str, dict[str, float]]:
        table: dict[str, dict[str, float]] = {}
        for (kind, feature), weight in self.by_slot().items():
            table.setdefault(kind, {})[feature.name] = weight
        return table

    @cached_property
    def policy(self) -> Policy:
        return self.feature_set.policy(self.vector)

    @cached_property
    def costly(self) -> bool:
        measures = self.feature_set.agent.measures
        return bool(self.policy.used & bits_of(each for each in measures if each.costly))


def as_strategy(player: Contestant) -> Strategy | None:
    """For the work that needs weights, which not every kind of player has."""
    return player if isinstance(player, Strategy) else None
