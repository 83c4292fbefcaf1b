"""Loading a player, to drive from a program of the user's own."""

from typing import Any

from evaluator.interface.contestant import PlayerSource
from evaluator.interface.loading import load_rules
from evaluator.players.roster import find_entrant
from fleetgames.battleship.playing.player import load_player as load_battleship_player
from fleetgames.python.declaring import declared
from fleetgames.python.engine import PythonRules
from fleetgames.python.player import GamePlayer


def load_player(player: PlayerSource, rules: Any = None) -> Any:
    """Any player, as an object to drive from a loop of your own.

    In Battleship, `rules` apply to any game that `start` gives none for.
    """
    rules = None if rules is None else load_rules(declared(rules))
    entrant = find_entrant(player, commands=True)
    if isinstance(chosen := rules or entrant.rules, PythonRules):
        return GamePlayer(entrant, chosen)
    return load_battleship_player(entrant, rules)
