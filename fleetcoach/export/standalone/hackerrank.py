"""A HackerRank bot. Its board gives neither the order of the shots nor the ships' bounds."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from random import Random

from fleetcoach.export.standalone.placing import draw_fleet, expected_odds
from fleetcoach.export.standalone.scoring import Luck, Table, Terms
from fleetcoach.export.standalone.sea import Placement, Sea, posterior, share_left
from fleetcoach.export.standalone.shots import MISS, UNTRIED, WOUND, WRECK, Reading, best_shots

SIDE = 10
SEA = Sea(SIDE, SIDE, (5, 4, 3, 2, 2, 1, 1), touching=True)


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


def read_board(board: str, expect: Terms) -> Reading | None:
    """The first reading that fits the fleet, longest wrecks first, since those are likeliest."""
    wounds = frozenset(cell for cell in SEA.cells if board[cell] == WOUND)
    expected = expected_odds(SEA, expect)
    possible = {
        length: {p: w for p, w in odds.items() if {board[c] for c in p} - {WOUND} == {UNTRIED}}
        for length, odds in expected.items()
    }
    for wrecks in _wreck_readings(frozenset(c for c in SEA.cells if board[c] == WRECK), {}):
        afloat = {s: possible[length] for s, length in enumerate(SEA.lengths) if s not in wrecks}
        if chances := posterior(afloat, wounds):
            owners = {cell: ship for ship, cells in wrecks.items() for cell in cells}
            room = {s: share_left(odds, expected[SEA.lengths[s]]) for s, odds in afloat.items()}
            return Reading(board, owners, wrecks, chances, room)
    return None


def _wreck_readings(
    cells: frozenset[int], wrecks: dict[int, Placement]
) -> Iterator[dict[int, Placement]]:
    if not cells:
        yield wrecks
        return
    spare = {
        length: ship
        for ship, length in reversed(list(enumerate(SEA.lengths)))
        if ship not in wrecks
    }
    for length in sorted(spare, reverse=True):
        for placement in SEA.placements[length]:
            if placement[0] == min(cells) and cells.issuperset(placement):
                more = {**wrecks, spare[length]: placement}
                yield from _wreck_readings(cells.difference(placement), more)


def best_cells(table: Table, luck: Luck, board: str) -> list[int]:
    reading = read_board(board, table["expect"])
    if reading is None:  # the board fits no fleet, and any untried cell will do
        return [cell for cell in SEA.cells if board[cell] == UNTRIED]
    return best_shots(SEA, reading, table, luck)


def main(tables: list[Table], searching: int, luck: Luck) -> None:
    """Each move is a new process, so every game is searched with one table and one draw of luck."""
    try:
        board = parse_input(sys.stdin.read())
    except ValueError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    if board:
        print(format_cell(best_cells(tables[searching], luck, board)[0]))
    else:
        rng = Random()
        (table,) = rng.choices(tables, [each["share"] for each in tables])
        print(format_fleet(draw_fleet(SEA, table["place"], rng.random(), rng)))
