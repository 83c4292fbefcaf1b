"""A player of a user's own game, to drive from their program."""

from random import Random
from typing import Any

from evaluator.interface.contestant import Entrant
from evaluator.interface.rules import Rules
from evaluator.players.genome import BuiltIn
from fleetcore.errors import BadInputError
from fleetgames.python.choosing import WeightedChooser
from fleetgames.python.engine import engine_of
from fleetgames.python.playing import legal_actions


class GamePlayer:
    """It keeps nothing from one move to the next, except which table of a mixture is playing."""

    def __init__(self, entrant: Entrant, rules: Rules) -> None:
        player = entrant.under(rules, "duel")
        if not isinstance(player, BuiltIn):
            raise BadInputError(f"{entrant.name} is neither a champion nor a baseline.")
        self._entrant, self._player, self._engine = entrant, player, engine_of(rules.game)
        _, self._tables = self._engine.choosers(player, self._engine.definition)
        self.start()

    def start(self, seed: int | None = None) -> None:
        """Begins a game, for which a mixture draws its table. A seed makes the luck repeat."""
        self._luck = Random(seed)
        (self._table,) = self._luck.choices(self._tables, self._player.shares)

    def choose(self, view: Any) -> Any:
        """Returns one of the game's `actions(view)`."""
        view, actions = self._decision(view)
        return actions[self._table(view, actions, self._luck.random())]

    def chances(self, view: Any) -> list[float]:
        """Returns the chance of each of `actions(view)`, in order, over all the tables."""
        view, actions = self._decision(view)
        if self._player.tables:
            tables = (each for each in self._tables if isinstance(each, WeightedChooser))
            shares = zip(self._player.fractions, tables, strict=True)
            return sum(share * each.chances(view, actions) for share, each in shares).tolist()  # type: ignore[union-attr]
        if str(self._player) in self._engine.definition.baselines:
            raise BadInputError(f"{self._player} is a function, whose chances are not known.")
        return [1 / len(actions)] * len(actions)

    def as_entrant(self) -> Entrant:
        return self._entrant

    def _decision(self, view: Any) -> tuple[Any, list[Any]]:
        if as_view := getattr(self._engine.game, "as_view", None):
            view = as_view(view)
        return view, legal_actions(self._engine.definition, view)
