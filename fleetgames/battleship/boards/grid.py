"""The board and fleet as kernels see them.

A cell is `row * columns + column`. A placement is `2 * cell + down`, where the cell is the ship's
top or left end. A layout is one placement for each ship, in fleet order.
"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import Ints, Record
from fleetgames.battleship.limits import MAX_CELLS, MAX_SHIPS

WATER = -1
NO_CELL = -1


class Grid(Record):
    rows: int
    columns: int
    cells: int
    ships: int
    touching: bool
    length: Annotated[Ints, MAX_SHIPS]
    row_of: Annotated[Ints, MAX_CELLS]
    column_of: Annotated[Ints, MAX_CELLS]
    neighbours: Annotated[Ints, MAX_CELLS, 4]


def shape_grid(grid: Grid, rows: int, columns: int, lengths: Sequence[int], touching: bool) -> None:
    grid.rows, grid.columns, grid.cells = rows, columns, rows * columns
    grid.ships, grid.touching = len(lengths), touching
    grid.length[: grid.ships] = lengths
    grid.row_of[: grid.cells], grid.column_of[: grid.cells] = divmod(np.arange(grid.cells), columns)
    framed = np.pad(np.arange(grid.cells).reshape(rows, columns), 1, constant_values=NO_CELL)
    sides = framed[:-2, 1:-1], framed[2:, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:]
    grid.neighbours[: grid.cells] = np.stack(sides, axis=-1).reshape(-1, 4)


def placements(rows: int, columns: int, length: int) -> list[int]:
    """Returns every way to lay one ship on an empty board.

    A ship of one cell always lies across.
    """
    across = [2 * (r * columns + c) for r in range(rows) for c in range(columns - length + 1)]
    down = [2 * cell + 1 for cell in range((rows - length + 1) * columns) if length > 1]
    return across + down


def cells_of(placement: int, length: int, columns: int) -> range:
    first, step = placement >> 1, columns if placement & 1 else 1
    return range(first, first + length * step, step)


@inline
def stride(grid: Grid, down: int) -> int:
    return grid.columns if down else 1


@inline
def segment(grid: Grid, placement: int, index: int) -> int:
    return (placement >> 1) + index * stride(grid, placement & 1)


@inline
def on_board(grid: Grid, row: int, column: int) -> bool:
    return 0 <= row < grid.rows and 0 <= column < grid.columns


@inline
def fits(grid: Grid, ship: int, placement: int) -> bool:
    cell, length = placement >> 1, grid.length[ship]
    if placement & 1:
        return length > 1 and grid.row_of[cell] + length <= grid.rows
    return grid.column_of[cell] + length <= grid.columns


@inline
def beside(grid: Grid, cell: int, direction: int) -> int:
    """Returns the cell to the north, south, west or east (directions 0 to 3), or `NO_CELL`."""
    return int(grid.neighbours[cell, direction])


@inline
def surroundings(grid: Grid, placement: int, length: int) -> tuple[int, int, int, int]:
    """Returns the top, bottom, left and right of a ship with its ring, as half-open ranges."""
    row, column = grid.row_of[placement >> 1], grid.column_of[placement >> 1]
    height, width = (length, 1) if placement & 1 else (1, length)
    bottom, right = min(row + height + 1, grid.rows), min(column + width + 1, grid.columns)
    return max(row - 1, 0), bottom, max(column - 1, 0), right


@inline
def fill_owners(grid: Grid, owner: Ints, layout: Ints) -> None:
    """Marks each cell with the ship on it, or `WATER`."""
    for cell in range(grid.cells):
        owner[cell] = WATER
    for ship in range(grid.ships):
        for index in range(grid.length[ship]):
            owner[segment(grid, layout[ship], index)] = ship


@inline
def touch(grid: Grid, ship: int, placement: int, other: int, other_placement: int) -> bool:
    """Whether two ships meet, even at a corner, or overlap."""
    top, bottom, left, right = surroundings(grid, placement, grid.length[ship])
    first, last = other_placement >> 1, segment(grid, other_placement, grid.length[other] - 1)
    rows_meet = grid.row_of[first] < bottom and grid.row_of[last] >= top
    return rows_meet and grid.column_of[first] < right and grid.column_of[last] >= left


@inline
def footprint(grid: Grid, ship: int, placement: int) -> tuple[int, int, int]:
    """Returns a ship's first row, the row after its last, and a bit for each of its columns."""
    row, column = int(grid.row_of[placement >> 1]), int(grid.column_of[placement >> 1])
    length = int(grid.length[ship])
    if placement & 1:
        return row, row + length, 1 << column
    return row, row + 1, ((1 << length) - 1) << column
