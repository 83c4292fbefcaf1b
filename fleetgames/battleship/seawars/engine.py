"""Sea Wars, as the coach sees it."""

from typing import ClassVar

from evaluator.interface.engine import ALL_CANDIDATES
from fleetgames.battleship.playing.engine import FleetEngine
from fleetgames.battleship.seawars.agent import SeaWarsAgent
from fleetgames.battleship.seawars.baselines import DESCRIPTIONS
from fleetgames.battleship.seawars.batch import play_batch
from fleetgames.battleship.seawars.measures.declared import ANY, M
from fleetgames.battleship.seawars.parameters import C
from fleetgames.battleship.seawars.planes import SeaWarsPlane
from fleetgames.battleship.seawars.protocol import SeaWarsReferee
from fleetgames.battleship.seawars.rules import SeaWarsRules


class SeaWarsEngine(FleetEngine):
    rules_type = SeaWarsRules
    referee_type = SeaWarsReferee
    agent_type = SeaWarsAgent
    play_batch = staticmethod(play_batch)
    encoder = "fleetgames.battleship.seawars.encoder:SeaWarsEncoder"
    measures = M
    planes = SeaWarsPlane
    parameters = C
    baselines = DESCRIPTIONS
    kinds = ANY
    candidate_sets: ClassVar = {
        ALL_CANDIDATES: ("shoot", "move", "rotate"),
        "commands": ("fire_likeliest", "fire_far", "fire_random", "move", "rotate"),
    }
    reference = "gunner"
    usual_campaign = "seawars-duel"
    family_campaign = "seawars-family"
