"""Search lattices: every n-th diagonal, which any ship of n cells must cross."""

from typing import Annotated

from fleetgames.grid import Grid
from fleetgames.jit import helper, inline
from fleetgames.lanes import BLOCK, load_block, store, total, where
from fleetgames.limits import CELL_ROW
from fleetgames.records import Floats, Ints, Record


class Lattices(Record):
    spacing: int
    offset: Annotated[Ints, 2, CELL_ROW]  # of each cell's diagonal, for each slant
    needed: Annotated[Ints, CELL_ROW]  # one slant's offsets, or -1 where there is no need


@helper
def mark_best_lattice(
    lattices: Lattices, grid: Grid, spacing: int, need: Floats, row: Floats
) -> None:
    """Marks the lattice with the fewest cells where `need` is positive. The first wins a tie."""
    if lattices.spacing != spacing:
        _number_diagonals(lattices, grid, spacing)
    cells, fewest, best_slant, best_offset = grid.cells, grid.cells + 1, 0, 0
    for slant in range(2 if spacing > 2 else 1):
        for at in range(0, cells, BLOCK):
            offsets = load_block(lattices.offset[slant], at)
            store(lattices.needed, at, where(load_block(need, at) > 0, offsets, -1))
        for offset in range(spacing):
            count = 0
            for at in range(0, cells, BLOCK):
                count -= total(where(load_block(lattices.needed, at) == offset, -1, 0))
            if count < fewest:
                fewest, best_slant, best_offset = count, slant, offset
    for at in range(0, cells, BLOCK):
        store(row, at, where(load_block(lattices.offset[best_slant], at) == best_offset, 1.0, 0.0))


@inline
def _number_diagonals(lattices: Lattices, grid: Grid, spacing: int) -> None:
    lattices.spacing = spacing
    for cell in range(grid.cells):
        row, column = grid.row_of[cell], grid.column_of[cell]
        lattices.offset[0, cell] = (row + column) % spacing
        lattices.offset[1, cell] = (row + grid.columns - 1 - column) % spacing
