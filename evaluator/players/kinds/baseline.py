"""The games' fixed players, each named by a word."""

from dataclasses import dataclass
from functools import cache, partial

from evaluator.interface.contestant import Compiled, Entrant
from evaluator.players.champion import load_champion
from evaluator.scoring.scorer import Policy
from fleetcore.errors import BadInputError
from fleetcore.shipped import DataFolder
from fleetgames.battleship.agent import agent_type
from fleetgames.battleship.belief.settings import DEFAULT_BELIEF, BeliefSettings
from fleetgames.battleship.games import GAMES
from fleetgames.battleship.rules import Mode, Rules


@dataclass(frozen=True)
class Baseline(Compiled):
    game: str
    name: str
    belief: BeliefSettings = DEFAULT_BELIEF

    def __str__(self) -> str:
        return self.name

    @property
    def policy(self) -> Policy:
        return _policy(self.game, self.name)

    @property
    def costly(self) -> bool:
        return self.name in agent_type(self.game).costly


def find(name: str) -> Entrant | None:
    word = name.lower()
    # Asking for letters alone spares a path the import of every game.
    if word.isalpha() and any(word in agent_type(game).baselines for game in GAMES):
        return Entrant(word, partial(_suited, word))
    return None


def _suited(name: str, rules: Rules, mode: Mode) -> Baseline:
    agent = agent_type(rules.game)
    if name not in agent.baselines_in(mode):
        raise BadInputError(
            f"{name} does not play {rules.game} in {mode} mode. "
            f"Choose other rules, or one of: {', '.join(agent.baselines_in(mode))}."
        )
    network = agent.networks.get(name)
    belief = _shipped_network(network).under(rules, name) if network else DEFAULT_BELIEF
    return Baseline(rules.game, name, belief.changed(adapts=name in agent.learners))


@cache
def _shipped_network(name: str) -> BeliefSettings:
    return load_champion(DataFolder.NETWORK.find(name)).strategy.belief


@cache
def _policy(game: str, name: str) -> Policy:
    policy = agent_type(game).blank_policy()
    policy.baseline = list(agent_type(game).baselines).index(name)
    return policy
