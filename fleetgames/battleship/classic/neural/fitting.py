"""Fitting the network by cross-entropy, with JAX."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetcore.errors import needing_extra
from fleetgames.battleship.belief.settings import LATER_SIDE, NetworkShape, StoredNetwork
from fleetgames.battleship.belief.shots import Mark
from fleetgames.battleship.classic.solvers.network import symmetries

with needing_extra("neural"):
    import jax
    import jax.numpy as jnp
    from jax.example_libraries.optimizers import adam

BATCH = 64
PEAK_RATE = 0.004
SHARED_SIDE = 9  # reaches from one end of a carrier to the other, either way
# Each scale slows the learning of some weights, and is folded into them when they are stored.
SHARED_SCALE = 0.3
DENSE_SCALE = 0.005  # each of these weights sees only one pair of cells
SUM_SCALE = 0.03  # a sum over the board is far larger than one cell's value


class Fitter:
    """While it learns, the dense layer has a window that all cells share, and so learns sooner."""

    def __init__(self, shape: NetworkShape, seed: int) -> None:
        self.shape, self._rng = shape, np.random.default_rng(seed)
        self._turns = symmetries(shape.rows, shape.columns)
        *windows, dense = shape.layer_shapes()
        self._parameters: Any = {
            "windows": [self._rng.normal(0, size[0] ** -0.5, size) for size in windows],
            "dense": np.zeros(dense),
            "shared": self._rng.normal(0, 0.03, (SHARED_SIDE**2, shape.channels)),
        }
        self._compiled_logits = jax.jit(self.logits)

    def fit(self, marks: NDArray[Any], ships: NDArray[Any], positions: int) -> None:
        """Trains on `positions` samples of these, each under a random symmetry."""
        steps = max(positions // BATCH, 1)
        begin, update, parameters = adam(
            lambda step: PEAK_RATE * jnp.minimum(1 - step / steps, 30 * (step + 1) / steps)
        )

        def advance(step: Any, state: Any, marks: Any, ships: Any) -> Any:
            return update(step, jax.grad(self._loss)(parameters(state), marks, ships), state)

        compiled = jax.jit(advance)
        state = begin(jax.tree.map(jnp.float32, self._parameters))
        for step in range(steps):
            picks, cells = self._rng.integers(len(marks), size=(BATCH, 1)), self._views(BATCH)
            state = compiled(step, state, marks[picks, cells], ships[picks, cells])
        self._parameters = parameters(state)

    def likeliest(self, marks: NDArray[Any]) -> NDArray[Any]:
        """Returns each position's best untried cell, seen under one symmetry picked at random."""
        games, cells = np.arange(len(marks)), self._views(len(marks))
        turned = marks[games[:, None], cells]
        logits = self._compiled_logits(self._parameters, turned)
        return cells[games, np.where(turned == Mark.UNTRIED, logits, -np.inf).argmax(axis=1)]

    def stored(self) -> StoredNetwork:
        layers = self._layers(self._parameters)
        return StoredNetwork.of(self.shape, [np.array(layer) for layer in layers])

    def logits(self, parameters: Any, marks: Any) -> Any:
        shape, (first, *later, dense) = self.shape, self._layers(parameters)
        planes = [marks == Mark.UNTRIED, marks >= Mark.WOUND, marks == Mark.WRECK][: shape.planes]
        board = jnp.stack(planes, -1).reshape(len(marks), shape.rows, shape.columns, -1)
        layer = jax.nn.relu(_convolved(board.astype("float32"), first, shape.side) + first[-1])
        for weights in later:
            whole = layer.sum(axis=(1, 2), keepdims=True) @ weights[-shape.channels - 1 : -1]
            layer = jax.nn.relu(_convolved(layer, weights, LATER_SIDE) + whole + weights[-1])
        return layer.reshape(len(marks), -1) @ dense[:-1] + dense[-1]

    def _layers(self, parameters: Any) -> list[Any]:
        """The weights as they are stored."""
        first, *later = map(jnp.asarray, parameters["windows"])
        sums = slice(-self.shape.channels - 1, -1)
        dense = DENSE_SCALE * parameters["dense"] + SHARED_SCALE * self._tiled(parameters["shared"])
        return [first, *(each.at[sums].multiply(SUM_SCALE) for each in later), dense]

    def _tiled(self, window: Any) -> Any:
        """Returns the dense layer that slides this window over the board."""
        places = np.divmod(np.arange(self.shape.rows * self.shape.columns), self.shape.columns)
        down, across = (each[:, None] - each + SHARED_SIDE // 2 for each in places)
        near = (np.minimum(down, across) >= 0) & (np.maximum(down, across) < SHARED_SIDE)
        weights = window[near * (down * SHARED_SIDE + across)] * near[..., None]
        return jnp.pad(weights.transpose(0, 2, 1).reshape(-1, len(near)), ((0, 1), (0, 0)))

    def _views(self, count: int) -> NDArray[Any]:
        return self._turns[self._rng.integers(len(self._turns), size=count)]

    def _loss(self, parameters: Any, marks: Any, ships: Any) -> Any:
        logits = self.logits(parameters, marks)
        return jnp.mean((jax.nn.softplus(logits) - logits * ships) * (marks == Mark.UNTRIED))


def _convolved(layer: Any, weights: Any, side: int) -> Any:
    taps = weights[: side * side * layer.shape[-1]].reshape(side, side, layer.shape[-1], -1)
    order = ("NHWC", "HWIO", "NHWC")
    return jax.lax.conv_general_dilated(layer, taps, (1, 1), "SAME", dimension_numbers=order)
