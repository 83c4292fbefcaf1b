"""Counting every way to lay out a crowded fleet, so that one can be drawn evenly.

Cells are visited in order. At each, either no ship starts or one of some length does. All that
matters afterwards is which cells ahead are taken and how many ships of each length are left, so the
choices form a graph in which paths are layouts (ships of one length being interchangeable).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fleetgames.battleship.boards.grid import cells_of

MAX_CHOICES = 200_000
NO_SHIP = 0


class PackingChoice(NamedTuple):
    odds_so_far: float  # the chance of this choice or an earlier one in the same state
    length: int  # of the ship that it lays, or NO_SHIP
    placement: int
    leads_to: int  # the first choice of the next state


class _Start(NamedTuple):
    length: int
    placement: int
    covers: int  # bit masks over this cell and those visited after it
    blocks: int


_State = tuple[int, tuple[int, ...]]  # the cells ahead that are taken, and the lengths left to lay
_Step = tuple[int, int, _State]


class TooManyChoicesError(Exception):
    pass


@dataclass(frozen=True)
class Packing:
    rows: int
    columns: int
    lengths: tuple[int, ...]
    touching: bool

    def choices(self) -> list[PackingChoice]:
        """Returns the graph, with the first state's choices last.

        Empty if the fleet does not fit.
        """
        choices: list[PackingChoice] = []
        later: dict[_State, tuple[int, int]] = {}  # ways to finish, and the first choice
        for layer in reversed(self._explore()):
            here = {}
            for state, steps in layer.items():
                ends = [later.get(after, (int(not after[1]), 0)) for _, _, after in steps]
                ways, so_far = sum(count for count, _ in ends), 0
                here[state] = (ways, len(choices))
                for (length, placement, _), (count, leads_to) in zip(steps, ends, strict=True):
                    if count:
                        so_far += count
                        choices.append(PackingChoice(so_far / ways, length, placement, leads_to))
            later = here
        return choices

    def _explore(self) -> list[dict[_State, list[_Step]]]:
        order = list(range(self.rows * self.columns))
        if self.columns > self.rows:  # sweeping along the longer side leaves fewer states
            order.sort(key=lambda cell: cell % self.columns)
        visits = {cell: visit for visit, cell in enumerate(order)}
        layers, budget = [], MAX_CHOICES
        states: list[_State] = [(0, tuple(sorted(self.lengths)))]
        for visit, cell in enumerate(order):
            layer, starts = {}, list(self._starts(cell, visits))
            for state in states:
                layer[state] = steps = list(_steps(state, starts, len(order) - visit - 1))
                if (budget := budget - len(steps)) < 0:
                    raise TooManyChoicesError
            layers.append(layer)
            states = list({s[2]: None for steps in layer.values() for s in steps if s[2][1]})
        return layers

    def _starts(self, cell: int, visits: dict[int, int]) -> Iterator[_Start]:
        row, column = divmod(cell, self.columns)
        for length in sorted(set(self.lengths)):
            room = (column + length <= self.columns, length > 1 and row + length <= self.rows)
            for placement in (2 * cell + down for down in (0, 1) if room[down]):
                cells = cells_of(placement, length, self.columns)
                covers, blocks = (
                    sum(1 << visits[each] for each in group) >> visits[cell]
                    for group in (cells, cells if self.touching else self._with_ring(cells))
                )
                yield _Start(length, placement, covers, blocks)

    def _with_ring(self, cells: range) -> list[int]:
        (top, left), (bottom, right) = (divmod(cells[end], self.columns) for end in (0, -1))
        return [
            row * self.columns + column
            for row in range(max(top - 1, 0), min(bottom + 2, self.rows))
            for column in range(max(left - 1, 0), min(right + 2, self.columns))
        ]


def _steps(state: _State, starts: list[_Start], cells_after: int) -> Iterator[_Step]:
    taken, left = state
    options = [(NO_SHIP, 0, taken, left)]
    for length, placement, covers, blocks in starts:
        if length in left and not taken & covers:
            index = left.index(length)
            options.append((length, placement, taken | blocks, left[:index] + left[index + 1 :]))
    for length, placement, now_taken, now_left in options:
        if sum(now_left) <= cells_after - (now_taken >> 1).bit_count():
            yield length, placement, (now_taken >> 1, now_left)
