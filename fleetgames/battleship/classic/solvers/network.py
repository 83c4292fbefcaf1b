"""A small network's chance of a ship on each cell, with no deep-learning library.

Convolutions, each followed by ReLU, feed one dense layer. Each after the first also sees its
inputs' sums over the whole board, which is how it can tell what ships are left. The logits are
averaged over the board's symmetries. Most activations are 0, so each one that is not adds its
weights to the next layer.
"""

from typing import Annotated

import numpy as np

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Ints, Record
from fleetcore.compiler.simd import LANES, load, store
from fleetgames.battleship.belief.settings import LATER_SIDE
from fleetgames.battleship.belief.shots import Belief, Mark, update_density
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.limits import CELL_ROW, MAX_CELLS
from fleetgames.battleship.measuring.rows import fill

MAX_CHANNELS = 64
ROOM = 2**21  # for the most weights that can be stored, once each row is padded to whole vectors


class Network(Record):
    depth: int  # 0 if there is none
    side: int  # of the first convolution's window
    channels: int
    planes: int
    symmetry_count: int
    symmetries: Annotated[Ints, 8, MAX_CELLS]  # the real cell behind each cell of a turned board
    layers: Annotated[Floats, 2, MAX_CELLS, MAX_CHANNELS]
    biases: Annotated[Floats, MAX_CHANNELS]
    logits: Annotated[Floats, CELL_ROW]
    chance: Annotated[Floats, CELL_ROW]  # on untried cells
    weights: Annotated[Floats, ROOM]  # each layer's rows of weights, then its row of biases


def symmetries(rows: int, columns: int) -> Ints:
    cells = np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)
    flips = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    return np.array([each.ravel() for each in flips + [f.T for f in flips] * (rows == columns)])


@inline
def padded(count: int) -> int:
    return -(-count // LANES) * LANES


@helper
def run_network(network: Network, belief: Belief, grid: Grid) -> None:
    """Fills `network.chance`, with the belief's own chances if there is no network."""
    fill(network.chance, grid.cells, 0.0)
    for turn in range(network.symmetry_count if network.depth else 0):
        for cell in range(grid.cells):
            mark, planes = belief.mark[network.symmetries[turn, cell]], network.layers[0, cell]
            planes[0] = 1 if mark == Mark.UNTRIED else 0
            planes[1] = 1 if mark >= Mark.WOUND else 0
            planes[2] = 1 if mark == Mark.WRECK else 0
        first = 0
        for layer in range(network.depth):
            first = _convolve(network, grid, layer, first)
        _connect(network, grid, first)
        for cell in range(grid.cells):
            network.chance[network.symmetries[turn, cell]] += network.logits[cell]
    update_density(belief, grid)
    for cell in range(grid.cells):
        chance = min(belief.density[cell], 1.0)
        if network.depth:
            chance = 1 / (1 + np.exp(-network.chance[cell] / network.symmetry_count))
        network.chance[cell] = chance * belief.untried[cell] if chance >= 0 else 0.0  # not NaN


@inline
def _convolve(network: Network, grid: Grid, layer: int, first: int) -> int:
    """Returns where the next layer's weights begin."""
    source, target = network.layers[layer & 1], network.layers[1 - (layer & 1)]
    inputs, side = (network.channels, LATER_SIDE) if layer else (network.planes, network.side)
    width, reach = padded(network.channels), side // 2
    end = _gather_biases(network, grid, layer, first + side * side * inputs * width)
    for cell in range(grid.cells):
        for at in range(0, width, LANES):
            store(target[cell], at, load(network.biases, at))
    for cell in range(grid.cells):
        row, column = grid.row_of[cell], grid.column_of[cell]
        for channel in range(inputs):
            if source[cell, channel] <= 0:
                continue
            for r in range(max(row - reach, 0), min(row + reach + 1, grid.rows)):
                for c in range(max(column - reach, 0), min(column + reach + 1, grid.columns)):
                    tap = (row - r + reach) * side + column - c + reach
                    start, sums = (
                        first + (tap * inputs + channel) * width,
                        target[r * grid.columns + c],
                    )
                    _add_row(network, sums, start, width, source[cell, channel])
    return end


@inline
def _gather_biases(network: Network, grid: Grid, layer: int, first: int) -> int:
    """Adds up what is the same for every cell, and returns where the layer's weights end."""
    source, width = network.layers[layer & 1], padded(network.channels)
    fill(network.biases, width, 0.0)
    for channel in range(network.channels if layer else 0):
        whole = 0.0
        for cell in range(grid.cells):
            whole += max(source[cell, channel], 0.0)
        _add_row(network, network.biases, first, width, whole)
        first += width
    _add_row(network, network.biases, first, width, 1.0)
    return first + width


@inline
def _connect(network: Network, grid: Grid, first: int) -> None:
    source, width = network.layers[network.depth & 1], padded(grid.cells)
    fill(network.logits, width, 0.0)
    for cell in range(grid.cells):
        for channel in range(network.channels):
            if source[cell, channel] > 0:
                _add_row(network, network.logits, first, width, source[cell, channel])
            first += width
    _add_row(network, network.logits, first, width, 1.0)


@inline
def _add_row(network: Network, sums: Floats, start: int, width: int, times: float) -> None:
    for at in range(0, width, LANES):
        store(sums, at, load(sums, at) + load(network.weights, start + at) * times)
