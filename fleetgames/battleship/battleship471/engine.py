"""Battleship 471, as the coach sees it."""

from fleetgames.battleship.battleship471.agent import Agent471
from fleetgames.battleship.battleship471.baselines import DESCRIPTIONS
from fleetgames.battleship.battleship471.batch import play_batch
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.parameters import C
from fleetgames.battleship.battleship471.planes import Plane471
from fleetgames.battleship.battleship471.protocol import ACTIONS, Referee471
from fleetgames.battleship.battleship471.rules import Rules471
from fleetgames.battleship.playing.engine import FleetEngine


class Engine471(FleetEngine):
    rules_type = Rules471
    referee_type = Referee471
    agent_type = Agent471
    play_batch = staticmethod(play_batch)
    encoder = "fleetgames.battleship.battleship471.encoder:Encoder471"
    measures = M
    planes = Plane471
    parameters = C
    baselines = DESCRIPTIONS
    kinds = ACTIONS
    cell_kinds = ("peek", "shoot", "block")
    duel_only = ("block", "pass", "idle")
    reference = "hunter"
    family_campaign = "471-family"
    has_memory = True
