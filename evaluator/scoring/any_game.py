"""The scorer for games that are not compiled. It reads plain arrays, with a row for each action."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from evaluator.scoring.features import Feature
from evaluator.scoring.records import WEIGHT_UNIT
from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Doubles, Longs

FAULT = -1  # a value is not finite, or a cell is off the board


class Layout(NamedTuple):
    """Some features, as the kernel reads them."""

    flags: Longs  # 1 for each measure of which only the truth counts
    terms: Longs  # each has its first and end test, its first and end read, and reads per variant
    tests: Doubles  # each has its measure, whether it is exact, its bound and whether it is negated
    reads: Longs  # each has its plane, its row and column from the action's, and whether negated


def lay_out_features(
    features: Sequence[Feature], measures: list[str], flags: list[bool], planes: list[str]
) -> Layout:
    """The last of `planes` stands for the cells that are off the board."""
    terms = []
    tests: list[tuple[Any, ...]] = []
    reads: list[tuple[int, ...]] = []
    for feature in features:
        first_test, first_read = len(tests), len(reads)
        for each in feature.comparisons:
            tests.append((measures.index(each.measure.name), each.exact, each.bound, each.negated))
        for variants in product(*(each.variants for each in feature.patterns)):
            cells = (cell for variant in variants for cell in variant.cells)
            reads += [(planes.index(c.plane.name), c.row, c.column, c.negated) for c in cells]
        size = sum(len(each.cells) for each in feature.patterns)
        terms.append((first_test, len(tests), first_read, len(reads), size))
    return Layout(
        np.array(flags, np.int64),
        np.array(terms, np.int64).reshape(-1, 5),
        np.array(tests, float).reshape(-1, 4),
        np.array(reads, np.int64).reshape(-1, 4),
    )


@kernel
def choose_action(
    values: Doubles,
    boards: Any,
    cells: Longs,
    layout: tuple[Longs, Longs, Doubles, Longs],
    table: tuple[Longs, Longs, int, bool],
    luck: float,
) -> int:
    """Writes each action's row: how often each feature counts, and then its score."""
    (flags, terms, tests, reads), (weights, rows, actions, softmax) = layout, table
    for at in range(len(values)):
        if not np.isfinite(values[at]):
            return FAULT
        values[at] = values[at] != 0 if flags[at % len(flags)] else np.float32(values[at])
    for action in range(actions):
        row, column = (cells[action, 0], cells[action, 1]) if len(cells) else (-1, -1)
        if not (row == column == -1 or _is_on(boards, row, column)):
            return FAULT
        score = 0
        for slot in range(len(terms)):
            count = 1 if _passes(terms[slot], tests, values, action * len(flags)) else 0
            if count and terms[slot, 4]:
                count = _fits(terms[slot], reads, boards, (row, column))
            rows[action, slot] = count
            score += count * weights[slot]
        rows[action, len(terms)] = score
    return _drawn(rows, actions, softmax, luck)


@inline
def _is_on(boards: Any, row: int, column: int) -> bool:
    return 0 <= row < boards.shape[1] and 0 <= column < boards.shape[2]


@inline
def _passes(term: Longs, tests: Doubles, values: Doubles, first_value: int) -> bool:
    for at in range(term[0], term[1]):
        value, bound = values[first_value + int(tests[at, 0])], tests[at, 2]
        if (value == bound if tests[at, 1] else value >= bound) == (tests[at, 3] != 0):
            return False
    return True


@inline
def _fits(term: Longs, reads: Longs, boards: Any, cell: tuple[int, int]) -> int:
    count, size = 0, term[4]
    for first in range(term[2], term[3] if cell[0] >= 0 else 0, size):
        count += 1
        for at in range(first, first + size):
            plane, row, column = reads[at, 0], cell[0] + reads[at, 1], cell[1] + reads[at, 2]
            is_off = plane == len(boards)
            holds = (
                not is_off and boards[plane, row, column] if _is_on(boards, row, column) else is_off
            )
            if holds == (reads[at, 3] != 0):
                count -= 1
                break
    return count


@inline
def _drawn(rows: Longs, actions: int, softmax: bool, luck: float) -> int:
    """Without softmax, luck only breaks a tie for the best score."""
    score = rows.shape[1] - 1
    best, total, chosen = rows[0, score], 0.0, 0
    for action in range(actions):
        best = max(best, rows[action, score])
    for action in range(actions):
        total += _odds(best - rows[action, score], softmax)
    total *= luck
    for action in range(actions):
        odds = _odds(best - rows[action, score], softmax)
        if total >= 0 and odds > 0:
            chosen, total = action, total - odds
    return chosen


@inline
def _odds(shortfall: int, softmax: bool) -> float:
    return 2.0 ** (-shortfall / WEIGHT_UNIT) if softmax else 1.0 * (shortfall == 0)
