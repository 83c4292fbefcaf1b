"""The `ships` model: sets a puzzle up for the compiled search, and runs that in short stretches."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Any

import numpy as np

from fleetcore.compiler.bits import run
from fleetgames.battleship.puzzle.backtracking import FINISHED, Backtracking, advance
from fleetgames.battleship.puzzle.branching import Guess, Order
from fleetgames.battleship.puzzle.position import FIRST_ROW, NO_TOTAL, Position
from fleetgames.battleship.puzzle.problem import Answer, CellKind, Puzzle, Ship, part

EVERY_ANSWER = 2**62
STRETCH = 1_000  # steps between looks at the clock
SHORTEST_ATTEMPT = 40  # steps for each ship
# Each of these is the only quick one on some crowded boards.
TACTICS = (
    (Order.LONGEST, Guess.SHIP_CELLS),
    (Order.TROUBLED, Guess.SHIP_CELLS),
    (Order.LONGEST, Guess.SHIP_AND_RING),
)


class ShipSearch:
    """One pass through the answers, which stops when it has found as many as are `wanted`."""

    def __init__(
        self,
        puzzle: Puzzle,
        wanted: int = EVERY_ANSWER,
        order: Order = Order.CONSTRAINED,
        guess: Guess = Guess.FIRST,
        seed: int = 0,
    ) -> None:
        self.wanted = wanted
        self._search = search = Backtracking.blank()
        self._stack: Any = Position.blanks(len(puzzle.fleet) + 1)
        search.ships, search.chooser.rng.state = len(puzzle.fleet), np.uint64(seed)
        root = self._stack[0]
        _set_lines(puzzle, search, root)
        _set_fleet(puzzle, search, root)
        _set_hints(puzzle, search, root)
        self.restart(order, guess)

    @property
    def done(self) -> bool:
        return bool(self._search.depth == FINISHED or self.answers >= self.wanted)

    @property
    def answers(self) -> int:
        return int(self._search.answers)

    @property
    def steps(self) -> int:
        return int(self._search.steps)

    @property
    def answer(self) -> Answer:
        """The latest that was found, or no ships."""
        lengths, first_column = self._search.sea.length.tolist(), int(self._search.sea.first_column)
        moves: Any = self._search.answer[: self._search.ships if self.answers else 0]
        return tuple(
            Ship(line - FIRST_ROW, start, lengths[ship_class], False)
            if line < first_column
            else Ship(start, line - first_column, lengths[ship_class], True)
            for ship_class, line, start, _ in moves.tolist()
        )

    def advance(self, steps: int = STRETCH) -> None:
        advance(self._search, self._stack, self.steps + steps, self.wanted)

    def restart(self, order: Order, guess: Guess) -> None:
        """Lifts every ship. Placements that failed on the empty board stay forbidden."""
        self._search.depth = 0
        self._search.chooser.order, self._search.chooser.guess = order, guess


class Hunt:
    """Looks for any one answer in many short attempts, as an early mistake is slow to undo.

    One search that never restarts takes turns with them, to prove it if there is no answer.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._latest = ShipSearch(puzzle, 1, guess=Guess.SHIP_CELLS)
        self._stretches = self._take_turns(puzzle, self._latest)

    @property
    def done(self) -> bool:
        return self._latest.done

    @property
    def answers(self) -> int:
        return self._latest.answers

    @property
    def answer(self) -> Answer:
        return self._latest.answer

    def advance(self) -> None:
        self._latest = next(self._stretches)

    @staticmethod
    def _take_turns(puzzle: Puzzle, steady: ShipSearch) -> Iterator[ShipSearch]:
        shortest = SHORTEST_ATTEMPT * len(puzzle.fleet)
        yield from _stretches(steady, shortest)
        restless = ShipSearch(puzzle, 1)
        for attempt in count(1):
            steps = shortest * _luby(attempt)
            for tactic in TACTICS:
                restless.restart(*tactic)
                yield from _stretches(restless, steps)
            yield from _stretches(steady, steps)


def compile_search() -> None:
    ShipSearch(Puzzle((1,), (1,), (1,), True)).advance()


def _stretches(search: ShipSearch, steps: int) -> Iterator[ShipSearch]:
    for taken in range(0, steps, STRETCH):
        search.advance(min(STRETCH, steps - taken))
        yield search


def _luby(term: int) -> int:
    """Yields Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which sets when a search restarts."""
    while term & (term + 1):
        term -= (1 << (term.bit_length() - 1)) - 1
    return (term + 1) // 2


def _set_lines(puzzle: Puzzle, search: Backtracking, root: Position) -> None:
    totals = (None, *puzzle.rows, None, *puzzle.columns, None)
    rows, columns = [run(0, puzzle.width)] * puzzle.height, [run(0, puzzle.height)] * puzzle.width
    sea, lines = search.sea, len(totals)
    sea.lines, sea.first_column, sea.touching = lines, puzzle.height + 2, puzzle.touching
    root.need[:lines] = [NO_TOTAL if total is None else total for total in totals]
    root.free[:lines] = root.reach[:lines] = [0, *rows, 0, *columns, 0]
    root.stale[:lines] = 1


def _set_fleet(puzzle: Puzzle, search: Backtracking, root: Position) -> None:
    counts = sorted(Counter(puzzle.fleet).items(), reverse=True)
    search.sea.classes = len(counts)
    for ship_class, (length, ships) in enumerate(counts):
        search.sea.length[ship_class], root.left[ship_class] = length, ships
        root.starts[ship_class] = root.free >> (length - 1)
        if length == 1:
            root.starts[ship_class, search.sea.first_column :] = 0


def _set_hints(puzzle: Puzzle, search: Backtracking, root: Position) -> None:
    """Leaves only the placements that agree with the hints, and has one cover each ship's hint."""
    sure, starts, first_column = root.sure, root.starts, puzzle.height + 2
    lengths = search.sea.length[: search.sea.classes].tolist()
    for row, column, kind in set(puzzle.hints):
        views = ((False, FIRST_ROW + row, column), (True, first_column + column, row))
        for down, line, index in views:
            sure[line] |= (kind is not CellKind.WATER) << index
            for ship_class, length in enumerate(lengths):
                starts[ship_class, line] &= ~_starts_against(kind, index, length, down)


@cache
def _starts_against(kind: CellKind, index: int, length: int, down: bool) -> int:
    """The starts from which a ship would cover a hint's cell, and show something else there."""
    segments = range(min(length, index + 1))
    wrong = (each for each in segments if kind not in (CellKind.SHIP, part(length, down, each)))
    return sum(1 << (index - each) for each in wrong)
