"""The parameters of Battleship 471."""

from typing import Annotated, ClassVar

from pydantic import Field, PlainSerializer

from evaluator.interface.rules import Mode
from fleetcore.messages import write_number
from fleetcore.schema import Number
from fleetgames.battleship.rules import FleetRules, Turns

Utility = Annotated[Number, Field(ge=0, le=1_000_000), PlainSerializer(write_number)]


class Rules471(FleetRules):
    per_cell: ClassVar[dict[str, int]] = {"max_turns": 2, "max_actions": 20}

    reward: Utility = 6  # for each tenth destroyed
    shot_cost: Utility = 10
    block_cost: Utility = 0
    idle_turns: Turns = 4  # a duel ends after this many turns in a row with no peek and no shot
    max_turns: Turns | None = None  # for each player in a duel
    max_actions: Turns | None = None  # in a solo game

    def terms_of_play(self, mode: Mode) -> dict[str, object]:
        """Alone, a player earns the whole reward however it plays."""
        reward, block = (self.reward, self.block_cost) if mode == "duel" else (None, None)
        return super().terms_of_play(mode) | {"reward": reward, "cost": (self.shot_cost, block)}
