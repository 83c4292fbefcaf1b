"""Adding up the weights of each candidate's true features."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}

# A feature's name, its weight in thousandths, and its comparisons.
Terms = list[tuple[str, int, list[tuple[str, str, float]]]]
# One table of weights: the terms of `shoot`, `place` and `expect`, the `constants` and the `share`.
Table = dict[str, Any]
# A game's draws: `game_luck`, and a list for each of `luck`, `cell_luck` and the lucky lattices.
Luck = dict[str, Any]


def scores_of(
    terms: Terms, measure: Callable[[str], Any], candidates: Sequence[int]
) -> dict[int, int]:
    """A measure is one number, or a list with one for each candidate."""
    scores = dict.fromkeys(candidates, 0)
    for _, weight, tests in terms:
        true = candidates
        for name, symbol, constant in tests:
            values, holds = measure(name), OPERATORS[symbol]
            if isinstance(values, list):
                true = [each for each in true if holds(values[each], constant)]
            elif not holds(values, constant):
                true = []
                break
        for each in true:
            scores[each] += weight
    return scores


def tidy(value: float) -> float:
    return round(value * 10_000) / 10_000
