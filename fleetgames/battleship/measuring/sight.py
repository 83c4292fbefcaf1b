"""Keeping a seat's `View` up to date, and calling a user's own measures with it.

It is one array of floats, so that one address gives a measure all of it.
"""

import math
from enum import IntEnum
from typing import Annotated, Any

from evaluator.scoring.records import FIRST_OWN_MEASURE, Candidates, Policy
from fleetcore.compiler.apart import RAISED, call_apart, floats_at, floats_from, read_only
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Floats, Record
from fleetcore.compiler.simd import BLOCK, load_block, smaller, store
from fleetgames.battleship.boards.grid import Grid, segment
from fleetgames.battleship.limits import CELL_ROW
from fleetgames.battleship.measuring.rows import fill
from fleetgames.battleship.measuring.view import View


class Line(IntEnum):
    """The rows of the array. The boards are in the order of `View`."""

    ROW = 0
    COLUMN = 1
    CHANCE = 2
    SHOTS = 3
    ORDER = 4
    HITS = 5
    NAMED = 6
    PEEKS = 7
    RIVAL_SHOTS = 8
    OWN_SHIPS = 9
    IN_SIGHT = 10
    LENGTHS = 11
    SUNK = 12
    NUMBERS = 13


class Number(IntEnum):
    ROWS = 0
    COLUMNS = 1
    FIRED = 2
    LAST_ROW = 3
    LAST_COLUMN = 4
    SHIPS = 5


class Fault(IntEnum):
    NONE = 0
    EXCEPTION = RAISED
    SHAPE = 2
    NOT_FINITE = 3


LINES, BOARDS = len(Line), Line.LENGTHS.value
LARGEST = 3e38  # of a float32


class Sight(Record):
    """After a fault it is left as it was, so that Python can say what went wrong."""

    fault: int
    culprit: int  # its address
    lines: Annotated[Floats, LINES, CELL_ROW]


@inline
def watching(sight: Sight, policy: Policy) -> bool:
    return policy.own_count > 0 and not sight.fault


@on_demand
def reset_sight(sight: Sight, grid: Grid) -> None:
    lines, numbers = sight.lines, sight.lines[Line.NUMBERS]
    for line in range(Line.SHOTS.value, BOARDS):
        fill(lines[line], grid.cells, 0.0)
    for cell in range(grid.cells):
        lines[Line.ROW, cell], lines[Line.COLUMN, cell] = grid.row_of[cell], grid.column_of[cell]
    for ship in range(grid.ships):
        lines[Line.LENGTHS, ship], lines[Line.SUNK, ship] = grid.length[ship], 0
    numbers[Number.ROWS], numbers[Number.COLUMNS] = grid.rows, grid.columns
    numbers[Number.SHIPS], numbers[Number.FIRED] = grid.ships, 0
    numbers[Number.LAST_ROW] = numbers[Number.LAST_COLUMN] = -1


@helper
def see_own_shot(sight: Sight, grid: Grid, cell: int, outcome: tuple[int, int, bool]) -> None:
    """The outcome is how much was hit, the ship named or -1, and whether it sank."""
    lines, numbers, (hit, ship, sank) = sight.lines, sight.lines[Line.NUMBERS], outcome
    numbers[Number.FIRED] += 1
    numbers[Number.LAST_ROW], numbers[Number.LAST_COLUMN] = grid.row_of[cell], grid.column_of[cell]
    lines[Line.SHOTS, cell] += 1
    lines[Line.HITS, cell] += hit
    lines[Line.ORDER, cell], lines[Line.NAMED, cell] = numbers[Number.FIRED], ship + 1
    if sank:
        lines[Line.SUNK, ship] = 1


@inline
def see_own_ship(sight: Sight, grid: Grid, ship: int, placement: int) -> None:
    for index in range(grid.length[ship]):
        sight.lines[Line.OWN_SHIPS, segment(grid, placement, index)] = 1


@on_demand
def take_own_measures(
    sight: Sight, policy: Policy, candidates: Candidates, chance: Floats, cells: int
) -> None:
    for at in range(0, cells, BLOCK):
        store(sight.lines[Line.CHANCE], at, smaller(load_block(chance, at), 1.0))
    for own in range(policy.own_count):
        row = candidates.rows[FIRST_OWN_MEASURE + own]
        fault = call_apart(policy.own_addresses[own], sight.lines.ctypes.data, row.ctypes.data)
        candidates.position[FIRST_OWN_MEASURE + own] = row[0]
        if fault and not sight.fault:
            sight.fault, sight.culprit = fault, policy.own_addresses[own]


def plain_view(lines: Floats) -> View:
    lines = lines.copy()
    lines.flags.writeable = False
    rows, columns, *others, ships = map(int, lines[Line.NUMBERS, : len(Number)])
    boards = (line[: rows * columns].reshape(rows, columns) for line in lines[:BOARDS])
    parts: Any = (*boards, *lines[Line.LENGTHS : Line.NUMBERS, :ships], rows, columns, *others)
    return View(*parts)


# The rest is compiled with each measure, and not into the kernels.


def read_view(source: Any) -> View:
    lines = read_only(floats_at(source, (LINES, CELL_ROW)))
    numbers = lines[Line.NUMBERS.value]
    rows, columns, ships = int(numbers[0]), int(numbers[1]), int(numbers[Number.SHIPS.value])

    def board(line: Line) -> Floats:
        return read_only(floats_at(floats_from(source, line.value * CELL_ROW), (rows, columns)))

    return View(
        board(Line.ROW),
        board(Line.COLUMN),
        board(Line.CHANCE),
        board(Line.SHOTS),
        board(Line.ORDER),
        board(Line.HITS),
        board(Line.NAMED),
        board(Line.PEEKS),
        board(Line.RIVAL_SHOTS),
        board(Line.OWN_SHIPS),
        board(Line.IN_SIGHT),
        lines[Line.LENGTHS.value][:ships],
        lines[Line.SUNK.value][:ships],
        rows,
        columns,
        int(numbers[Number.FIRED.value]),
        int(numbers[Number.LAST_ROW.value]),
        int(numbers[Number.LAST_COLUMN.value]),
    )


def write_board(values: Floats, source: Any, target: Any) -> int:
    numbers = floats_at(source, (LINES, CELL_ROW))[Line.NUMBERS.value]
    rows, columns = int(numbers[Number.ROWS.value]), int(numbers[Number.COLUMNS.value])
    if values.shape != (rows, columns):
        return Fault.SHAPE.value
    written, finite = floats_at(target, rows * columns), True
    for cell, value in enumerate(values.flat):
        written[cell] = value
        finite &= math.fabs(written[cell]) <= LARGEST
    return Fault.NONE.value if finite else Fault.NOT_FINITE.value


def write_number(value: float, source: Any, target: Any) -> int:
    target[0] = value
    return Fault.NONE.value if math.fabs(target[0]) <= LARGEST else Fault.NOT_FINITE.value
