"""Instituto Superior Técnico's Bimaru format: ROW, COLUMN, a number of hints, and the hints."""

from fleetcore.errors import BadInputError, blaming, quote
from fleetgames.battleship.puzzle.formats.lines import (
    LETTERS,
    TextLine,
    content_lines,
    decode,
    whole,
)
from fleetgames.battleship.puzzle.problem import Hint, Puzzle, placed_hint

FLEET = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
COUNT = "number of hints"


def read(text: str) -> list[Puzzle]:
    lines = content_lines(text)
    hinted = [line for line in lines if line.text.upper().startswith("HINT")]
    values = _values([line for line in lines if not line.text.upper().startswith("HINT")])
    rows, columns, (count,) = values["ROW"], values["COLUMN"], values[COUNT]
    if len(rows) != len(columns):
        raise BadInputError(
            f"ROW has {len(rows)} totals and COLUMN has {len(columns)}. Give each the same number."
        )
    if count != len(hinted):
        advice = "Is the file cut off?" if count > len(hinted) else "Correct the number."
        raise BadInputError(f"the {COUNT} is {count}, but {len(hinted)} follow. {advice}")
    return [Puzzle(rows, columns, FLEET, False, tuple(_hint(line, len(rows)) for line in hinted))]


def _values(lines: list[TextLine]) -> dict[str, tuple[int, ...]]:
    values: dict[str, tuple[int, ...]] = {}
    for line in lines:
        key, *words = line.text.upper().split()
        if key.isdigit() and not words:
            key, words = COUNT, [key]
        with blaming(line.place):
            if key not in ("ROW", "COLUMN", COUNT):
                raise BadInputError(
                    f"expected ROW, COLUMN, the {COUNT} or HINT, not {quote(line.text)}. "
                    "Is it cut off, or mistyped?"
                )
            if key in values:
                raise BadInputError(f"a second {key} line. Keep one puzzle to a file.")
            values[key] = tuple(map(whole, words))
    for key in ("ROW", "COLUMN", COUNT):
        if key not in values:
            raise BadInputError(f"the {key} line is missing. Is the file cut off?")
    return values


def _hint(line: TextLine, side: int) -> Hint:
    with blaming(line.place):
        if len(words := line.text.split()) != 4:
            raise BadInputError("HINT takes a row, a column and a letter. Is the file cut off?")
        return placed_hint(
            whole(words[1]), whole(words[2]), decode(words[3], LETTERS), (side, side)
        )
