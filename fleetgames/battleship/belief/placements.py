"""The core of every belief: a weight for each placement of each ship.

`weight[ship, down, MARGIN + cell]` belongs to the placement whose top or left end is `cell`. It is
0 where the ship would leave the board, and all through the margins, so the placements over a cell
are found by stepping back from it with no test for the edge.
"""

from typing import Annotated

import numpy as np

from fleetcore.compiler import simd
from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.records import Floats, Record
from fleetcore.compiler.simd import BLOCK, LANES, Lanes
from fleetgames.battleship.boards.grid import Grid, fits, segment, stride, surroundings
from fleetgames.battleship.limits import CELL_ROW, MAX_CELLS, MAX_SHIPS, MAX_SIDE

MARGIN = MAX_CELLS
WIDTH = MARGIN + CELL_ROW + MARGIN

# Unlikely placements stop fading here, so that only proof rules one out.
FAINTEST = 1e-18


class Placements(Record):
    """A weight for each placement of each ship, with their sums."""

    whole: Annotated[Floats, MAX_SHIPS]  # the sum of a ship's weights
    kept: Annotated[Floats, 2, MAX_SIDE]
    cover: Annotated[Floats, MAX_SHIPS, WIDTH]  # the sum of those over each cell
    weight: Annotated[Floats, MAX_SHIPS, 2, WIDTH]


@kernel
def make_uniform(possible: Placements, grid: Grid, top: int, bottom: int) -> None:
    """Gives a weight of 1 to each placement within the rows from `top` up to `bottom`."""
    for ship in range(grid.ships):
        for placement in range(2 * top * grid.columns, 2 * bottom * grid.columns):
            inside = segment(grid, placement, grid.length[ship] - 1) < bottom * grid.columns
            set_weight(
                possible, ship, placement, 1.0 if inside and fits(grid, ship, placement) else 0.0
            )
        recount(possible, grid, ship)


def write_opening(prior: Placements, grid: Grid, row: Floats) -> None:
    """Each cell's density before anything is known, over the best cell's."""
    cover = prior.cover[: grid.ships, MARGIN : MARGIN + grid.cells]
    density = (cover.T / prior.whole[: grid.ships]).sum(axis=1)
    row[: grid.cells] = density / density.max()


@inline
def weight_of(possible: Placements, ship: int, placement: int) -> float:
    return possible.weight[ship, placement & 1, MARGIN + (placement >> 1)]


@inline
def set_weight(possible: Placements, ship: int, placement: int, weight: float) -> None:
    possible.weight[ship, placement & 1, MARGIN + (placement >> 1)] = weight


@inline
def cover_of(possible: Placements, ship: int, cell: int) -> float:
    return possible.cover[ship, MARGIN + cell]


@inline
def copy_placements(target: Placements, source: Placements, grid: Grid) -> None:
    for ship in range(grid.ships):
        copy_ship(target, source, grid, ship, ship)


@inline
def copy_ship(target: Placements, source: Placements, grid: Grid, ship: int, model: int) -> None:
    """Gives a ship in `target` the weights that the ship `model` has in `source`."""
    target.whole[ship] = source.whole[model]
    for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
        simd.store(target.weight[ship, 0], at, simd.load_block(source.weight[model, 0], at))
        simd.store(target.weight[ship, 1], at, simd.load_block(source.weight[model, 1], at))
        simd.store(target.cover[ship], at, simd.load_block(source.cover[model], at))


@inline
def are_alike(possible: Placements, grid: Grid, ship: int, other: int) -> bool:
    own, theirs = possible.weight[ship], possible.weight[other]
    alike = possible.whole[ship] == possible.whole[other]  # if not, the loop is skipped
    for at in range(MARGIN, MARGIN + grid.cells * alike, BLOCK):
        across = simd.load_block(own[0], at) != simd.load_block(theirs[0], at)
        down = simd.load_block(own[1], at) != simd.load_block(theirs[1], at)
        alike &= simd.first_true(across | down) == BLOCK
    return alike


@helper
def recount(possible: Placements, grid: Grid, ship: int) -> None:
    """Brings `cover` and `whole` into line with the weights."""
    across, down = possible.weight[ship, 0], possible.weight[ship, 1]
    length, columns, whole = grid.length[ship], grid.columns, simd.spread(0.0)
    for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
        cover = simd.load_block(across, at) + simd.load_block(down, at)
        whole = simd.add_vectors(whole, cover)
        for back in range(1, length):
            cover += simd.load_block(across, at - back) + simd.load_block(down, at - back * columns)
        simd.store(possible.cover[ship], at, cover)
    possible.whole[ship] = simd.total(whole)


@inline
def rescale(possible: Placements, grid: Grid, ship: int) -> None:
    """Keeps a ship's weights near 1 in sum, by the sum that they last had, and recounts."""
    scale = unit_scale(possible, ship)
    for down in range(2):
        weights = possible.weight[ship, down]
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            simd.store(weights, at, rescaled(simd.load_block(weights, at), scale))
    recount(possible, grid, ship)


@inline
def unit_scale(possible: Placements, ship: int) -> float:
    """Returns what makes a ship's weights add up to 1, or 0 if it has none."""
    return 1 / possible.whole[ship] if possible.whole[ship] > 0 else 0.0


@inline
def rescaled(weights: Lanes, scale: float) -> Lanes:
    return simd.where(weights > 0, simd.larger(weights * scale, FAINTEST), 0)


@inline
def scale_over(possible: Placements, grid: Grid, ship: int, cell: int, factor: float) -> None:
    """Multiplies the weights of the placements over a cell. Follow with `recount`."""
    for back in range(grid.length[ship]):
        possible.weight[ship, 0, MARGIN + cell - back] *= factor
        possible.weight[ship, 1, MARGIN + cell - back * grid.columns] *= factor


@inline
def keep_over(possible: Placements, grid: Grid, ship: int, cell: int) -> None:
    """Removes the placements that miss a cell. Follow with `recount`."""
    for down in range(2):
        weights, kept, step = possible.weight[ship, down], possible.kept[down], stride(grid, down)
        for back in range(grid.length[ship]):
            kept[back] = weights[MARGIN + cell - back * step]
        for at in range(MARGIN, MARGIN + grid.cells, LANES):
            simd.store(weights, at, 0.0)
        for back in range(grid.length[ship]):
            weights[MARGIN + cell - back * step] = kept[back]


@helper
def remove_touching(possible: Placements, grid: Grid, ship: int, cell: int) -> None:
    """Removes the placements that touch a cell without covering it. Follow with `recount`."""
    top, bottom, left, right = surroundings(grid, 2 * cell, 1)
    for down in range(2):
        weights, kept, step = possible.weight[ship, down], possible.kept[down], stride(grid, down)
        for back in range(grid.length[ship]):
            kept[back] = weights[MARGIN + cell - back * step]
        for row in range(top, bottom):
            for column in range(left, right):
                for back in range(grid.length[ship]):
                    weights[MARGIN + row * grid.columns + column - back * step] = 0
        for back in range(grid.length[ship]):
            weights[MARGIN + cell - back * step] = kept[back]


@inline
def rule_out(possible: Placements, grid: Grid, ship: int, cell: int) -> None:
    """Removes the placements over a cell, and keeps the sums right with no `recount`.

    The weights must be whole numbers, or rounding would leave a trace of them.
    """
    cover, across, down = possible.cover[ship], possible.weight[ship, 0], possible.weight[ship, 1]
    length, columns = grid.length[ship], grid.columns
    left, top = MARGIN + cell - (length - 1), MARGIN + cell - (length - 1) * columns
    in_row = in_column = np.float32(0)
    for index in range(length):  # up to the cell, each step is under one more placement
        in_row += across[left + index]
        in_column += down[top + index * columns]
        cover[left + index] -= in_row
        cover[top + index * columns] -= in_column
    possible.whole[ship] = possible.whole[ship] - in_row - in_column
    for index in range(length):  # and past it, under one fewer
        in_row -= across[left + index]
        in_column -= down[top + index * columns]
        across[left + index] = down[top + index * columns] = 0
        cover[left + length + index] -= in_row
        cover[top + (length + index) * columns] -= in_column


@inline
def scale_ship(possible: Placements, grid: Grid, ship: int, factor: float) -> None:
    """Multiplies all of a ship's weights. Follow with `recount`."""
    for down in range(2):
        weights = possible.weight[ship, down]
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            simd.store(weights, at, simd.load_block(weights, at) * factor)


@inline
def share_of(possible: Placements, ship: int, times: float, at: int) -> Lanes:
    """Returns a multiple of the chance that this ship is on each cell of a block."""
    whole = possible.whole[ship]
    scale = np.float32(times) / whole if whole > 0 else np.float32(0)
    return simd.load_block(possible.cover[ship], MARGIN + at) * scale


@inline
def add_share(possible: Placements, grid: Grid, ship: int, times: float, row: Floats) -> None:
    for at in range(0, grid.cells, BLOCK):
        simd.store(row, at, simd.load_block(row, at) + share_of(possible, ship, times, at))


@inline
def density_of(possible: Placements, grid: Grid, at: int) -> Lanes:
    """The sum of the ships' chances on each cell of a block. Overlaps can take it over 1."""
    density = share_of(possible, 0, 1.0, at)
    for ship in range(1, grid.ships):
        density = density + share_of(possible, ship, 1.0, at)
    return density


@inline
def write_chances(possible: Placements, grid: Grid, chance: Floats) -> None:
    for at in range(0, grid.cells, BLOCK):
        simd.store(chance, at, simd.smaller(density_of(possible, grid, at), 1.0))
