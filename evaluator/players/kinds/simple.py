"""`simple`: each game's hand-written player of a few weights, which a champion ought to beat."""

from functools import cache

from evaluator.interface.contestant import Entrant
from evaluator.interface.rules import Mode, Rules
from evaluator.players.champion import load_champion
from evaluator.players.genome import BuiltIn
from fleetcore.errors import BadInputError
from fleetcore.shipped import DataFolder

SIMPLE = "simple"
DESCRIPTION = "A few weights set by hand. `fleetcoach explain simple` shows them."


def find(name: str) -> Entrant | None:
    return Entrant(SIMPLE, _suited) if name.lower() == SIMPLE else None


def has_simple(rules: Rules, mode: Mode) -> bool:
    return f"{rules.game}-{mode}" in DataFolder.SIMPLE.files()


@cache
def _suited(rules: Rules, mode: Mode) -> BuiltIn:
    if not has_simple(rules, mode):
        raise BadInputError(f"{rules.game} has no player called {SIMPLE}.")
    return load_champion(DataFolder.SIMPLE.find(f"{rules.game}-{mode}")).player
