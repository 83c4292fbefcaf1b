"""MiniZinc data for the `solbat` model: statements `name = value;` in any order."""

from collections.abc import Callable
from math import prod
from typing import Any

from fleetcore.errors import BadInputError, blaming, quote, suggest
from fleetgames.battleship.puzzle.formats.lines import decode
from fleetgames.battleship.puzzle.formats.tokens import END, Tokens
from fleetgames.battleship.puzzle.problem import CellKind, Hint, Puzzle, fleet_from_counts

CODES = {
    "0": None,
    "1": CellKind.WATER,
    "2": CellKind.SINGLE,
    "3": CellKind.LEFT,
    "4": CellKind.RIGHT,
    "5": CellKind.TOP,
    "6": CellKind.BOTTOM,
    "7": CellKind.MIDDLE,
}
SIZED_BY = {"rowsum": "height", "colsum": "width", "ship": "maxship", "hint": "height"}


def read(text: str) -> list[Puzzle]:
    values = _statements(Tokens(text))
    for name in VALUES:
        if name not in values:
            raise BadInputError(f"{name} is missing. Is the file cut off?")
    for name, size in SIZED_BY.items():
        if len(values[name]) != values[size]:
            raise BadInputError(
                f"{name} has a length of {len(values[name])}, but {size} is {values[size]}. "
                "Make them agree, or is the file cut off?"
            )
    fleet = fleet_from_counts(enumerate(values["ship"], 1))
    hints = _hints(values["hint"], values["width"])
    return [Puzzle(tuple(values["rowsum"]), tuple(values["colsum"]), fleet, False, hints)]


def _statements(tokens: Tokens) -> dict[str, Any]:
    values: dict[str, Any] = {}
    while tokens.next != END:
        line, name = tokens.line, tokens.take()
        tokens.expect("=")
        if name not in VALUES:
            raise BadInputError(f"line {line}: unknown name {quote(name)}. {suggest(name, VALUES)}")
        if name in values:
            raise BadInputError(f"line {line}: {name} is given twice. Remove one.")
        values[name] = VALUES[name](tokens)
        if tokens.next != END:  # MiniZinc lets the last statement go without
            tokens.expect(";")
    return values


def _list(tokens: Tokens) -> list[int]:
    if tokens.skip("array1d"):
        return _shaped(tokens, 1)[1]
    return tokens.bracketed(tokens.number)


def _table(tokens: Tokens) -> list[list[int]]:
    if tokens.skip("array2d"):
        (_, width), codes = _shaped(tokens, 2)
        return [codes[start : start + width] for start in range(0, len(codes), width)]
    tokens.expect("[", "|")
    rows = []
    while not tokens.skip("]"):
        rows.append(tokens.items(tokens.number, "|"))
    return [row for row in rows if row]


def _shaped(tokens: Tokens, dimensions: int) -> tuple[list[int], list[int]]:
    """Returns the sizes and entries of `(1..2, 1..3, [...])`."""
    line, sizes = tokens.line, []
    tokens.expect("(")
    for _ in range(dimensions):
        first = tokens.number()
        tokens.expect("..")
        sizes.append(tokens.number() - first + 1)
        tokens.expect(",")
    entries = tokens.bracketed(tokens.number)
    tokens.expect(")")
    if min(sizes) < 1 or len(entries) != prod(sizes):
        shape = " x ".join(map(str, sizes))
        raise BadInputError(f"line {line}: the ranges say {shape} entries, not {len(entries)}.")
    return sizes, entries


def _hints(table: list[list[int]], width: int) -> tuple[Hint, ...]:
    hints = []
    for row, codes in enumerate(table):
        with blaming(f"hint, row {row + 1} of {len(table)}"):
            if len(codes) != width:
                raise BadInputError(f"give {width} entries, as width says, not {len(codes)}.")
            kinds = [decode(str(code), CODES) for code in codes]
        hints += [Hint(row, column, kind) for column, kind in enumerate(kinds) if kind]
    return tuple(hints)


VALUES: dict[str, Callable[[Tokens], Any]] = {
    "height": Tokens.number,
    "width": Tokens.number,
    "maxship": Tokens.number,
    "ship": _list,
    "hint": _table,
    "rowsum": _list,
    "colsum": _list,
}
