"""CSPLib's list of boards, as Moshe Rubin's program printed it."""

import re
from collections import defaultdict
from itertools import dropwhile

from fleetcore.errors import BadInputError, blaming, quote
from fleetgames.battleship.puzzle.formats.lines import TextLine, content_lines, decode, whole
from fleetgames.battleship.puzzle.problem import CellKind, Hint, Puzzle, placed_hint

SIZE, SHIP, HINT, NAME = "START-NEW-BOARD", "PLACESHIP", "Hint", "Board ID"
ROWS, COLUMNS, HEADING = "Row tallies", "Column tallies", "DisplayBoardASCII"
KEYS = {
    key.lower(): key
    for key in (SIZE, SHIP, HINT, NAME, ROWS, COLUMNS, HEADING, "Nodes", "Solutions")
}
KEYED = re.compile(rf"({'|'.join(KEYS)})\b ?:? ?(.*)", re.IGNORECASE | re.ASCII)
DRAWING = "drawing"
WORDS = {"Circle": CellKind.SINGLE} | {kind.title(): kind for kind in CellKind}

Board = dict[str, list[TextLine]]  # what follows each key


def read(text: str) -> list[Puzzle]:
    boards = [(lines[0].place, _sorted_by_key(lines)) for lines in _sections(text)]
    puzzles = [_puzzle(board, place) for place, board in boards]
    if any(board[HEADING] or board[DRAWING] for _, board in boards):
        has_footer = len(boards[0][1][DRAWING]) > puzzles[0].height
        _check_last_drawing(boards[-1][1], puzzles[-1].height + has_footer, puzzles[-1].width)
    return puzzles


def _sections(text: str) -> list[list[TextLine]]:
    sections: list[list[TextLine]] = [[]]
    for place, line in content_lines(text):
        if line.strip("="):
            sections[-1].append(TextLine(place, " ".join(line.split())))
        else:
            sections.append([])
    if not sections[-1]:
        raise BadInputError(
            f"{place}: no board follows this divider. Is the file cut off? If not, remove the line."
        )
    sections[0] = list(dropwhile(lambda line: not KEYED.match(line.text), sections[0]))  # the title
    return [lines for lines in sections if lines]


def _sorted_by_key(lines: list[TextLine]) -> Board:
    board: Board = defaultdict(list)
    for line in lines:
        if keyed := KEYED.match(line.text):
            board[KEYS[keyed[1].lower()]].append(TextLine(line.place, keyed[2]))
        elif board[ROWS] and board[COLUMNS]:
            board[DRAWING].append(line)
        else:
            raise BadInputError(
                f"{line.place}: {quote(line.text)} is not part of a board. "
                "Is it cut off, or mistyped?"
            )
    return board


def _puzzle(board: Board, place: str) -> Puzzle:
    for key in (SIZE, SHIP, ROWS, COLUMNS):
        if not board[key]:
            raise BadInputError(f"{place}: this board has no {key} line. Is the file cut off?")
        if key != SHIP and len(board[key]) > 1:
            raise BadInputError(f"{board[key][1].place}: a second {key}. Divide boards with ====.")
    size, rows, columns = (_numbers(board[key][0]) for key in (SIZE, ROWS, COLUMNS))
    if sorted(size) != sorted((len(rows), len(columns))):
        raise BadInputError(
            f"{board[COLUMNS][0].place}: {len(rows)} row and {len(columns)} column tallies do not "
            f"match {SIZE} {quote(board[SIZE][0].text)}. Is the file cut off?"
        )
    fleet = tuple(map(_length, board[SHIP]))
    hints = tuple(_hint(line, (len(rows), len(columns))) for line in board[HINT])
    with blaming(place):
        return Puzzle(
            rows, columns, fleet, False, hints, board[NAME][0].text if board[NAME] else ""
        )


def _numbers(line: TextLine) -> tuple[int, ...]:
    with blaming(line.place):
        return tuple(map(whole, line.text.split()))


def _length(line: TextLine) -> int:
    with blaming(line.place):
        return whole(line.text.partition(" ")[0])


def _hint(line: TextLine, size: tuple[int, int]) -> Hint:
    with blaming(line.place):
        if len(words := line.text.split()) < 3:
            raise BadInputError("a hint takes a row, a column and a kind.")
        return placed_hint(whole(words[0]), whole(words[1]), decode(words[2], WORDS), size)


def _check_last_drawing(board: Board, lines: int, width: int) -> None:
    """The drawing is not needed, but if it stops short then later boards may have been lost."""
    drawing = board[DRAWING]
    if len(drawing) < lines or len(drawing[-1].text) < width:
        last = (drawing or board[COLUMNS])[-1]
        raise BadInputError(f"{last.place}: the last drawing is unfinished. Is the file cut off?")
