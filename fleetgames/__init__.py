"""The games. Importing this package registers them."""

from evaluator.interface.registry import PREFIXES, register

register("battleship471", "fleetgames.battleship.battleship471.engine:Engine471")
register("classic", "fleetgames.battleship.classic.engine:ClassicEngine")
register("seawars", "fleetgames.battleship.seawars.engine:SeaWarsEngine")
PREFIXES["py:"] = "fleetgames.python.declaring:refuse_unnamed"
PREFIXES["openspiel:"] = "fleetgames.python.openspiel:declare_named"
