"""Search lattices: every n-th diagonal, which any ship of n cells must cross."""

from collections.abc import Sequence
from typing import Annotated

from fleetcore.compiler.bits import size
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Ints, Longs, Record
from fleetcore.compiler.simd import BLOCK, HALF_BLOCK, Lanes, bits, load_block, store, where
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.limits import CELL_ROW, MAX_CELLS, MAX_SIDE

WORDS = 2 * -(-MAX_CELLS // BLOCK)  # two for each block
PLACE_BITS = MAX_SIDE.bit_length()  # a count, slant and offset are compared as one number
KEPT = 4  # spacings, by their remainder

Lattice = tuple[int, int, int]  # its spacing, slant and offset


class Diagonals(Record):
    """Those of one spacing, numbered once and then counted at each decision."""

    spacing: int
    offset: Annotated[Ints, 2, CELL_ROW]  # of each cell's diagonal, for each slant
    members: Annotated[Longs, 2, MAX_SIDE, WORDS]  # of each slant and offset, as bits


class Lattices(Record):
    needed: Annotated[Longs, WORDS]
    kept: Annotated[Sequence[Diagonals], KEPT]


@inline
def mark_best_lattice(
    lattices: Lattices, grid: Grid, spacing: int, need: Floats, row: Floats
) -> None:
    lattice = best_lattice(lattices, grid, spacing, need, 0)
    for at in range(0, grid.cells, BLOCK):
        store(row, at, where(on_lattice(lattices, lattice, at), 1.0, 0.0))


@inline
def on_lattice(lattices: Lattices, lattice: Lattice, at: int) -> Lanes:
    spacing, slant, offset = lattice
    return load_block(lattices.kept[spacing % KEPT].offset[slant], at) == offset


@helper
def best_lattice(lattices: Lattices, grid: Grid, spacing: int, need: Floats, start: int) -> Lattice:
    """The first of those with the fewest cells where `need`, from `start` on, is positive."""
    diagonals = lattices.kept[spacing % KEPT]
    if diagonals.spacing != spacing:
        _number_diagonals(diagonals, grid, spacing)
    needed, words = lattices.needed, 0
    for at in range(start, start + grid.cells, BLOCK):
        needed[words], needed[words + 1] = bits(load_block(need, at) > 0)
        words += 2
    best = MAX_CELLS + 1 << 2 * PLACE_BITS
    for slant in range(_slants(spacing)):
        for offset in range(spacing):
            members, count = diagonals.members[slant, offset], 0
            for word in range(0, words, 2):
                count += size(needed[word] & members[word]) + size(
                    needed[word + 1] & members[word + 1]
                )
            best = min(best, (count << PLACE_BITS | slant) << PLACE_BITS | offset)
    return spacing, best >> PLACE_BITS & 1, best & (1 << PLACE_BITS) - 1


@inline
def _slants(spacing: int) -> int:
    return 2 if spacing > 2 else 1


@helper
def _number_diagonals(diagonals: Diagonals, grid: Grid, spacing: int) -> None:
    diagonals.spacing = spacing
    for slant in range(_slants(spacing)):
        for offset in range(spacing):
            for word in range(WORDS):
                diagonals.members[slant, offset, word] = 0
        for cell in range(grid.cells):
            column = grid.columns - 1 - grid.column_of[cell] if slant else grid.column_of[cell]
            diagonals.offset[slant, cell] = offset = (grid.row_of[cell] + column) % spacing
            diagonals.members[slant, offset, cell // HALF_BLOCK] |= 1 << cell % HALF_BLOCK
