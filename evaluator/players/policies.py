"""Turning features and weights into the `Policy` record that the compiled scorer reads."""

import math
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.engine import Engine
from evaluator.scoring.board import LONGEST_SIDE, Read, read_of
from evaluator.scoring.features import Condition, Feature
from evaluator.scoring.measures import Scope
from evaluator.scoring.own_measures import AnyMeasure, OwnMeasure
from evaluator.scoring.parameters import Parameter
from evaluator.scoring.records import (
    FIRST_OWN_MEASURE,
    MAX_FEATURES,
    MAX_KINDS,
    MAX_OWN_MEASURES,
    MAX_READS,
    MAX_WEIGHT,
    SCORED,
    SECTIONS,
    WEIGHT_UNIT,
    Policy,
    Section,
    Term,
    Test,
    bits_of,
)
from fleetcore.compiler.records import Doubles, boxed
from fleetcore.errors import BadInputError


def blank_policy(engine: type[Engine]) -> Any:
    policy = Policy.blank()
    policy.parameters[: len(engine.parameters)] = [each.default for each in engine.parameters]
    return policy


class PolicyCompiler:
    """Lays out a feature set once, with its terms sorted by section, to take any weights."""

    def __init__(
        self,
        engine: type[Engine],
        slots: Sequence[tuple[str, Feature]],
        own_measures: Sequence[OwnMeasure],
        candidates: str,
    ) -> None:
        if len(own_measures) > MAX_OWN_MEASURES:
            raise BadInputError(
                f"a player can use at most {MAX_OWN_MEASURES} measures of your own."
            )
        self._engine, self._own_measures = engine, own_measures
        self._plays = list(map(engine.kinds.index, engine.kinds_in_play("duel", candidates)))
        tests: list[tuple[Any, ...]] = []
        reads: list[tuple[int, int, int]] = []
        distinct = dict.fromkeys(feature for _, feature in slots)
        terms = {f: (*self._add_tests(f, tests), *_add_reads(f, reads)) for f in distinct}
        sections = [SECTIONS * engine.kinds.index(kind) + _section_of(f) for kind, f in slots]
        self._order = np.argsort(sections, kind="stable")
        features = [slots[index][1] for index in self._order]
        self._sections = np.array(sections, int)[self._order]
        self._tests = np.array(tests, Test.dtype)
        self._reads = np.array(reads, Read.dtype)
        self._most_counts = np.array([self._most_count(*slots[index]) for index in self._order])
        self._terms = np.array([terms[each] for each in features], Term.dtype)
        used = (bits_of(self._row_of(c.measure) for c in each.comparisons) for each in features)
        self._used = np.fromiter(used, np.uint64)
        self._softmax = {
            engine.kinds.index(kind): (
                np.array([slot[0] == kind for slot in slots], bool),
                repr([f.expression for each, f in slots if each == kind]).encode(),
            )
            for kind in engine.softmax_kinds
        }

    def check(self, weights: Doubles) -> None:
        if np.abs(weights[self._order]) @ self._most_counts > MAX_FEATURES * MAX_WEIGHT:
            raise BadInputError("the patterns' weights are too large. Scale all the weights down.")

    def policy(self, weights: Doubles, doublings: Mapping[Parameter, float]) -> Policy:
        thousandths = np.rint(weights * WEIGHT_UNIT)[self._order]
        weighted = thousandths != 0
        self.check(weights)
        terms = self._terms[weighted]
        terms["weight"] = thousandths[weighted]
        policy = blank_policy(self._engine)
        for parameter, times in doublings.items():
            policy.parameters[parameter] = parameter.doubled(times)
        for kind, (of_kind, expressions) in self._softmax.items():
            if weights[of_kind].any():
                digest = blake2b(expressions + weights[of_kind].tobytes()).digest()
                policy.digests[kind] = int.from_bytes(digest[:8], signed=True) | 1
        policy.baseline = SCORED
        options = (each for each in self._engine.measures if each.scope is Scope.OPTION)
        policy.option_measure = next(options, 0)
        policy.plays[self._plays] = True
        policy.terms[: len(terms)] = terms
        policy.tests[: len(self._tests)] = self._tests
        policy.reads[: len(self._reads)] = self._reads
        policy.has_patterns = len(self._reads) > 0
        sections = range(MAX_KINDS * SECTIONS + 1)
        policy.first_term = np.searchsorted(self._sections[weighted], sections)
        policy.used = np.bitwise_or.reduce(self._used[weighted])
        policy.own_count = len(self._own_measures)
        policy.own_addresses[: policy.own_count] = [m.formula.address for m in self._own_measures]
        return policy

    def probes(self) -> NDArray[Any]:
        """Returns a policy for each slot, with a weight of one unit there and none elsewhere."""
        probes = Policy.blanks(len(self._order))
        for number, weights in enumerate(np.eye(len(probes)) / WEIGHT_UNIT):
            probe = boxed(self.policy(weights, {}))
            probes[number : number + 1].view(np.uint8)[:] = probe.view(np.uint8)
        return probes

    def _most_count(self, kind: str, feature: Feature) -> int:
        """A softmax kind may place a line of cells, and a pattern counts at each of them."""
        cells = LONGEST_SIDE if feature.patterns and kind in self._engine.softmax_kinds else 1
        return cells * math.prod(len(each.variants) for each in feature.patterns)

    def _row_of(self, measure: AnyMeasure) -> int:
        if isinstance(measure, OwnMeasure):
            return FIRST_OWN_MEASURE + self._own_measures.index(measure)
        return int(measure)

    def _add_tests(self, feature: Feature, tests: list[tuple[Any, ...]]) -> tuple[int, ...]:
        """Returns the fields of the feature's `Term`, with a weight of 0."""
        of_rows = _of_candidates(feature)
        groups = (
            [each for each in feature.comparisons if each not in of_rows],
            [each for each in of_rows if not each.exact],
            [each for each in of_rows if each.exact],
        )
        edges = [len(tests)]
        for group in groups:
            tests += [(self._row_of(c.measure), c.exact, c.bound, 1 - 2 * c.negated) for c in group]
            edges.append(len(tests))
        return 0, *edges, sum(not each.negated for each in of_rows)


def _add_reads(feature: Feature, reads: list[tuple[int, int, int]]) -> tuple[int, int, int]:
    """Returns the last fields of its `Term`. Two patterns count once for each pair that fits."""
    first = len(reads)
    for variants in product(*(each.variants for each in feature.patterns)):
        reads += [read_of(cell) for variant in variants for cell in variant.cells]
    if len(reads) > MAX_READS:
        raise BadInputError(f"with their rotations, the patterns have over {MAX_READS:,} cells.")
    return first, len(reads), sum(len(each.cells) for each in feature.patterns)


def _section_of(feature: Feature) -> Section:
    if feature.patterns:
        return Section.PATTERN
    if any(each.measure.scope is Scope.OPTION for each in feature.comparisons):
        return Section.OPTION
    of_rows = _of_candidates(feature)
    if len(of_rows) != 1:
        return Section.OTHER if of_rows else Section.POSITION
    return Section.EXACT if of_rows[0].exact else Section.AT_LEAST


def _of_candidates(feature: Feature) -> list[Condition]:
    return [each for each in feature.comparisons if each.measure.scope is Scope.CANDIDATE]
