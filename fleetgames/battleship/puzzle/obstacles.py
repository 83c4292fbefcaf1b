"""Reasons why a puzzle has no answer that take no search to see."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from fleetgames.battleship.puzzle.problem import Cell, CellKind, Puzzle, Totals


def obstacle(puzzle: Puzzle) -> str | None:
    for check in (_sums, _room, _lines, _crossings, _hints):
        for reason in check(puzzle):
            return reason
    return None


def _sides(puzzle: Puzzle) -> list[tuple[str, Totals, int]]:
    return [("row", puzzle.rows, puzzle.width), ("column", puzzle.columns, puzzle.height)]


def _sums(puzzle: Puzzle) -> Iterator[str]:
    cells = sum(puzzle.fleet)
    rows, columns = (sum(filter(None, totals)) for totals in (puzzle.rows, puzzle.columns))
    if rows != columns and None not in puzzle.rows + puzzle.columns:
        yield (
            f"the row totals add up to {rows} and the column totals to {columns}, "
            f"but both must equal the fleet's {cells} cells"
        )
    for (name, totals, span), given in zip(_sides(puzzle), (rows, columns), strict=True):
        if not given <= cells <= given + span * totals.count(None):
            others = f", and the other {name}s cannot hold the rest"
            more = others if None in totals and given < cells else ""
            yield f"the {name} totals add up to {given}, but the fleet has {cells} cells{more}"


def _room(puzzle: Puzzle) -> Iterator[str]:
    height, width, fleet = puzzle.height, puzzle.width, puzzle.fleet
    if max(fleet) > max(height, width):
        yield f"a ship of {max(fleet)} cells does not fit on a {height} x {width} board"
    # Ships that do not touch stay apart when each is grown by one cell down and to the right,
    # and no two of them share a square when the board is cut into squares of 2 x 2.
    grown = sum(2 * (length + 1) for length in fleet)
    squares = sum((length + 1) // 2 for length in fleet)
    crowded = grown > (height + 1) * (width + 1) or squares > (height + 1) // 2 * ((width + 1) // 2)
    if crowded and not puzzle.touching:
        yield f"the fleet does not fit on a {height} x {width} board without touching"


def _lines(puzzle: Puzzle) -> Iterator[str]:
    most = 0
    for name, totals, span in _sides(puzzle):
        for index, total in enumerate(totals):
            most = max(most, span if total is None else total)
            if total is not None and total > span:
                yield f"{name} {index} has a total of {total}, but only {span} cells"
    if max(puzzle.fleet) > most:
        yield f"no row or column has a total that can hold a ship of {max(puzzle.fleet)} cells"


def _crossings(puzzle: Puzzle) -> Iterator[str]:
    """Checks Gale and Ryser's condition, that each column gives any n rows at most n cells."""
    fullest = sorted(filter(None, puzzle.rows), reverse=True)
    for rows, needed in enumerate(accumulate(fullest), 1):
        offered = sum(rows if total is None else min(rows, total) for total in puzzle.columns)
        if needed > offered:
            who = "row needs" if rows == 1 else f"{rows} rows need"
            yield f"the fullest {who} {needed} cells, but the column totals allow only {offered}"


def _hints(puzzle: Puzzle) -> Iterator[str]:
    told: dict[Cell, set[CellKind]] = defaultdict(set)
    for row, column, kind in puzzle.hints:
        told[row, column].add(kind)
    for cell, kinds in told.items():
        if len(kinds if CellKind.WATER in kinds else kinds - {CellKind.SHIP}) > 1:
            yield f"the hints at {list(cell)} disagree: {' and '.join(sorted(kinds))}"
    for axis, (name, totals, _) in enumerate(_sides(puzzle)):
        shown = Counter(cell[axis] for cell, kinds in told.items() if CellKind.WATER not in kinds)
        for index, count in shown.items():
            if (total := totals[index]) is not None and count > total:
                yield f"{name} {index} has a total of {total}, but its hints fill {count}"
