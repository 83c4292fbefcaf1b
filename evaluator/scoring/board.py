"""The board as compiled patterns read it, a block of cells at a time.

Each cell's state is one bit of a byte. The board is kept once for each sideways shift, with
`OFF_BOARD` shifted in at the edges, so a pattern's cell is one load whatever the board's size.
"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from evaluator.scoring.patterns import OFF_BOARD, REACH, Requirement
from fleetcore.compiler import simd
from fleetcore.compiler.bits import lowest
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Flags, Int8, Int32, Ints, Record
from fleetcore.compiler.simd import BLOCK, HALF_BLOCK, Lanes

LONGEST_SIDE = 32
MARGIN = REACH * LONGEST_SIDE
CELLS = (LONGEST_SIDE + 1) * LONGEST_SIDE * 2 + BLOCK  # a line may be summed past the last cell
WIDTH = MARGIN + LONGEST_SIDE**2 + BLOCK + MARGIN


class Read(Record):
    """One cell of one variant of a pattern."""

    start: Int32  # of its column's copy of the board
    row: Int8
    states: Int8


class Board(Record):
    columns: int
    cells: int
    row_step: int  # it is negative for a seat that sees the board upside down
    present: int  # a bit for each state that some cell is in
    totals: Annotated[Ints, OFF_BOARD]
    states: Annotated[Ints, CELLS]
    fits: Annotated[Ints, CELLS]  # scratch space for a pattern's counts
    across: Annotated[Ints, CELLS]  # and for their sums along lines
    down: Annotated[Ints, CELLS]
    shifted: Annotated[Flags, (2 * REACH + 1) * WIDTH]


def read_of(cell: Requirement) -> tuple[int, int, int]:
    return (cell.column + REACH) * WIDTH + MARGIN, cell.row, cell.states


def shape_board(board: Board, rows: int, columns: int) -> None:
    """Puts every cell in state 0."""
    board.columns, board.row_step, board.cells = columns, columns, rows * columns
    board.totals[0], board.present = board.cells, 1 | 1 << OFF_BOARD
    board.shifted[:] = 1 << OFF_BOARD
    for shift, copy in enumerate(board.shifted.reshape(-1, WIDTH), -REACH):
        inside = [0 <= column + shift < columns for column in range(columns)] * rows
        copy[MARGIN : MARGIN + board.cells][inside] = 1


@helper
def update_board(board: Board, states: Ints) -> None:
    """Few cells change between two decisions, so only those are written."""
    for at in range(0, board.cells, BLOCK):
        low, high = simd.bits(simd.load_block(states, at) != simd.load_block(board.states, at))
        _update_cells(board, states, at, low)
        _update_cells(board, states, at + HALF_BLOCK, high)


@inline
def _update_cells(board: Board, states: Ints, first: int, changed: int) -> None:
    while changed and first + lowest(changed) < board.cells:
        cell, changed = first + lowest(changed), changed & changed - 1
        old, new, column = board.states[cell], states[cell], cell % board.columns
        board.states[cell] = new
        board.totals[old] -= 1
        board.totals[new] += 1
        board.present = board.present & ~((board.totals[old] == 0) << old) | 1 << new
        for shift in range(max(column - board.columns + 1, -REACH), min(column, REACH) + 1):
            board.shifted[(shift + REACH) * WIDTH + MARGIN + cell - shift] = 1 << new


@inline
def could_fit(board: Board, reads: Sequence[Read], first: int, size: int) -> bool:
    """Whether the board holds every state that a pattern needs. Often there is no hit at all."""
    index = first
    while index < first + size and reads[index].states & board.present:
        index += 1
    return index == first + size


@inline
def count_fits(
    board: Board, reads: Sequence[Read], first: int, end: int, size: int, at: int
) -> Lanes:
    """Counts the variants that fit at each cell of a block. Each has `size` reads."""
    counts = simd.load_bytes(board.shifted, 0) * 0
    while first < end:
        fits, last = counts * 0 + 1, first + size
        while first < last:
            read, first = reads[first], first + 1
            cells = simd.load_bytes(board.shifted, read.start + read.row * board.row_step + at)
            fits = simd.smaller(fits, cells & np.uint8(read.states))
        counts = counts + fits
    return simd.widen(counts)


@helper
def sum_along_lines(board: Board, length: int, target: Ints, first: int) -> None:
    """Adds up `board.fits` along each line of cells: across, then down, from each cell."""
    for at in range(0, board.cells, BLOCK):
        across, down = simd.load_block(board.fits, at), simd.load_block(board.fits, at)
        for step in range(1, length):
            across += simd.load_block(board.fits, at + step)
            down += simd.load_block(board.fits, at + step * board.columns)
        simd.store(board.across, at, across)
        simd.store(board.down, at, down)
    for cell in range(board.cells):
        target[first + 2 * cell], target[first + 2 * cell + 1] = (
            board.across[cell],
            board.down[cell],
        )
