"""CSPLib's Prolog facts: `problem(113, [4:1,3:2], [rows], [columns], [c@[7,10]]).`"""

from fleetcore.errors import blaming
from fleetgames.battleship.puzzle.formats.lines import LETTERS, decode
from fleetgames.battleship.puzzle.formats.tokens import END, Tokens
from fleetgames.battleship.puzzle.problem import Hint, Puzzle, fleet_from_counts, placed_hint


def read(text: str) -> list[Puzzle]:
    tokens, puzzles = Tokens(text), []
    while tokens.next != END:
        puzzles.append(_fact(tokens))
    return puzzles


def _fact(tokens: Tokens) -> Puzzle:
    line = tokens.line
    tokens.expect("problem", "(")
    name = _name(tokens)
    counts = tokens.bracketed(lambda: _count(tokens))
    tokens.expect(",")
    rows = tuple(tokens.bracketed(tokens.number))
    tokens.expect(",")
    columns = tuple(tokens.bracketed(tokens.number))
    tokens.expect(",")
    hints = tuple(tokens.bracketed(lambda: _hint(tokens, (len(rows), len(columns)))))
    tokens.expect(")", ".")
    with blaming(f"line {line}"):
        return Puzzle(rows, columns, fleet_from_counts(counts), False, hints, name)


def _name(tokens: Tokens) -> str:
    words = []
    while tokens.next != "[" and not tokens.skip(","):
        words.append(tokens.take())
    return "".join(words).strip("'\"")


def _count(tokens: Tokens) -> tuple[int, int]:
    length = tokens.number()
    tokens.expect(":")
    return length, tokens.number()


def _hint(tokens: Tokens, size: tuple[int, int]) -> Hint:
    line, code = tokens.line, tokens.take()
    tokens.expect("@", "[")
    row = tokens.number()
    tokens.expect(",")
    column = tokens.number()
    tokens.expect("]")
    with blaming(f"line {line}"):
        return placed_hint(row, column, decode(code, LETTERS), size, first=1)
