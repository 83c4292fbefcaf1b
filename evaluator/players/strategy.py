"""A strategy: features, and a weight for each under the kinds of action that it counts for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.agent import ALL_CANDIDATES, Agent, agent_type
from evaluator.belief.settings import DEFAULT_BELIEF, BeliefSettings
from evaluator.scoring.features import Comparison, Feature
from evaluator.scoring.measures import Scope
from evaluator.scoring.scorer import (
    MAX_KINDS,
    MAX_WEIGHT,
    SCORED,
    SECTIONS,
    WEIGHT_UNIT,
    Policy,
    Section,
    Term,
    Test,
)
from fleetcore.compiler.records import Doubles


class Slot(NamedTuple):
    kind: str
    feature: Feature


@dataclass(frozen=True)
class FeatureSet:
    """The places for weights. Many strategies share one, and so share the work of compiling."""

    game: str
    slots: tuple[Slot, ...]
    candidates: str = ALL_CANDIDATES
    belief: BeliefSettings = DEFAULT_BELIEF

    @property
    def agent(self) -> type[Agent]:
        return agent_type(self.game)

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        return tuple(dict.fromkeys(slot.feature for slot in self.slots))

    @cached_property
    def drawn(self) -> NDArray[np.bool_]:
        """Which slots are for actions that are drawn by odds."""
        return np.array([slot.kind in self.agent.drawn_kinds for slot in self.slots], bool)

    def __reduce__(self) -> tuple[Any, ...]:
        return FeatureSet, (self.game, self.slots, self.candidates, self.belief)  # not the cache

    @cached_property
    def compiled(self) -> "_Compiled":
        return _compile(self)


@dataclass(frozen=True)
class Strategy:
    feature_set: FeatureSet
    weights: tuple[float, ...]  # one for each slot, in whole thousandths

    @classmethod
    def of(cls, feature_set: FeatureSet, weights: Iterable[float]) -> "Strategy":
        bounded = np.clip(np.fromiter(weights, float), -MAX_WEIGHT, MAX_WEIGHT)
        if np.isnan(bounded).any():
            raise FloatingPointError("a weight is not a number")
        thousandths = np.rint(bounded * WEIGHT_UNIT).astype(np.int64)
        return cls(feature_set, tuple((thousandths / WEIGHT_UNIT).tolist()))

    @classmethod
    def from_slots(cls, like: FeatureSet, weights: Mapping[Slot, float]) -> "Strategy":
        return cls.of(replace(like, slots=tuple(weights)), weights.values())

    def __reduce__(self) -> tuple[Any, ...]:
        return Strategy, (self.feature_set, self.weights)

    @property
    def vector(self) -> Doubles:
        return np.array(self.weights)

    @property
    def belief(self) -> BeliefSettings:
        return self.feature_set.belief

    def with_belief(self, belief: BeliefSettings) -> "Strategy":
        if belief is self.feature_set.belief:
            return self
        return Strategy(replace(self.feature_set, belief=belief), self.weights)

    def by_slot(self) -> dict[Slot, float]:
        return dict(zip(self.feature_set.slots, self.weights, strict=True))

    def by_kind(self) -> dict[str, dict[str, float]]:
        table: dict[str, dict[str, float]] = {}
        for (kind, feature), weight in self.by_slot().items():
            table.setdefault(kind, {})[feature.name] = weight
        return table

    @cached_property
    def policy(self) -> Policy:
        compiled, agent = self.feature_set.compiled, self.feature_set.agent
        thousandths = np.rint(self.vector * WEIGHT_UNIT)[compiled.slot_of_term]
        weighted = thousandths != 0
        terms = compiled.terms[weighted]
        terms["weight"] = thousandths[weighted]
        policy: Any = Policy.blank()
        policy.baseline = SCORED
        policy.option_measure = next((m for m in agent.measures if m.scope is Scope.OPTION), 0)
        for kind in agent.candidate_sets[self.feature_set.candidates]:
            policy.plays[agent.kinds.index(kind)] = True
        policy.terms[: len(terms)] = terms
        policy.tests[: len(compiled.tests)] = compiled.tests
        policy.first_term = np.searchsorted(
            compiled.sections[weighted], range(MAX_KINDS * SECTIONS + 1)
        )
        policy.uses[: len(agent.measures)] = compiled.measures_of_term[weighted].any(axis=0)
        return policy


class _Compiled(NamedTuple):
    """A feature set in the scorer's form, with its terms sorted by section."""

    tests: Any
    terms: Any
    sections: Any
    slot_of_term: Any
    measures_of_term: Any


def _compile(feature_set: FeatureSet) -> _Compiled:
    agent, slots = feature_set.agent, feature_set.slots
    tests: list[tuple[Any, ...]] = []
    terms = {}
    for feature in feature_set.features:
        terms[feature] = _add_tests(feature, tests)
    sections = np.zeros(len(slots), int)
    measures = np.zeros((len(slots), len(agent.measures)), bool)
    for index, (kind, feature) in enumerate(slots):
        sections[index] = SECTIONS * agent.kinds.index(kind) + _section_of(feature)
        measures[index, [comparison.measure for comparison in feature.comparisons]] = True
    order = np.argsort(sections, kind="stable")
    return _Compiled(
        np.array(tests, Test.dtype),
        np.array([terms[slot.feature] for slot in slots], Term.dtype)[order],
        sections[order],
        order,
        measures[order],
    )


def _add_tests(feature: Feature, tests: list[tuple[Any, ...]]) -> tuple[int, ...]:
    """Returns the fields of the feature's `Term`, with no weight."""
    of_rows = _of_candidates(feature)
    groups = (
        [each for each in feature.comparisons if each not in of_rows],
        [each for each in of_rows if not each.exact],
        [each for each in of_rows if each.exact],
    )
    edges = [len(tests)]
    for group in groups:
        tests += [(c.measure, c.exact, c.bound, -1 if c.negated else 1) for c in group]
        edges.append(len(tests))
    return 0, *edges, sum(not each.negated for each in of_rows)


def _section_of(feature: Feature) -> Section:
    if any(each.measure.scope is Scope.OPTION for each in feature.comparisons):
        return Section.OPTION
    of_rows = _of_candidates(feature)
    if len(of_rows) != 1:
        return Section.OTHER
    return Section.EXACT if of_rows[0].exact else Section.AT_LEAST


def _of_candidates(feature: Feature) -> list[Comparison]:
    return [each for each in feature.comparisons if each.measure.scope is Scope.CANDIDATE]
