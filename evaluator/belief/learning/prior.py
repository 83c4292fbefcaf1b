"""Fitting a whole prior, at once or as a series goes on."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from evaluator.belief.learning.pairs import pair_habits
from evaluator.belief.learning.ships import Shapes, ship_chances
from evaluator.belief.prior import MAX_OFFSETS
from evaluator.belief.settings import StoredPrior
from evaluator.players.strategy import Strategy
from fleetcore.errors import BadInputError
from fleetgames.rules import Rules

WEIGHT_SUM = 100_000
MOST_OFFSETS_A_PAIR = 60
# An adapting player refits when it has this many times the boards, up to so many.
REFIT_GROWTH = 1.25
MOST_REMEMBERED = 2000


def fit_prior(rules: Rules, layouts: Sequence[Sequence[int]]) -> StoredPrior:
    codes, ships = np.array(layouts, np.int32), range(len(rules.fleet))
    shapes = [Shapes(rules, length) for length in rules.lengths]
    seen = [shapes[ship].numbers(codes[:, ship]) for ship in ships]
    learned = [ship_chances(shapes[ship], seen[ship]) for ship in ships]
    chances = [
        np.ones(len(s.codes)) if c is None else c for s, c in zip(shapes, learned, strict=True)
    ]
    couples = list(combinations(ships, 2))
    most = min(MOST_OFFSETS_A_PAIR, MAX_OFFSETS // max(len(couples), 1))
    pairs = [
        pair_habits(
            (rules.names[a], rules.names[b]),
            (shapes[a], shapes[b]),
            (chances[a], chances[b]),
            (seen[a], seen[b]),
            rules.touching,
            most,
        )
        for a, b in couples
    ]
    weights = {
        name: np.maximum(np.rint(each * WEIGHT_SUM), 1).astype(int).tolist()
        for name, each in zip(rules.names, learned, strict=True)
        if each is not None
    }
    board = {
        "rows": rules.rows,
        "columns": rules.columns,
        "fleet": rules.fleet,
        "boards": len(codes),
    }
    return StoredPrior.checked(
        {**board, "ships": list(weights.items()), "pairs": list(filter(None, pairs))}
    )


def able_to_learn(player: object, name: str) -> Strategy:
    """Refuses a player that cannot use a prior."""
    if not isinstance(player, Strategy):
        raise BadInputError(f"{name} is not a champion, and only a champion can learn.")
    if "prior" not in player.feature_set.agent.knows:
        raise BadInputError(f"a player of {player.feature_set.game} cannot learn where ships are.")
    return player


def with_prior(strategy: Strategy, prior: StoredPrior) -> Strategy:
    return strategy.with_belief(strategy.belief.model_copy(update={"prior": prior}))


class PriorLearner:
    """A champion that studies the board of each finished game."""

    def __init__(self, strategy: Strategy, rules: Rules) -> None:
        self.strategy, self._rules = strategy, rules
        self._layouts: list[Sequence[int]] = []
        self._fitted = 1

    @property
    def still_learning(self) -> bool:
        return len(self._layouts) < MOST_REMEMBERED

    def study(self, layouts: Sequence[Sequence[int]]) -> None:
        self._layouts += layouts if self.still_learning else []
        if len(self._layouts) >= self._fitted * REFIT_GROWTH:
            self._fitted = len(self._layouts)
            self.strategy = with_prior(self.strategy, fit_prior(self._rules, self._layouts))
