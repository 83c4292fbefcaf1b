"""Work on rows of measures that all the games share."""

from typing import Any

import numpy as np

from fleetcore.compiler import simd
from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import Floats
from fleetcore.compiler.simd import BLOCK, LANES, Lanes
from fleetgames.battleship.boards.grid import NO_CELL, Grid, beside

# Fractions are rounded to four decimals, so that cells which are equal on paper compare equal.
PRECISION = 10_000.0
# Its reciprocal in two parts, which give exactly what a division would, in far less time.
STEP = float(np.float32(1 / PRECISION))
REST_OF_STEP = 1 / PRECISION - STEP


@inline
def tidy(values: Lanes) -> Lanes:
    steps = simd.rounded(values * PRECISION)
    return simd.multiply_add(steps, STEP, steps * REST_OF_STEP)


@inline
def tidy_number(value: float) -> float:
    return np.rint(value * PRECISION) / PRECISION


@inline
def fill(row: Floats, count: int, value: float) -> None:
    for at in range(0, count, LANES):
        simd.store(row, at, value)


@inline
def highest(row: Floats, count: int) -> float:
    """The row must be nowhere negative, and 0 past `count`."""
    tops = simd.spread(0.0)
    for at in range(0, count, BLOCK):
        tops = simd.larger_vector(tops, simd.load_block(row, at))
    return simd.greatest(tops)


@inline
def first_highest(row: Floats, allowed: Floats, count: int) -> int:
    """The first allowed entry with the highest value, in a row that is 0 where not allowed."""
    top = highest(row, count)
    searched, wanted = (row, top) if top > 0 else (allowed, np.float32(1))
    for at in range(0, count, BLOCK):
        first = simd.first_true(simd.load_block(searched, at) == wanted)
        if first < BLOCK:
            return at + first
    return count


@inline
def write_tidy(target: Floats, source: Floats, count: int) -> None:
    for at in range(0, count, BLOCK):
        simd.store(target, at, tidy(simd.load_block(source, at)))


@inline
def write_chance(target: Floats, density: Floats, count: int) -> None:
    """Overlapping ships can take a density over 1, but never a chance."""
    for at in range(0, count, BLOCK):
        simd.store(target, at, tidy(simd.smaller(simd.load_block(density, at), 1.0)))


@inline
def ratio_scale(top: Any) -> Any:
    return np.float32(1) / top if top > 1e-30 else np.float32(0)


@inline
def write_ratio(target: Floats, source: Floats, count: int) -> None:
    """Each value over the highest, or 0 throughout if that is 0."""
    write_over(target, source, count, highest(source, count))


@inline
def write_over(target: Floats, source: Floats, count: int, top: float) -> None:
    scale = ratio_scale(np.float32(top))
    for at in range(0, count, BLOCK):
        simd.store(target, at, tidy(simd.load_block(source, at) * scale))


@inline
def add_beside(row: Floats, grid: Grid, cell: int, amount: float) -> None:
    for direction in range(4):
        neighbour = beside(grid, cell, direction)
        if neighbour != NO_CELL:
            row[neighbour] += amount


@inline
def move_mark(row: Floats, old: int, new: int) -> None:
    """Moves the 1 in a row that has at most one."""
    if old != NO_CELL:
        row[old] = 0
    if new != NO_CELL:
        row[new] = 1


def edge_distances(grid: Grid) -> Floats:
    row, column = grid.row_of[: grid.cells], grid.column_of[: grid.cells]
    distances = (row, column, grid.rows - 1 - row, grid.columns - 1 - column)
    return np.min(distances, axis=0).astype(np.float32)
