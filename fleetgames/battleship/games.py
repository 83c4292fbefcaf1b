"""Finding the referee of whichever Battleship game some rules are for."""

from typing import Any

from evaluator.interface.loading import RulesSource, load_rules
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode, Rules
from fleetcore.errors import BadInputError
from fleetgames.battleship.referee import Referee
from fleetgames.battleship.rules import FleetRules


def fleet_rules(rules: Rules) -> FleetRules:
    """Refuses the rules of a game that is not Battleship."""
    if not isinstance(rules, FleetRules):
        raise BadInputError(f"this works only for the Battleship games, not for {rules.game}.")
    return rules


def load_fleet_rules(source: RulesSource) -> FleetRules:
    return fleet_rules(load_rules(source))


def engine_of(rules: Rules) -> Any:
    """Returns the game's subclass of `FleetEngine`, which this module is too low to import."""
    return engine_type(fleet_rules(rules).game)


def new_referee(rules: Rules, mode: Mode) -> Referee:
    return engine_of(rules).referee_type(rules, mode)
