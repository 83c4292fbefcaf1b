"""The games' fixed players, each named by a word."""

from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from numpy.typing import NDArray

from evaluator.interface.contestant import Entrant
from evaluator.interface.engine import Engine
from evaluator.interface.registry import GAMES, engine_type
from evaluator.interface.rules import Mode, Rules
from evaluator.players.genome import BuiltIn
from evaluator.players.policies import blank_policy
from fleetcore.compiler.records import boxed
from fleetcore.errors import BadInputError


@dataclass(frozen=True)
class Baseline(BuiltIn):
    game: str
    name: str

    def __str__(self) -> str:
        return self.name

    @property
    def engine(self) -> type[Engine]:
        return engine_type(self.game)

    @property
    def policies(self) -> NDArray[Any]:
        return _policies(self)

    @property
    def costly(self) -> bool:
        return self.name in self.engine.costly_baselines


def find(name: str) -> Entrant | None:
    word = name.lower()
    # A path has other characters than letters, so it never makes this import every game.
    if word.isalpha() and any(word in engine_type(game).baselines for game in GAMES):
        return Entrant(word, partial(_suited, word))
    return None


def _suited(name: str, rules: Rules, mode: Mode) -> BuiltIn:
    engine = engine_type(rules.game)
    if name not in engine.baselines_in(mode):
        raise BadInputError(
            f"{name} does not play {rules.game} in {mode} mode. "
            f"Choose other rules, or one of: {', '.join(engine.baselines_in(mode))}."
        )
    return engine.suited(Baseline(rules.game, name), rules, name)


@cache
def _policies(baseline: Baseline) -> NDArray[Any]:
    policy = blank_policy(baseline.engine)
    policy.baseline = list(baseline.engine.baselines).index(baseline.name)
    return boxed(policy)
