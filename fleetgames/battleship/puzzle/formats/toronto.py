"""The University of Toronto's format: three lines of digits, then a grid of hints."""

from fleetcore.errors import BadInputError, blaming
from fleetgames.battleship.puzzle.formats.lines import (
    LETTERS,
    TextLine,
    content_lines,
    decode,
    whole,
)
from fleetgames.battleship.puzzle.problem import CellKind, Hint, Puzzle, fleet_from_counts

HEADER = ("row totals", "column totals", "ship counts")
SIGNS = {
    "0": None,
    ".": CellKind.WATER,
    "S": CellKind.SINGLE,
    "^": CellKind.TOP,
    "v": CellKind.BOTTOM,
    "<": CellKind.LEFT,
    ">": CellKind.RIGHT,
} | LETTERS


def read(text: str) -> list[Puzzle]:
    lines = content_lines(text)
    if len(lines) < len(HEADER):
        raise BadInputError(f"the line of {HEADER[len(lines)]} is missing. Is the file cut off?")
    rows, columns, counts = map(_values, lines[: len(HEADER)])
    bare = Puzzle(rows, columns, fleet_from_counts(enumerate(counts, 1)), False)
    hints = _hints(lines[len(HEADER) :], bare.height, bare.width)
    return [Puzzle(rows, columns, bare.fleet, False, hints)]


def _values(line: TextLine) -> tuple[int, ...]:
    """Reads one digit for each value, unless spaces divide them."""
    words = line.text.split()
    with blaming(line.place):
        return tuple(map(whole, words if len(words) > 1 else line.text))


def _hints(grid: list[TextLine], height: int, width: int) -> tuple[Hint, ...]:
    if len(grid) < height:
        raise BadInputError(f"the grid has {len(grid)} of its {height} rows. Is the file cut off?")
    if len(grid) > height:
        raise BadInputError(
            f"{grid[height].place}: the grid's {height} rows are over. Remove this."
        )
    hints = []
    for row, line in enumerate(grid):
        signs = "".join(line.text.split())
        with blaming(line.place):
            if len(signs) != width:
                advice = "Is the file cut off?" if len(signs) < width else "Remove the rest."
                raise BadInputError(f"a row has {width} cells, not {len(signs)}. {advice}")
            kinds = [decode(sign, SIGNS) for sign in signs]
        hints += [Hint(row, column, kind) for column, kind in enumerate(kinds) if kind]
    return tuple(hints)
