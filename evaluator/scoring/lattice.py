"""Search lattices: every n-th diagonal, which any ship of n cells must cross."""

from typing import Annotated

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Ints, Record
from fleetcore.compiler.simd import BLOCK, add_equal, load_block, store, total, where
from fleetgames.boards.grid import Grid
from fleetgames.limits import CELL_ROW, MAX_SIDE

# One sum over a block counts the cells of four lattices, each in bits of its own.
AT_ONCE = 4
COUNT_BITS = BLOCK.bit_length()


class Lattices(Record):
    """The diagonals of one spacing, numbered once and then counted at each decision."""

    spacing: int
    counts: Annotated[Ints, AT_ONCE]
    offset: Annotated[Ints, 2, CELL_ROW]  # of each cell's diagonal, for each slant
    tally: Annotated[Ints, 2, MAX_SIDE // AT_ONCE, CELL_ROW]  # what each cell adds to each sum


@helper
def mark_best_lattice(
    lattices: Lattices, grid: Grid, spacing: int, need: Floats, row: Floats
) -> None:
    """Marks the lattice with the fewest cells where `need` is positive. The first wins a tie."""
    if lattices.spacing != spacing:
        _number_diagonals(lattices, grid, spacing)
    fewest, best_slant, best_offset = grid.cells + 1, 0, 0
    for slant in range(_slants(spacing)):
        for first in range(0, spacing, AT_ONCE):
            _count(lattices.counts, lattices.tally[slant, first // AT_ONCE], need, grid.cells)
            for index in range(min(AT_ONCE, spacing - first)):
                if lattices.counts[index] < fewest:
                    fewest, best_slant, best_offset = lattices.counts[index], slant, first + index
    for at in range(0, grid.cells, BLOCK):
        store(row, at, where(load_block(lattices.offset[best_slant], at) == best_offset, 1.0, 0.0))


@inline
def _slants(spacing: int) -> int:
    return 2 if spacing > 2 else 1


@inline
def _count(counts: Ints, tally: Ints, need: Floats, cells: int) -> None:
    for index in range(AT_ONCE):
        counts[index] = 0
    for at in range(0, cells, BLOCK):
        packed = total(where(load_block(need, at) > 0, load_block(tally, at), 0))
        for index in range(AT_ONCE):
            counts[index] += packed >> index * COUNT_BITS & 2**COUNT_BITS - 1


@inline
def _number_diagonals(lattices: Lattices, grid: Grid, spacing: int) -> None:
    lattices.spacing = spacing
    for slant in range(_slants(spacing)):
        offsets = lattices.offset[slant]
        for cell in range(grid.cells):
            column = grid.columns - 1 - grid.column_of[cell] if slant else grid.column_of[cell]
            offsets[cell] = (grid.row_of[cell] + column) % spacing
        for first in range(0, spacing, AT_ONCE):
            for at in range(0, grid.cells, BLOCK):
                own = load_block(offsets, at)
                tally = own * 0
                for index in range(AT_ONCE):
                    tally = add_equal(tally, own, first + index, 1 << index * COUNT_BITS)
                store(lattices.tally[slant, first // AT_ONCE], at, tally)
