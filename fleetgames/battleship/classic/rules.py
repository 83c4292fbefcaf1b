"""The parameters of classic Battleship."""

from typing import Annotated, Any, Literal

from evaluator.interface.rules import Mode
from fleetcore.schema import AnyCase
from fleetgames.battleship.rules import FleetRules


class ClassicRules(FleetRules):
    # What a hit reports, and what the hit that sinks a ship reports:
    #   named     hit and the ship    sunk and the ship
    #   sunk      hit                 sunk and the ship
    #   revealed  hit                 sunk, the ship and its cells
    #   silent    hit                 hit
    feedback: Annotated[Literal["named", "sunk", "revealed", "silent"], AnyCase] = "named"
    # A duel's turn: one shot, shots until one misses, or one for each own ship afloat.
    turn: Annotated[Literal["single", "streak", "salvo"], AnyCase] = "single"

    def document(self) -> dict[str, Any]:
        """Leaves out the usual turn, so that a bot that knows no other is told nothing new."""
        return self.model_dump(mode="json", exclude={"turn"} if self.turn == "single" else None)

    def terms_of_play(self, mode: Mode) -> dict[str, object]:
        turn = self.turn if mode == "duel" else None
        return super().terms_of_play(mode) | {"kind of feedback": self.feedback, "turn": turn}
