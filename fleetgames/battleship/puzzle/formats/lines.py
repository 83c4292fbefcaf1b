"""What the readers share: lines, numbers and codes."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from fleetcore.errors import BadInputError, quote
from fleetgames.battleship.puzzle.problem import CellKind

Meaning = TypeVar("Meaning")

WHOLE = re.compile(r"[0-9]{1,9}")
LETTERS = {
    "W": CellKind.WATER,
    "C": CellKind.SINGLE,
    "T": CellKind.TOP,
    "B": CellKind.BOTTOM,
    "L": CellKind.LEFT,
    "R": CellKind.RIGHT,
    "M": CellKind.MIDDLE,
}


class TextLine(NamedTuple):
    place: str
    text: str


def content_lines(text: str) -> list[TextLine]:
    """The lines that are not blank, without `#` comments or Markdown's fences."""
    stripped = (line.partition("#")[0].strip() for line in text.split("\n"))
    return [
        TextLine(f"line {number}", line)
        for number, line in enumerate(stripped, 1)
        if line and not line.startswith("```")
    ]


def whole(word: str) -> int:
    if not WHOLE.fullmatch(word):
        raise BadInputError(f"expected a whole number of 1 to 9 digits, not {quote(word)}.")
    return int(word)


def decode(code: str, meanings: Mapping[str, Meaning]) -> Meaning:
    for spelling in (code, code.upper(), code.lower(), code.title()):
        if spelling in meanings:
            return meanings[spelling]
    raise BadInputError(f"{quote(code)} is not a kind of hint. Choose from: {' '.join(meanings)}")
