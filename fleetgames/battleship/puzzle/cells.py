"""The `cells` model: a variable for each cell, whose value names the ship on it.

A ship is named by its length, its direction and how far back its first cell lies. So touching ships
of one length stay apart, and as ships have no numbers to swap, each answer is counted once.
"""

from collections import Counter
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel

from fleetgames.battleship.puzzle.problem import Cell, CellKind, Puzzle, Ship, part
from fleetgames.battleship.puzzle.sat import Flag, Watch, add_sum, add_totals


class Value(NamedTuple):
    length: int
    down: bool
    segment: int

    def shows(self, kind: CellKind) -> bool:
        return kind in (CellKind.SHIP, part(*self)) if self.length else kind is CellKind.WATER


WATER = Value(0, False, 0)
Grid = dict[Cell, dict[Value, Flag]]  # for each cell, whether it takes each of its values


def build(model: CpModel, puzzle: Puzzle, watch_clock: Watch) -> dict[Ship, Flag]:
    grid: Grid = {}
    for cell in puzzle.cells:
        watch_clock()
        grid[cell] = _new_variable(model, _values(puzzle, cell))
        _continue_ships(model, grid, cell)
    add_totals(model, puzzle, {cell: ~takes[WATER] for cell, takes in grid.items()})
    for row, column, kind in set(puzzle.hints):
        model.add_bool_or(flag for value, flag in grid[row, column].items() if value.shows(kind))
    if not puzzle.touching:
        for cell in grid:
            watch_clock()
            _keep_apart(model, grid, cell)
    laid = {
        Ship(*cell, value.length, value.down): flag
        for cell, takes in grid.items()
        for value, flag in takes.items()
        if value.length and not value.segment
    }
    for length, count in Counter(puzzle.fleet).items():
        add_sum(model, [flag for ship, flag in laid.items() if ship.length == length], count)
    return laid


def _values(puzzle: Puzzle, cell: Cell) -> list[Value]:
    row, column = cell
    lines = (
        (False, column, puzzle.width, puzzle.rows[row]),
        (True, row, puzzle.height, puzzle.columns[column]),
    )
    return [WATER] + [
        Value(length, down, segment)
        for length in sorted(set(puzzle.fleet))
        for down, index, span, total in lines
        if (length > 1 or not down) and (total is None or length <= total)
        for segment in range(length)
        if 0 <= index - segment <= span - length
    ]


def _new_variable(model: CpModel, values: list[Value]) -> dict[Value, Flag]:
    flags = [model.new_bool_var("") for _ in values]
    model.add_map_domain(model.new_int_var(0, len(values) - 1, ""), flags)
    model.add_exactly_one(flags)
    return dict(zip(values, flags, strict=True))


def _continue_ships(model: CpModel, grid: Grid, cell: Cell) -> None:
    """Each segment but the first follows the one before it."""
    row, column = cell
    for (length, down, segment), flag in grid[cell].items():
        if segment:
            before = grid[(row - 1, column) if down else (row, column - 1)]
            model.add(flag == before[Value(length, down, segment - 1)])


def _keep_apart(model: CpModel, grid: Grid, cell: Cell) -> None:
    """The cells above and to the left are water, unless this cell's ship comes from there."""
    row, column = cell
    takes = grid[cell]
    for corner in ((row - 1, column - 1), (row - 1, column + 1)):
        if corner in grid:
            model.add_bool_or([takes[WATER], grid[corner][WATER]])
    for down, before in ((False, (row, column - 1)), (True, (row - 1, column))):
        if before in grid:
            joined = [flag for value, flag in takes.items() if value.segment and value.down == down]
            model.add_bool_or([takes[WATER], grid[before][WATER], *joined])
