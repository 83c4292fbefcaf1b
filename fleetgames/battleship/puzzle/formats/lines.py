"""What the readers share: lines, numbers and codes."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from fleetcore.errors import BadInputError, quote
from fleetgames.battleship.puzzle.problem import Kind

Meaning = TypeVar("Meaning")

WHOLE = re.compile(r"[0-9]{1,9}")
LETTERS = {
    "W": Kind.WATER,
    "C": Kind.SINGLE,
    "T": Kind.TOP,
    "B": Kind.BOTTOM,
    "L": Kind.LEFT,
    "R": Kind.RIGHT,
    "M": Kind.MIDDLE,
}


class Line(NamedTuple):
    place: str
    text: str


def content_lines(text: str) -> list[Line]:
    """The lines that are not blank, without `#` comments or Markdown's fences."""
    stripped = (line.partition("#")[0].strip() for line in text.split("\n"))
    return [
        Line(f"line {number}", line)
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
