"""Reading a file of puzzles, whose format is recognised by its content."""

import re
from collections.abc import Callable
from pathlib import Path

from fleetcore.errors import BadInputError, blaming
from fleetcore.files import read_text
from fleetgames.battleship.puzzle.formats import csplib, ist, minizinc, own, prolog, toronto
from fleetgames.battleship.puzzle.formats.lines import content_lines
from fleetgames.battleship.puzzle.formats.tokens import without_comments
from fleetgames.battleship.puzzle.problem import Puzzle

Reader = Callable[[str], list[Puzzle]]

# Tried in order, on the text without its comments, blank lines and indentation.
SIGNATURES: tuple[tuple[str, Reader], ...] = (
    (r"\Aproblem\s*\(", prolog.read),
    (r"\A\w+\s*=(?!=)", minizinc.read),
    (r"^(start-new-board|board id\b|placeship\b|===+$)", csplib.read),
    (r"\A(row|column)\s+\d", ist.read),
    (r"\A\d[\d \t]*$", toronto.read),
    (r"\A\Z", lambda text: []),
)


def read_puzzles(path: Path) -> list[Puzzle]:
    with blaming(path):
        return parse_puzzles(read_text(path))


def parse_puzzles(text: str) -> list[Puzzle]:
    if not (puzzles := _reader(text)(text)):
        raise BadInputError("the file holds no puzzle. Is it cut off?")
    return puzzles


def _reader(text: str) -> Reader:
    bare = "\n".join(line.text for line in content_lines(without_comments(text)))
    for signature, reader in SIGNATURES:
        if re.search(signature, bare, re.IGNORECASE | re.MULTILINE):
            return reader
    return own.read
