"""Adding up the weights of each candidate's true features."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat
from random import Random
from typing import Any

from evaluator.scoring.patterns import REACH
from evaluator.scoring.records import WEIGHT_UNIT
from fleetgames.battleship.measuring.rows import PRECISION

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
# One table: the terms of `shoot`, `place` and `expect`, and its `constants`, `share` and `softmax`.
Table = dict[str, Any]
# The measures that come from a game's luck or from a memory: numbers, lists, or functions for them.
Given = dict[str, Any]


def scores_of(
    terms: Terms,
    measure: Callable[[str], Any],
    candidates: Sequence[int],
    fits: Callable[[list[Variants], Sequence[int]], list[int]],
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
        for each, count in zip(true, fits(patterns, true) if patterns and true else repeat(1)):
            scores[each] += weight * count
    return scores


def drawn(scores: dict[Any, int], rng: Random) -> Any:
    """Draws a candidate, with odds of 2 to the power of its score."""
    top = max(scores.values())
    return rng.choices(list(scores), [2 ** ((n - top) / WEIGHT_UNIT) for n in scores.values()])[0]


def count_fits(
    board: str, columns: int, patterns: list[Variants], cells: Sequence[int]
) -> list[int]:
    """Counts the ways in which the patterns fit around each cell."""
    width, counts = columns + REACH, [1] * len(cells)
    bits = [(cell // columns + REACH + 1) * width + cell % columns for cell in cells]
    for variants in patterns:
        fitting = []
        for variant in variants:
            fits = -1
            for down, right, marks in variant:
                plane, step = _plane(board, columns, marks), down * width + right
                fits &= plane >> step if step > 0 else plane << -step
            fitting.append(fits)
        counts = [n * sum([fits >> bit & 1 for fits in fitting]) for n, bit in zip(counts, bits)]
    return counts


@lru_cache(64)
def _plane(board: str, columns: int, marks: str) -> int:
    """Has a bit for each cell with one of these marks, on a board that is framed with `#`."""
    rows = (board[at : at + columns] + "#" * REACH for at in range(0, len(board), columns))
    frame = "#" * (REACH + 1) * (columns + REACH)
    return int("".join("01"[mark in marks] for mark in reversed(frame + "".join(rows) + frame)), 2)


def tidy(value: float) -> float:
    return round(value * PRECISION) / PRECISION
