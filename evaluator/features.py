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

    def interval(self) -> tuple[np.float32, np.float32, bool]:
        """Low, high, and whether the measure must lie outside them rather than within.

        Measures are float32, in which 0.3 exceeds the usual 0.3, so the constant is rounded too.
        """
        constant, endless = np.float32(self.constant), np.float32(np.inf)
        low = -endless if self.operator in ("<=", ">") else constant
        high = endless if self.operator in (">=", "<") else constant
        return low, high, self.operator in ("<", ">", "!=")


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
