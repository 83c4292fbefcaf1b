"""Where each ship could lie, were it the only one, given some of a position's entries.

A cell without an entry is taken as not shot. If entries have been left out, their cells may have
had any answer at any time, so that leaving one out never rules a fleet out.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from fleetcore.compiler.records import Longs
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.classic.advice.position import ShotEntry
from fleetgames.battleship.reports import Report

UNSHOT, LEFT_OUT = -1, -2


class Group(NamedTuple):
    """Ships that nothing tells apart."""

    ships: list[int]
    placements: Longs
    cells: Longs  # a row for each placement


class Evidence(NamedTuple):
    groups: list[Group]
    hits: list[int]  # the cells that a fleet must cover


def weigh_entries(
    rules: Any,
    entries: Sequence[ShotEntry],
    left_out: Sequence[ShotEntry] = (),
    holding: int | None = None,
) -> Evidence:
    """`holding` is an untried cell on which a ship is supposed to lie."""
    answer, order = np.full(rules.cells, UNSHOT), np.zeros(rules.cells, int)
    answer[[entry.cell for entry in left_out]] = LEFT_OUT
    answer[[entry.cell for entry in entries]] = [entry.report for entry in entries]
    order[[entry.cell for entry in entries]] = np.arange(1, len(entries) + 1)
    held = answer >= Report.HIT
    if holding is not None:
        held[holding] = True
    by_length = {each: _fitting(rules, each, answer, order, held) for each in set(rules.lengths)}
    told = [each for each in entries if len(each.ships) < len(rules.fleet)]
    told += [each for each in entries if each.placement is not None]
    groups: dict[tuple[int, bytes], Group] = {}
    for ship, length in enumerate(rules.lengths):
        numbers, cells = by_length[length]
        for entry in told:
            clear = (cells != entry.cell).all(axis=1)
            if ship in entry.ships:
                clear = clear | (entry.placement is None) | (numbers == entry.placement)
            numbers, cells = numbers[clear], cells[clear]
        groups.setdefault((length, numbers.tobytes()), Group([], numbers, cells)).ships.append(ship)
    return Evidence(list(groups.values()), np.flatnonzero(held).tolist())


def _fitting(
    rules: Any, length: int, answer: Longs, order: Longs, held: Any
) -> tuple[Longs, Longs]:
    numbers, cells, rings = _shapes(rules.rows, rules.columns, length)
    under = answer[cells]
    fits = (under != Report.MISS).all(axis=1)
    if not rules.touching:
        fits &= ~np.append(held, False)[rings].any(axis=1)
    if rules.feedback != "silent":
        sinkings = (under == Report.SUNK).sum(axis=1)
        last = under[np.arange(len(cells)), order[cells].argmax(axis=1)]
        afloat = (sinkings == 0) & (under < 0).any(axis=1)
        fits &= afloat | ((sinkings == 1) & (last == Report.SUNK) & (under != UNSHOT).all(axis=1))
    return numbers[fits], cells[fits]


@lru_cache(maxsize=64)
def _shapes(rows: int, columns: int, length: int) -> tuple[Longs, Longs, Longs]:
    """Gives each placement, its cells, and the cells around it, with -1 for those off the board."""
    numbers = np.array(placements(rows, columns, length), np.int64)
    cells = np.array([cells_of(each, length, columns) for each in numbers.tolist()], np.int64)
    framed = np.pad(np.arange(rows * columns).reshape(rows, columns), 1, constant_values=-1)
    rings = []
    for first, last in cells[:, [0, -1]].tolist():
        (top, left), (bottom, right) = divmod(first, columns), divmod(last, columns)
        block = framed[top : bottom + 3, left : right + 3]
        rings.append(np.concatenate([block[0], block[-1], block[1:-1, 0], block[1:-1, -1]]))
    return numbers, cells, np.array(rings)
