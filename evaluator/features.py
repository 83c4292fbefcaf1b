"""Features: named booleans such as `turn > 40 and ship_chance >= 0.5`. Parsed, never evaluated."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from evaluator.measures import Measure
from evaluator.scorer import MAX_COMPARISONS
from fleetgames.documents import DECIMAL
from fleetgames.errors import BadInputError, quote, suggest

ALWAYS = "always"
OPERATORS = ("<=", ">=", "==", "!=", "<", ">")
COMPARISON = re.compile(rf"(\w+) ?({'|'.join(OPERATORS)}) ?(\S+)")
LARGEST_CONSTANT = 1e30
LONGEST_EXPRESSION = 500


class Comparison(NamedTuple):
    measure: Measure
    operator: str
    constant: float

    def __str__(self) -> str:
        return f"{self.measure.name} {self.operator} {repr(self.constant).removesuffix('.0')}"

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
    comparisons: tuple[Comparison, ...]

    @property
    def expression(self) -> str:
        return " and ".join(map(str, self.comparisons)) or ALWAYS

    def missing_for(self, kind: str) -> Measure | None:
        """A measure that this feature tests and that kind of action lacks."""
        measures = (comparison.measure for comparison in self.comparisons)
        return next((measure for measure in measures if not measure.exists_for(kind)), None)


def parse_feature(name: str, expression: object, measures: type[Measure]) -> Feature:
    if not isinstance(expression, str) or len(expression) > LONGEST_EXPRESSION:
        raise BadInputError(
            f"expected a comparison such as `turn > 10`, or `{ALWAYS}`, found {quote(expression)}."
        )
    return Feature(name, _parse(" ".join(expression.lower().split()), measures))


@lru_cache(maxsize=4096)
def _parse(expression: str, measures: type[Measure]) -> tuple[Comparison, ...]:
    if expression == ALWAYS:
        return ()
    parts = expression.split(" and ")
    if len(parts) > MAX_COMPARISONS:
        raise BadInputError(f"a feature joins at most {MAX_COMPARISONS} comparisons.")
    return tuple(_parse_comparison(part, measures) for part in parts)


def _parse_comparison(text: str, measures: type[Measure]) -> Comparison:
    match = COMPARISON.fullmatch(text)
    if not match:
        raise BadInputError(
            f"cannot read {quote(text)}. Write a measure, one of {' '.join(OPERATORS)} and a "
            "number, and join several with `and`."
        )
    name, operator, constant = match.groups()
    if name not in measures.__members__:
        raise BadInputError(f"unknown measure {quote(name)}. {suggest(name, measures.__members__)}")
    if not DECIMAL.fullmatch(constant) or abs(float(constant)) > LARGEST_CONSTANT:
        raise BadInputError(f"{name} must be compared with a finite number, not {quote(constant)}.")
    return Comparison(measures[name], operator, float(constant))
