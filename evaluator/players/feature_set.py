"""A set of features, and compiling it with weights into the policy that the scorer reads."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.scoring.features import Comparison, Feature
from evaluator.scoring.measures import Scope
from evaluator.scoring.own_measures import AnyMeasure, OwnMeasure
from evaluator.scoring.parameters import CONSTANTS, Constant
from evaluator.scoring.scorer import (
    FIRST_OWN_MEASURE,
    MAX_KINDS,
    MAX_OWN_MEASURES,
    SCORED,
    SECTIONS,
    WEIGHT_UNIT,
    Policy,
    Section,
    Term,
    Test,
    bits_of,
)
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError
from fleetgames.battleship.agent import ALL_CANDIDATES, Agent, agent_type


class Slot(NamedTuple):
    """The place for one weight: a feature under one kind of action."""

    kind: str
    feature: Feature  # of a constant, its name alone

    @property
    def is_constant(self) -> bool:
        return self.kind == CONSTANTS


@dataclass(frozen=True)
class FeatureSet:
    """The places for weights. Many strategies share one, and so share the work of compiling."""

    game: str
    slots: tuple[Slot, ...]
    candidates: str = ALL_CANDIDATES

    @property
    def agent(self) -> type[Agent]:
        return agent_type(self.game)

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        return tuple(dict.fromkeys(slot.feature for slot in self.slots if not slot.is_constant))

    @cached_property
    def own_measures(self) -> tuple[OwnMeasure, ...]:
        """Those that a user has declared."""
        tested = (each.measure for feature in self.features for each in feature.comparisons)
        return tuple(dict.fromkeys(each for each in tested if isinstance(each, OwnMeasure)))

    def number_of(self, measure: AnyMeasure) -> int:
        """Its row among the candidates' measures."""
        if isinstance(measure, OwnMeasure):
            return FIRST_OWN_MEASURE + self.own_measures.index(measure)
        return int(measure)

    @cached_property
    def drawn(self) -> NDArray[np.bool_]:
        """Which weights are powers of 2, as odds or constants, so that their scale matters."""
        kinds = (*self.agent.drawn_kinds, CONSTANTS)
        return np.array([slot.kind in kinds for slot in self.slots], bool)

    @cached_property
    def of_memory(self) -> NDArray[np.bool_]:
        """Which weights matter only over a match."""
        return np.array(
            [
                self.agent.constants[slot.feature.name].of_memory
                if slot.is_constant
                else any(each.measure.of_memory for each in slot.feature.comparisons)
                for slot in self.slots
            ],
            bool,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return FeatureSet, (self.game, self.slots, self.candidates)  # not the cache

    @cached_property
    def compiled(self) -> "_Compiled":
        return _compile(self)

    def policy(self, weights: Doubles) -> Policy:
        compiled, agent = self.compiled, self.agent
        thousandths = np.rint(weights * WEIGHT_UNIT)[compiled.slot_of_term]
        weighted = thousandths != 0
        terms = compiled.terms[weighted]
        terms["weight"] = thousandths[weighted]
        policy: Any = agent.blank_policy()
        for index, constant in compiled.constants:
            policy.constants[constant] = constant.doubled(weights[index])
        if weights[compiled.expecting].any():
            digest = blake2b(compiled.identity + weights[compiled.expecting].tobytes()).digest()
            policy.expectations = int.from_bytes(digest[:8], signed=True) | 1
        policy.baseline = SCORED
        policy.option_measure = next((m for m in agent.measures if m.scope is Scope.OPTION), 0)
        for kind in agent.candidate_sets[self.candidates]:
            policy.plays[agent.kinds.index(kind)] = True
        policy.terms[: len(terms)] = terms
        policy.tests[: len(compiled.tests)] = compiled.tests
        policy.first_term = np.searchsorted(
            compiled.sections[weighted], range(MAX_KINDS * SECTIONS + 1)
        )
        policy.used = np.bitwise_or.reduce(compiled.measures_of_term[weighted])
        policy.own_count = len(self.own_measures)
        policy.own_addresses[: policy.own_count] = [m.formula.address for m in self.own_measures]
        return policy


class _Compiled(NamedTuple):
    """A feature set in the scorer's form, with its terms sorted by section."""

    tests: Any
    terms: Any
    sections: Any
    slot_of_term: Any
    measures_of_term: Any
    constants: list[tuple[int, Constant]]  # with their slots
    expecting: list[int]  # the slots of other kinds than actions and constants
    identity: bytes  # the expressions of those slots


def _compile(feature_set: FeatureSet) -> _Compiled:
    agent, slots = feature_set.agent, feature_set.slots
    if len(feature_set.own_measures) > MAX_OWN_MEASURES:
        raise BadInputError(f"a player can use at most {MAX_OWN_MEASURES} measures of your own.")
    tests: list[tuple[Any, ...]] = []
    terms = {feature: _add_tests(feature, tests, feature_set) for feature in feature_set.features}
    sections = np.zeros(len(slots), int)
    measures = np.zeros(len(slots), np.uint64)
    for index, (kind, feature) in enumerate(slots):
        sections[index] = SECTIONS * agent.all_kinds().index(kind) + _section_of(feature)
        measures[index] = bits_of(feature_set.number_of(c.measure) for c in feature.comparisons)
    constants = {
        n: agent.constants[f.name] for n, (kind, f) in enumerate(slots) if kind == CONSTANTS
    }
    expecting = [n for n, slot in enumerate(slots) if slot.kind in agent.other_kinds]
    order = [n for n in np.argsort(sections, kind="stable").tolist() if n not in constants]
    return _Compiled(
        np.array(tests, Test.dtype),
        np.array([terms[slots[n].feature] for n in order], Term.dtype),
        sections[order],
        np.array(order, int),
        measures[order],
        list(constants.items()),
        expecting,
        repr([slots[n].feature.expression for n in expecting]).encode(),
    )


def _add_tests(
    feature: Feature, tests: list[tuple[Any, ...]], among: FeatureSet
) -> tuple[int, ...]:
    """Returns the fields of the feature's `Term`, with no weight."""
    of_rows = _of_candidates(feature)
    groups = (
        [each for each in feature.comparisons if each not in of_rows],
        [each for each in of_rows if not each.exact],
        [each for each in of_rows if each.exact],
    )
    edges = [len(tests)]
    for group in groups:
        tests += [
            (among.number_of(c.measure), c.exact, c.bound, -1 if c.negated else 1) for c in group
        ]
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
