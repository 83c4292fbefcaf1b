"""Reading and writing cells: `[row, column]` in a message, and a name such as A1 for people."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from fleetcore.errors import BadInputError, IllegalActionError, quote
from fleetcore.messages import is_between
from fleetgames.battleship.rules import FleetRules

LETTERS = "[a-z\u0430-\u044f\u0451]"
# Either way round, and perhaps with a space, a comma or a dash between.
CELL = (
    rf"(?:{LETTERS}{{1,2}}\s*[,-]?\s*[0-9]{{1,3}}|[0-9]{{1,3}}\s*[,-]?\s*{LETTERS}{{1,2}})"
    rf"(?!{LETTERS}|[0-9])"
)
# Russian boards leave out the alphabet's short I, so that their tenth column is its KA.
SHORT_I = "\N{CYRILLIC CAPITAL LETTER SHORT I}"
CYRILLIC = [letter for letter in map(chr, range(0x410, 0x42A)) if letter != SHORT_I]


def column_name(column: int, cyrillic: bool = False) -> str:
    if cyrillic and column < len(CYRILLIC):
        return CYRILLIC[column]
    return "A" * (column // len(ascii_uppercase)) + ascii_uppercase[column % len(ascii_uppercase)]


def cell_name(cell: Sequence[int], cyrillic: bool = False) -> str:
    """Names a `[row, column]`."""
    return f"{column_name(cell[1], cyrillic)}{cell[0] + 1}"


def parse_cell(text: str, rules: FleetRules) -> int:
    typed = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(CELL, typed.lower()):
        raise BadInputError(f"{quote(text)} is not a cell. Give a letter and a number, as in C7.")
    letters, row = "".join(filter(str.isalpha, typed)).upper(), int(re.sub("[^0-9]", "", typed))
    cyrillic = not letters.isascii()
    columns = [column_name(column, cyrillic) for column in range(rules.columns)]
    if letters == SHORT_I and rules.columns == 10:  # some boards end with it instead
        letters = columns[-1]
    if letters not in columns or not 1 <= row <= rules.rows:
        ends = (cell_name(each, cyrillic) for each in ((0, 0), (rules.rows - 1, rules.columns - 1)))
        raise BadInputError(
            f"{letters}{row} is off the board, which runs from {' to '.join(ends)}."
        )
    return (row - 1) * rules.columns + columns.index(letters)


def read_cell(value: Any, rules: FleetRules) -> int:
    if (
        isinstance(value, list | tuple)
        and len(value) == 2
        and is_between(value[0], 0, rules.rows - 1)
        and is_between(value[1], 0, rules.columns - 1)
    ):
        return int(value[0]) * rules.columns + int(value[1])
    raise IllegalActionError(
        f"a cell must be [row, column] on the {rules.rows} x {rules.columns} board, "
        f"counted from 0, not {quote(value)}."
    )


def write_cell(cell: int, rules: FleetRules) -> list[int]:
    return list(divmod(int(cell), rules.columns))
