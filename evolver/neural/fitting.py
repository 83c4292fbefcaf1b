"""Fitting the network by cross-entropy, with JAX."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.classic.network import symmetries
from evaluator.knowledge import NetworkShape, StoredNetwork
from evaluator.shot_belief import Mark
from fleetgames.errors import needing_extra

with needing_extra("neural"):
    import jax
    import jax.numpy as jnp
    from jax.example_libraries.optimizers import adam

BATCH = 128
PEAK_RATE = 0.01
DENSE_SCALE = 0.02  # slows the dense weights, of which each sees only one pair of cells


class Fitter:
    """While it learns, the dense layer has a part that all cells share, and so learns far sooner.

    That part is added into the layer's weights when the network is stored.
    """

    def __init__(self, shape: NetworkShape, seed: int) -> None:
        self.shape, self._dice = shape, np.random.default_rng(seed)
        *windows, dense = shape.layer_shapes()
        self._parameters: Any = {
            "windows": [
                self._dice.normal(0, rows**-0.5, (rows, columns)) for rows, columns in windows
            ],
            "dense": np.zeros(dense),
            "shared": self._dice.normal(0, 0.1, shape.channels),
        }

    def fit(self, marks: NDArray[Any], ships: NDArray[Any], positions: int) -> None:
        """Shows it so many positions drawn from these, each under a symmetry picked at random."""
        steps, turns = max(positions // BATCH, 1), symmetries(self.shape.rows, self.shape.columns)
        begin, update, parameters = adam(lambda step: PEAK_RATE * (1 - step / steps))

        def advance(step: Any, state: Any, marks: Any, ships: Any) -> Any:
            return update(step, jax.grad(self._loss)(parameters(state), marks, ships), state)

        compiled = jax.jit(advance)
        state = begin(jax.tree.map(jnp.float32, self._parameters))
        for step in range(steps):
            picks = self._dice.integers(len(marks), size=(BATCH, 1))
            cells = turns[self._dice.integers(len(turns), size=BATCH)]
            state = compiled(step, state, marks[picks, cells], ships[picks, cells])
        self._parameters = parameters(state)

    def stored(self) -> StoredNetwork:
        parameters, cells = self._parameters, self.shape.rows * self.shape.columns
        dense = DENSE_SCALE * np.array(parameters["dense"])
        dense[:-1] += np.kron(np.eye(cells), np.array(parameters["shared"])[:, None])
        return StoredNetwork.of(self.shape, [*map(np.array, parameters["windows"]), dense])

    def logits(self, parameters: Any, marks: Any) -> Any:
        shape, count = self.shape, len(marks)
        planes = [marks == Mark.UNTRIED, marks >= Mark.WOUND, marks == Mark.WRECK][: shape.planes]
        layer = (
            jnp.stack(planes, -1).reshape(count, shape.rows, shape.columns, -1).astype("float32")
        )
        for window in parameters["windows"]:
            taps = window[:-1].reshape(shape.side, shape.side, -1, shape.channels)
            order = ("NHWC", "HWIO", "NHWC")
            sums = jax.lax.conv_general_dilated(
                layer, taps, (1, 1), "SAME", dimension_numbers=order
            )
            layer = jax.nn.relu(sums + window[-1])
        dense = layer.reshape(count, -1) @ parameters["dense"][:-1] + parameters["dense"][-1]
        return DENSE_SCALE * dense + (layer @ parameters["shared"]).reshape(count, -1)

    def _loss(self, parameters: Any, marks: Any, ships: Any) -> Any:
        logits = self.logits(parameters, marks)
        return jnp.mean((jax.nn.softplus(logits) - logits * ships) * (marks == Mark.UNTRIED))
