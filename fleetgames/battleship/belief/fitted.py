"""The base of everything that a player has learned for one board and fleet."""

from typing import Annotated

from pydantic import Field

from fleetcore.schema import Name, Settings, Whole
from fleetgames.battleship.limits import MAX_SHIPS, MAX_SIDE
from fleetgames.battleship.rules import FleetRules, Side


class Fitted(Settings):
    rows: Side
    columns: Side
    fleet: Annotated[
        tuple[tuple[Name, Annotated[Whole, Field(ge=1, le=MAX_SIDE)]], ...],
        Field(min_length=1, max_length=MAX_SHIPS),
    ]

    def suits(self, rules: FleetRules) -> bool:
        return (self.rows, self.columns, self.fleet) == (rules.rows, rules.columns, rules.fleet)
