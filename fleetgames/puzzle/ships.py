"""The `ships` model: sets a puzzle up for the compiled search, and runs that in short stretches."""

from collections import Counter
from typing import Any

import numpy as np

from fleetgames.puzzle.backtracking import FINISHED, Search, advance
from fleetgames.puzzle.bits import run
from fleetgames.puzzle.branching import Order
from fleetgames.puzzle.position import FIRST_ROW, NO_TOTAL, Position
from fleetgames.puzzle.problem import Answer, Hint, Kind, Puzzle, Ship, part

STRETCH = 2_000  # steps between looks at the clock
RESTART_UNIT = 8  # steps for each ship, in the shortest attempt
NOISE = 0.9
EVERY_ANSWER = 2**62


class ShipSearch:
    """Looks for up to `wanted` answers. If that is one, it guesses, and starts afresh when stuck."""

    def __init__(
        self, puzzle: Puzzle, wanted: int, order: Order = Order.CONSTRAINED, seed: int = 0
    ) -> None:
        self._wanted, self._attempts, self._restart_at = wanted, 0, 0
        self._search = search = Search.blank()
        self._stack: Any = Position.blanks(len(puzzle.fleet) + 1)
        search.ships = len(puzzle.fleet)
        search.chooser.order, search.chooser.guided = order, wanted < EVERY_ANSWER
        search.chooser.noise, search.chooser.dice.state = NOISE, np.uint64(seed)
        _set_lines(puzzle, search, self._stack[0])
        _set_fleet(puzzle, search, self._stack[0])
        for hint in set(puzzle.hints):
            _set_hint(hint, search, self._stack[0])

    @property
    def done(self) -> bool:
        return bool(self._search.depth == FINISHED or self.answers >= self._wanted)

    @property
    def answers(self) -> int:
        return int(self._search.answers)

    @property
    def steps(self) -> int:
        return int(self._search.steps)

    @property
    def answer(self) -> Answer:
        """The latest that was found, or no ships."""
        sea, ships = self._search.sea, []
        moves: Any = self._search.answer[: self._search.ships if self.answers else 0]
        for ship_class, line, start, _ in moves.tolist():
            length, column = int(sea.length[ship_class]), line - int(sea.first_column)
            across = Ship(line - FIRST_ROW, start, length, False)
            ships.append(across if column < 0 else Ship(start, column, length, True))
        return tuple(ships)

    def advance(self, steps: int = STRETCH) -> None:
        end = self.steps + steps
        while not self.done and self.steps < end:
            if self._wanted == 1 and self.steps >= self._restart_at:
                self._restart()
            until = min(end, self._restart_at) if self._wanted == 1 else end
            advance(self._search, self._stack, until, self._wanted)

    def _restart(self) -> None:
        """Placements that were ruled out with no ship laid stay ruled out."""
        self._attempts += 1
        self._search.depth = 0
        self._restart_at = self.steps + RESTART_UNIT * int(self._search.ships) * _luby(self._attempts)


def _luby(term: int) -> int:
    """1, 1, 2, 1, 1, 2, 4, ...: equal time for attempts of each length."""
    while term & (term + 1):
        term -= (1 << (term.bit_length() - 1)) - 1
    return (term + 1) // 2


def _set_lines(puzzle: Puzzle, search: Search, root: Position) -> None:
    totals = (None, *puzzle.rows, None, *puzzle.columns, None)
    rows, columns = [run(0, puzzle.width)] * puzzle.height, [run(0, puzzle.height)] * puzzle.width
    sea, lines = search.sea, len(totals)
    sea.lines, sea.first_column, sea.touching = lines, puzzle.height + 2, puzzle.touching
    root.need[:lines] = [NO_TOTAL if total is None else total for total in totals]
    root.free[:lines] = root.reach[:lines] = [0, *rows, 0, *columns, 0]
    root.stale[:lines] = 1


def _set_fleet(puzzle: Puzzle, search: Search, root: Position) -> None:
    counts = sorted(Counter(puzzle.fleet).items(), reverse=True)
    search.sea.classes = len(counts)
    for ship_class, (length, count) in enumerate(counts):
        search.sea.length[ship_class], root.left[ship_class] = length, count
        root.starts[ship_class] = root.free >> (length - 1)
        if length == 1:
            root.starts[ship_class, search.sea.first_column :] = 0


def _set_hint(hint: Hint, search: Search, root: Position) -> None:
    """Leaves only the placements that would show this hint, and has one of them cover it."""
    sea, (row, column, kind) = search.sea, hint
    lengths = sea.length[: sea.classes].tolist()
    for down, line, index in ((False, FIRST_ROW + row, column), (True, sea.first_column + column, row)):
        if kind is not Kind.WATER:
            root.sure[line] |= 1 << index
        for ship_class, length in enumerate(lengths if kind is not Kind.SHIP else ()):
            segments = range(min(length, index + 1))
            wrong = sum(1 << index - each for each in segments if part(length, down, each) != kind)
            root.starts[ship_class, line] &= ~wrong
