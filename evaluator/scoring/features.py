"""Features: named booleans such as `turn > 40 and edge == 1`. They are never run as code."""

import logging
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

import numpy as np

from evaluator.scoring.expressions import ALWAYS, comparisons_in
from evaluator.scoring.measures import FLAG, FRACTION, Measure
from evaluator.scoring.own_measures import AnyMeasure, measures_by_name
from evaluator.scoring.patterns import Pattern, Plane, parse_pattern
from evaluator.scoring.records import MAX_COMPARISONS
from fleetcore.errors import BadInputError, quote, suggest
from fleetcore.yaml_text import DECIMAL

OPERATORS = {"<=": le, ">=": ge, "==": eq, "!=": ne, "<": lt, ">": gt}
TRUTHS = ("false", "true")
LARGEST_CONSTANT = 1e30
LONGEST_EXPRESSION = 500
MAX_PATTERNS = 2
PATTERN = re.compile(r"\bpattern\s*\(([^()]*)\)")
PLACEHOLDER = "_pattern_"  # this stands for a pattern while the comparisons are read

log = logging.getLogger("fleetcoach")


class Condition(NamedTuple):
    measure: AnyMeasure
    operator: str
    constant: float

    def __str__(self) -> str:
        return f"{self.measure.name} {self.operator} {repr(self.constant).removesuffix('.0')}"

    def holds(self, value: float) -> bool:
        return OPERATORS[self.operator](value, self.constant)

    @property
    def exact(self) -> bool:
        return self.operator in ("==", "!=")

    @property
    def negated(self) -> bool:
        """Whether it is true where the measure is not at least `bound`, or not exactly that."""
        return self.operator in ("<", "<=", "!=")

    @property
    def bound(self) -> np.float32:
        """Measures are float32, in which 0.3 exceeds the usual 0.3, so this is rounded too."""
        constant = np.float32(self.constant)
        if self.operator in ("<=", ">"):
            return np.nextafter(constant, np.float32(np.inf))
        return constant


@dataclass(frozen=True)
class Feature:
    name: str
    comparisons: tuple[Condition, ...]
    patterns: tuple[Pattern, ...] = ()
    words: str = field(default="", compare=False)  # its own phrase, if it was given one

    @cached_property
    def expression(self) -> str:
        return " and ".join(map(str, (*self.patterns, *self.comparisons))) or ALWAYS

    def missing_for(self, kind: str) -> AnyMeasure | Plane | None:
        """Returns a measure or plane that this feature tests and that kind of action lacks."""
        needed: list[AnyMeasure | Plane] = [each.measure for each in self.comparisons]
        needed += [cell.plane for pattern in self.patterns for cell in pattern.cells]
        return next((each for each in needed if not each.exists_for(kind)), None)


def parse_feature(
    name: str, expression: object, measures: type[Measure], planes: type[Plane] = Plane
) -> Feature:
    if not isinstance(expression, str) or len(expression) > LONGEST_EXPRESSION:
        raise BadInputError(
            f"expected a comparison such as `turn > 10`, or `{ALWAYS}`, found {quote(expression)}."
        )
    patterns = tuple(parse_pattern(each, planes) for each in PATTERN.findall(expression.lower()))
    if len(patterns) > MAX_PATTERNS:
        raise BadInputError(f"a feature has at most {MAX_PATTERNS} patterns. Draw them as one.")
    return Feature(
        name, _parse(PATTERN.sub(f" {PLACEHOLDER} ", expression.lower()), measures), patterns
    )


def forget_parsed() -> None:
    """Empties the cache, because a name may have come to mean another measure."""
    _parse.cache_clear()


def warn_of_impossible(features: Iterable[Feature], where: object) -> None:
    for feature in features:
        for measure in dict.fromkeys(each.measure for each in feature.comparisons):
            if not _can_hold([each for each in feature.comparisons if each.measure == measure]):
                low, high, _, strict = measure.span
                why = f"runs from {low} to {high}" if strict else "cannot meet all of that"
                what = f"{quote(feature.name)} ({feature.expression})"
                log.warning("%s: %s can never be true: %s %s.", where, what, measure.name, why)


def _can_hold(comparisons: list[Condition]) -> bool:
    """Whether one value of their measure meets them all. If any does, one at a threshold does."""
    span = comparisons[0].measure.span
    ways = (-math.inf, math.inf)
    values = [c.constant for c in comparisons]
    values += [math.nextafter(value, way) for value in values for way in ways]
    if span.strict:
        inside = [value for value in values if span.low <= value <= span.high]
        values = [span.low, span.high, *(() if span == FLAG else inside)]
    return any(all(c.holds(v) for c in comparisons) for v in values)


@lru_cache(maxsize=4096)
def _parse(expression: str, measures: type[Measure]) -> tuple[Condition, ...]:
    comparisons, known = [], measures_by_name(measures)
    for name, operator, written in comparisons_in(expression):
        if name == PLACEHOLDER:
            if (operator, written) != (">", None):
                raise BadInputError(
                    "a pattern is only joined with `and`. Negate its cells with `!`."
                )
            continue
        if name not in known:
            advice = suggest(name, known, "list measures")
            raise BadInputError(f"unknown measure {quote(name)}. {advice}")
        measure = known[name]
        comparisons.append(Condition(measure, operator, _constant(written, measure)))
    if len(comparisons) > MAX_COMPARISONS:
        raise BadInputError(f"a feature joins at most {MAX_COMPARISONS} comparisons.")
    return tuple(comparisons)


def _constant(written: str | None, measure: AnyMeasure) -> float:
    if written is None:
        if measure.span != FLAG:
            raise BadInputError(
                f"{measure.name} is not just 0 or 1, so compare it with a number, "
                f"as in `{measure.name} > 0`."
            )
        return 0.0
    if written in TRUTHS and measure.span == FLAG:
        return float(TRUTHS.index(written))
    if written.endswith("%") and measure.span == FRACTION and DECIMAL.fullmatch(written[:-1]):
        written = f"{float(written[:-1]) / 100:.12g}"
    if not DECIMAL.fullmatch(written) or abs(float(written)) > LARGEST_CONSTANT:
        raise BadInputError(
            f"{measure.name} must be compared with a finite number, not {quote(written)}."
        )
    return float(written)
