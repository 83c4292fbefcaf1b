"""`simple`: each game's hand-written player of a few weights, which a champion ought to beat."""

from functools import cache

from evaluator.players.champion import load_champion
from evaluator.players.contestant import Entrant
from evaluator.players.strategy import Strategy
from fleetgames.rules import Mode, Rules
from fleetgames.shipped import DataFolder

SIMPLE = "simple"
DESCRIPTION = "A few weights set by hand. `fleetcoach explain simple` shows them."


def find(name: str) -> Entrant | None:
    return Entrant(SIMPLE, _suited) if name.lower() == SIMPLE else None


@cache
def _suited(rules: Rules, mode: Mode) -> Strategy:
    return load_champion(DataFolder.SIMPLE.find(f"{rules.game}-{mode}")).strategy
