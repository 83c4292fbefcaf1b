"""Cells as people name them: a column's letter and a row's number, from A1 at the top left."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from fleetcore.errors import BadInputError, quote
from fleetgames.rules import Rules

# Either way round, and perhaps with a space, a comma or a dash between.
CELL = r"(?:[a-z]{1,2}\s*[,-]?\s*[0-9]{1,3}|[0-9]{1,3}\s*[,-]?\s*[a-z]{1,2})(?![a-z0-9])"


def column_name(column: int) -> str:
    return "A" * (column // len(ascii_uppercase)) + ascii_uppercase[column % len(ascii_uppercase)]


def cell_name(cell: Sequence[int]) -> str:
    """Of a `[row, column]`."""
    return f"{column_name(cell[1])}{cell[0] + 1}"


def parse_cell(text: str, rules: Rules) -> int:
    typed = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(CELL, typed, re.IGNORECASE | re.ASCII):
        raise BadInputError(f"{quote(text)} is not a cell. Give a letter and a number, as in C7.")
    letters, row = re.sub("[^A-Z]", "", typed.upper()), int(re.sub("[^0-9]", "", typed))
    columns = list(map(column_name, range(rules.columns)))
    if letters not in columns or not 1 <= row <= rules.rows:
        last = cell_name((rules.rows - 1, rules.columns - 1))
        raise BadInputError(f"{letters}{row} is off the board, which runs from A1 to {last}.")
    return (row - 1) * rules.columns + columns.index(letters)
