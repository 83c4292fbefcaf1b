"""Choosing a move by a table of weights. The user's functions feed a small compiled scorer."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import numpy as np

from evaluator.interface.extras import Scored
from evaluator.players.feature_set import FeatureSet
from evaluator.players.genome import Genome
from evaluator.scoring.any_game import FAULT, Layout, choose_action, lay_out_features
from evaluator.scoring.records import WEIGHT_UNIT
from fleetcore.compiler.jit import unchecked
from fleetcore.compiler.records import Doubles, Longs
from fleetcore.errors import BadInputError
from fleetgames.python.definition import Definition
from fleetgames.python.known_values import KnownValues
from fleetgames.python.reading import careful_values, check_cells, read_boards, read_cells

NO_BOARDS, NO_CELLS = np.zeros((0, 0, 0), bool), np.zeros((0, 2), np.int64)
LAYOUTS_KEPT = 64


class WeightedChooser:
    """A `Chooser` that adds up a genome's weights. One thread may use it at a time."""

    def __init__(self, genome: Genome, game: Definition, plane_keys: list[Any]) -> None:
        self._game, self._softmax = game, genome.feature_set.choice == "softmax"
        self._names, layout, self._known = _laid_out(genome.feature_set, genome.engine)
        self._layout = tuple(layout)
        functions = game.features | game.measures
        self._functions = [functions[name] for name in self._names]
        self._plane_keys = plane_keys if len(layout.reads) else []
        self._weights = np.rint(np.array(genome.weights) * WEIGHT_UNIT).astype(np.int64)
        self._rows = np.empty((0, len(self._weights) + 1), np.int64)
        self._kernel = _kernel()
        self._scored: list[Any] = []  # the list of actions that the rows are for

    def __call__(self, view: Any, actions: list[Any], luck: float) -> int:
        game, boards, cells = self._game, NO_BOARDS, NO_CELLS
        if self._plane_keys:
            boards, cells = (
                read_boards(game, self._plane_keys, view),
                read_cells(game, view, actions),
            )
        if len(actions) > len(self._rows):
            self._rows = np.empty((2 * len(actions), len(self._weights) + 1), np.int64)
        if (values := self._known.get(view)) is None:
            given = [each(view, action) for action in actions for each in self._functions]
            try:
                values = np.fromiter(given, float, len(given))
            except (TypeError, ValueError):
                values = careful_values(game, self._names, view, actions).ravel()
            self._known.keep(view, values)
        rest = self._layout, (self._weights, self._rows, len(actions), self._softmax), luck
        if (index := self._kernel(values, boards, cells, *rest)) == FAULT:
            check_cells(game, cells, boards.shape[1:])
            values = careful_values(game, self._names, view, actions).ravel()
            index = self._kernel(values, boards, cells, *rest)
        self._scored = actions
        return index

    def chances(self, view: Any, actions: list[Any]) -> Doubles:
        self(view, actions, 0.0)
        shortfalls = self._rows[: len(actions), -1] - self._rows[: len(actions), -1].max()
        odds = 2.0 ** (shortfalls / WEIGHT_UNIT) if self._softmax else shortfalls == 0
        return odds / odds.sum()

    def scored(self, view: Any, actions: list[Any], chosen: int) -> Scored:
        """The chosen action comes first, so that it also wins any tie."""
        if actions is not self._scored:
            self(view, actions, 0.0)
        self._scored = []  # a game may offer the same list again
        order = np.roll(np.arange(len(actions)), -chosen)
        choices: Longs = np.column_stack([0 * order, 0 * order, order])
        scores, true = self._rows[order, -1], self._rows[order, :-1]
        return Scored(
            choices, scores, true, 0 if self._softmax else int(scores.argmax()), self._softmax
        )


@lru_cache(LAYOUTS_KEPT)
def _laid_out(features: FeatureSet, engine: Any) -> tuple[list[str], Layout, KnownValues]:
    game, names = engine.definition, [each.name for each in features.own_measures]
    for name in set(names) - {*game.features, *game.measures}:
        raise BadInputError(f"this player needs the feature {name}, which the game no longer has.")
    flags = [name in game.features for name in names]
    planes = list(engine.planes.__members__)
    layout = lay_out_features([slot.feature for slot in features.slots], names, flags, planes)
    return names, layout, KnownValues()


@cache
def _kernel() -> Callable[..., int]:
    layout, weights = lay_out_features([], [], [], []), np.zeros(0, np.int64)
    given = np.zeros(0), NO_BOARDS, NO_CELLS, tuple(layout), (weights, NO_CELLS, 0, False), 0.0
    return unchecked(choose_action, *given)
