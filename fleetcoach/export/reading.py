"""Reading a HackerRank board, which gives neither the order of the shots nor the ships' bounds.

This file is copied into exported bots, so it uses the standard library alone.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

SIDE = 10
CELLS = range(SIDE * SIDE)
FLEET = (5, 4, 3, 2, 2, 1, 1)
UNTRIED, MISS, WOUND, WRECK = "-mhd"

Placement = tuple[int, ...]
Odds = dict[Placement, int]  # how likely each placement was thought to be, before any shot


class Reading(NamedTuple):
    wrecks: dict[int, Placement]  # by ship
    chances: dict[int, list[float]]  # for each ship afloat, its chance on each untried cell


def parse_input(text: str) -> str | None:
    """The hundred cells of the board, or None when the fleet is asked for."""
    words = text.lstrip("\ufeff").lower().split()
    if words == ["init"]:
        return None
    if words[:1] != [str(SIDE)] or [len(row) for row in words[1:]] != [SIDE] * SIDE:
        raise ValueError("expected INIT, or 10 and then ten rows of ten characters.")
    board = "".join(words[1:])
    if set(board) - {UNTRIED, MISS, WOUND, WRECK}:
        raise ValueError("a row may hold only the characters - m h d.")
    if UNTRIED not in board:
        raise ValueError("the board has no untried cell.")
    return board


def format_cell(cell: int) -> str:
    return f"{cell // SIDE} {cell % SIDE}"


def format_fleet(fleet: list[Placement]) -> str:
    ends = (sorted({ship[0], ship[-1]}) for ship in sorted(fleet, key=len))
    return "\n".join(":".join(map(format_cell, each)) for each in ends)


@cache
def placements(length: int) -> list[Placement]:
    across = [range(cell, cell + length) for cell in CELLS if cell % SIDE + length <= SIDE]
    down = [range(cell, cell + length * SIDE, SIDE) for cell in range((SIDE + 1 - length) * SIDE)]
    return [tuple(each) for each in (across if length == 1 else across + down)]


def read_board(board: str, odds: Odds | None = None) -> Reading | None:
    """The first reading that fits the fleet, longest wrecks first, since those are likeliest."""
    for wrecks in _wreck_readings(frozenset(c for c in CELLS if board[c] == WRECK), {}):
        afloat = [ship for ship in range(len(FLEET)) if ship not in wrecks]
        chances = _ship_chances(board, afloat, odds or defaultdict(lambda: 1))
        if chances:
            return Reading(wrecks, chances)
    return None


def _wreck_readings(
    cells: frozenset[int], wrecks: dict[int, Placement]
) -> Iterator[dict[int, Placement]]:
    if not cells:
        yield wrecks
        return
    spare = {FLEET[ship]: ship for ship in reversed(range(len(FLEET))) if ship not in wrecks}
    for length in sorted(spare, reverse=True):
        for placement in placements(length):
            if placement[0] == min(cells) and cells.issuperset(placement):
                more = {**wrecks, spare[length]: placement}
                yield from _wreck_readings(cells.difference(placement), more)


def _ship_chances(board: str, afloat: list[int], odds: Odds) -> dict[int, list[float]] | None:
    """Sums over every way to put each wound under exactly one ship afloat."""
    wounds = frozenset(cell for cell in CELLS if board[cell] == WOUND)
    options = {
        ship: [p for p in placements(FLEET[ship]) if {board[c] for c in p} - {WOUND} == {UNTRIED}]
        for ship in afloat
    }
    elsewhere = {ship: [p for p in options[ship] if wounds.isdisjoint(p)] for ship in afloat}

    @cache
    def steps(left: frozenset[int], ships: frozenset[int]) -> list[tuple[int, Placement]]:
        if not left:  # the other ships lie elsewhere, one after another
            return [(min(ships), p) for p in elsewhere[min(ships)]] if ships else []
        first, done = min(left), wounds - left
        return [(s, p) for s in ships for p in options[s] if first in p and done.isdisjoint(p)]

    @cache
    def ways(left: frozenset[int], ships: frozenset[int]) -> int:
        if not left and not ships:
            return 1
        return sum(odds[p] * ways(left.difference(p), ships - {s}) for s, p in steps(left, ships))

    everything = ways(wounds, frozenset(afloat))
    if not everything:
        return None
    chances = {ship: [0.0] * len(CELLS) for ship in afloat}
    layer = {(wounds, frozenset(afloat)): 1}
    while layer:
        following: dict[tuple[frozenset[int], frozenset[int]], int] = defaultdict(int)
        for (left, ships), arriving in layer.items():
            for ship, placement in steps(left, ships):
                after = (left.difference(placement), ships - {ship})
                following[after] += arriving * odds[placement]
                for cell in set(placement) - wounds:
                    chances[ship][cell] += arriving * odds[placement] * ways(*after) / everything
        layer = following
    return chances
