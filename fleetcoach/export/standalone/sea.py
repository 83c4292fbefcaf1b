"""The board's geometry, and each ship's chances given the hits that must be explained."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))

Placement = tuple[int, ...]  # its cells, counted in reading order
Odds = dict[Placement, float]


class Sea:
    def __init__(
        self,
        rows: int,
        columns: int,
        lengths: tuple[int, ...],
        touching: bool,
        is_silent: bool = False,
    ) -> None:
        self.rows, self.columns, self.lengths, self.touching = rows, columns, lengths, touching
        self.cells, self.is_silent = range(rows * columns), is_silent  # if so, no sinking is told
        self.around = cache(self._around)
        self.corners = (0, columns - 1, (rows - 1) * columns, rows * columns - 1)
        self.edge_distance = [
            min(row, column, rows - 1 - row, columns - 1 - column)
            for row in range(rows)
            for column in range(columns)
        ]
        self.neighbours = [
            [near for way in DIRECTIONS for near in self.ray(cell, *way)[:1]] for cell in self.cells
        ]
        self.placements = {length: self._placements(length) for length in lengths}
        # Each ship's chance on each cell before any shot, if all placements were as likely.
        self.opening = [
            self.cover(dict.fromkeys(ways, 1 / len(ways)))
            for ways in map(self.placements.__getitem__, lengths)
        ]

    def ray(self, cell: int, down: int, right: int) -> list[int]:
        """Returns the cells from this one's neighbour to the edge."""
        (row, column), cells = divmod(cell, self.columns), []
        while 0 <= row + down < self.rows and 0 <= column + right < self.columns:
            row, column = row + down, column + right
            cells.append(row * self.columns + column)
        return cells

    def distance(self, cell: int, other: int) -> int:
        width = self.columns
        return max(abs(cell // width - other // width), abs(cell % width - other % width))

    def is_down(self, lies: Placement) -> bool:
        return lies[-1] - lies[0] >= self.columns

    def _around(self, lies: Placement) -> set[int]:
        """Returns its cells, and those that touch them."""
        (top, left), (bottom, right) = (divmod(lies[end], self.columns) for end in (0, -1))
        rows = range(max(top - 1, 0), min(bottom + 2, self.rows))
        columns = range(max(left - 1, 0), min(right + 2, self.columns))
        return {row * self.columns + column for row in rows for column in columns}

    def best_lattice(self, spacing: int, need: list[float]) -> list[bool]:
        """Marks the one with the fewest cells in need."""
        needed = [cell for cell in self.cells if need[cell] > 0]
        diagonals = [[self.diagonal(cell, slant) % spacing for cell in needed] for slant in (0, 1)]
        lattices = [
            (slant, first) for slant in range(1 + (spacing > 2)) for first in range(spacing)
        ]
        slant, first = min(lattices, key=lambda each: diagonals[each[0]].count(each[1]))
        return [self.diagonal(cell, slant) % spacing == first for cell in self.cells]

    def diagonal(self, cell: int, slant: int) -> int:
        row, column = divmod(cell, self.columns)
        return row + (self.columns - 1 - column if slant else column)

    def cover(self, chances: Odds) -> list[float]:
        row = [0.0] * len(self.cells)
        for placement, chance in chances.items():
            for cell in placement:
                row[cell] += chance
        return row

    def _placements(self, length: int) -> list[Placement]:
        width = self.columns
        across = [range(c, c + length) for c in self.cells if c % width + length <= width]
        down = [
            range(c, c + length * width, width) for c in range((self.rows + 1 - length) * width)
        ]
        return [tuple(each) for each in (across if length == 1 else across + down)]


def shares(odds: Odds, whole: float = 0) -> Odds:
    """Divides the weights by their sum, or by the one given."""
    whole = whole or sum(odds.values()) or 1
    return {lies: weight / whole for lies, weight in odds.items()}


def posterior(options: dict[int, Odds], hits: frozenset[int]) -> dict[int, Odds] | None:
    """Sums over every way to put each hit under exactly one ship. None if there is no way."""
    over = {s: [p for p in odds if not hits.isdisjoint(p)] for s, odds in options.items()}
    elsewhere = {
        s: {p: w for p, w in odds.items() if hits.isdisjoint(p)} for s, odds in options.items()
    }
    rest = {ship: sum(odds.values()) for ship, odds in elsewhere.items()}

    @cache
    def steps(left: frozenset[int], ships: frozenset[int]) -> list[tuple[int, Placement, float]]:
        if not left:  # the other ships lie elsewhere, one after another
            return [(min(ships), (), rest[min(ships)])] if ships else []
        first, done = min(left), hits - left
        return [
            (s, p, options[s][p])
            for s in ships
            for p in over[s]
            if first in p and done.isdisjoint(p)
        ]

    @cache
    def ways(left: frozenset[int], ships: frozenset[int]) -> float:
        if not left and not ships:
            return 1
        return sum(w * ways(left.difference(p), ships - {s}) for s, p, w in steps(left, ships))

    everything = ways(hits, frozenset(options))
    if not everything:
        return None
    chances: dict[int, Odds] = {ship: defaultdict(float) for ship in options}
    layer = {(hits, frozenset(options)): 1.0}
    while layer:
        following: dict[tuple[frozenset[int], frozenset[int]], float] = defaultdict(float)
        for (left, ships), arriving in layer.items():
            for ship, placement, weight in steps(left, ships):
                after = (left.difference(placement), ships - {ship})
                if weight and ways(*after):
                    following[after] += arriving * weight
                    chances[ship][placement] += arriving * weight * ways(*after) / everything
        layer = following
    for ship, odds in chances.items():
        if share := odds.pop((), 0):
            odds.update((p, weight * share / rest[ship]) for p, weight in elsewhere[ship].items())
    return chances
