"""Adding up the weights of each candidate's true features."""

from __future__ import annotations

import math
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

# A pattern's rotations and reflections. Each lists rows down, columns right and the marks allowed.
Variants = list[list[tuple[int, int, str]]]
# A feature's name, its weight in thousandths, its comparisons and its patterns.
Terms = list[tuple[str, int, list[tuple[str, str, float]], list[Variants]]]
# One table of weights: the terms of `shoot`, `place` and `expect`, the `constants` and the `share`.
Table = dict[str, Any]
# A game's draws: `game_luck`, and a list for each of `luck`, `cell_luck` and the lucky lattices.
Luck = dict[str, Any]


def scores_of(
    terms: Terms,
    measure: Callable[[str], Any],
    candidates: Sequence[int],
    fits: Callable[[list[Variants], int], int],
) -> dict[int, int]:
    """A measure is one number, or a list with one for each candidate."""
    scores = dict.fromkeys(candidates, 0)
    for _, weight, tests, patterns in terms:
        true = candidates
        for name, symbol, constant in tests:
            values, holds = measure(name), OPERATORS[symbol]
            if isinstance(values, list):
                true = [each for each in true if holds(values[each], constant)]
            elif not holds(values, constant):
                true = []
                break
        for each in true:
            scores[each] += weight * (fits(patterns, each) if patterns else 1)
    return scores


def count_fits(board: str, columns: int, patterns: list[Variants], cell: int) -> int:
    """Counts the ways in which the patterns fit around a cell. The mark off the board is `#`."""
    top, left = divmod(cell, columns)

    def mark(row: int, column: int) -> str:
        inside = 0 <= column < columns and 0 <= row * columns < len(board)
        return board[row * columns + column] if inside else "#"

    def fits(variant: list[tuple[int, int, str]]) -> bool:
        return all(mark(top + down, left + right) in marks for down, right, marks in variant)

    return math.prod(sum(map(fits, variants)) for variants in patterns)


def tidy(value: float) -> float:
    return round(value * 10_000) / 10_000
