"""The parameters of classic Battleship."""

from typing import Annotated, Literal, Self

from fleetcore.schema import AnyCase
from fleetgames.rules import Rules


class ClassicRules(Rules):
    # What a hit reports, and what the hit that sinks a ship reports:
    #   named     hit and the ship    sunk and the ship
    #   sunk      hit                 sunk and the ship
    #   revealed  hit                 sunk, the ship and its cells
    #   silent    hit                 hit
    feedback: Annotated[Literal["named", "sunk", "revealed", "silent"], AnyCase] = "named"

    def distance(self, other: Self) -> float:
        return float(self.feedback != other.feedback)
