"""Patterns: small pictures of the board around an action's cell, such as `pattern(hit hit *)`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from fleetcore.errors import BadInputError, quote, suggest

ACTION, ANYTHING, OPPOSITE, NEW_ROW = "*", ".", "!", "/"
REACH = 5  # the most rows or columns between the action's cell and any other
OFF_BOARD = 6  # the last of a cell's states; a game numbers its own from 0
ALL_STATES = (2 << OFF_BOARD) - 1
Picture = list[list[str]]  # rows of symbols
TOKEN = re.compile(r"! *\w+|\w+|\S")


class Plane(Enum):
    """A game subclasses this. Each member is a yes-or-no fact about a cell.

    A cell is in exactly one state at a time, and a plane is the set of states in which it holds.
    """

    def __init__(
        self, states: tuple[int, ...], kinds: tuple[str, ...], symbol: str, words: str
    ) -> None:
        self.states, self.kinds = sum(1 << state for state in states), kinds
        self.symbol, self.words = symbol, words

    @classmethod
    def has_direction(cls) -> bool:
        """On such a board a pattern's top is towards the opponent, and it is only mirrored."""
        return False

    def exists_for(self, kind: str) -> bool:
        return kind in self.kinds


class Requirement(NamedTuple):
    """What a pattern asks of one cell. Rows count down, and columns right, from the action's."""

    row: int
    column: int
    plane: Plane
    negated: bool = False

    @property
    def states(self) -> int:
        return self.plane.states ^ ALL_STATES if self.negated else self.plane.states

    @property
    def word(self) -> str:
        return OPPOSITE * self.negated + self.plane.name

    @property
    def order(self) -> tuple[int, int, int]:
        return self.row, self.column, self.states


@dataclass(frozen=True)
class Pattern:
    cells: tuple[Requirement, ...]  # in reading order

    @classmethod
    def of(cls, cells: Iterable[Requirement]) -> "Pattern":
        return cls(tuple(sorted(cells, key=lambda cell: cell.order)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Pattern, (self.cells,)  # no cached variants

    def __str__(self) -> str:
        rows = self.grid(lambda cell: cell.word)
        return f"pattern({f' {NEW_ROW} '.join(map(' '.join, rows))})"

    @cached_property
    def variants(self) -> tuple["Pattern", ...]:
        """Its distinct rotations and reflections. The weight counts once for each that fits."""
        directed = self.cells[0].plane.has_direction()
        symmetries = product((1,) if directed else (1, -1), (1, -1), range(2 - directed))
        turned = (
            Pattern.of(
                Requirement(down * (c if swap else r), right * (r if swap else c), plane, negated)
                for r, c, plane, negated in self.cells
            )
            for down, right, swap in symmetries
        )
        return tuple(dict.fromkeys(turned))

    def canonical(self) -> "Pattern":
        """Returns the same variant for all of them: the flattest, leaning to the top left."""

        def key(pattern: Pattern) -> tuple[Any, ...]:
            rows, columns, _, _ = zip(*pattern.cells, strict=True)
            orders = [cell.order for cell in pattern.cells]
            return sum(map(abs, rows)), sum(columns), sum(rows), orders

        return min(self.variants, key=key)

    def picture(self) -> Picture:
        return self.grid(lambda cell: OPPOSITE * cell.negated + cell.plane.symbol)

    def grid(self, show: Callable[[Requirement], str]) -> list[list[str]]:
        shown = {cell[:2]: show(cell) for cell in self.cells} | {(0, 0): ACTION}
        rows, columns = (range(min(each), max(each) + 1) for each in zip(*shown, strict=True))
        return [[shown.get((row, column), ANYTHING) for column in columns] for row in rows]


def legend(planes: type[Plane]) -> dict[str, str]:
    """Says what each symbol in a picture means."""
    general = {ACTION: "the move", ANYTHING: "any cell", OPPOSITE: "anything but"}
    return general | {each.symbol: each.words for each in planes}


def parse_pattern(text: str, planes: type[Plane]) -> Pattern:
    """`text` is what stands between the brackets, in lower case."""
    rows = [TOKEN.findall(row) for row in text.split(NEW_ROW)]
    if len(set(map(len, rows))) > 1:
        raise BadInputError(
            f"the rows of a pattern must be equally long. Fill the gaps with `{ANYTHING}`."
        )
    words = {(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}
    actions = [place for place, word in words.items() if word == ACTION]
    if len(actions) != 1:
        raise BadInputError(f"a pattern needs exactly one `{ACTION}`, for the action's cell.")
    (top, left), cells = actions[0], []
    for (row, column), word in words.items():
        name = word.removeprefix(OPPOSITE).strip()
        if word in (ACTION, ANYTHING):
            continue
        if name not in planes.__members__:
            advice = suggest(name, planes.__members__)
            raise BadInputError(f"{quote(word)} is not a plane that a pattern can name. {advice}")
        if max(abs(row - top), abs(column - left)) > REACH:
            raise BadInputError(f"a pattern reaches at most {REACH} cells from its `{ACTION}`.")
        cells.append(Requirement(row - top, column - left, planes[name], word != name))
    if not cells:
        raise BadInputError(f"a pattern must name a plane, as in `pattern(hit {ACTION})`.")
    return Pattern.of(cells)
