"""A champion that learns where ships are, from a file of boards or as a series goes on."""

from collections.abc import Sequence

from evaluator.belief.learning.prior import fit_prior
from evaluator.belief.settings import StoredPrior
from evaluator.players.contestant import Contestant
from evaluator.players.strategy import Strategy, as_strategy
from fleetcore.errors import BadInputError
from fleetgames.rules import Rules

# An adapting player refits when it has this many times the boards, up to so many.
REFIT_GROWTH = 1.25
MOST_REMEMBERED = 2000


def able_to_learn(contestant: Contestant, name: str) -> Strategy:
    """Refuses a player that cannot use a prior."""
    if not (player := as_strategy(contestant)):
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
