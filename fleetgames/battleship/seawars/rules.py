"""The parameters of Sea Wars."""

from typing import ClassVar

from evaluator.interface.rules import Mode
from fleetgames.battleship.rules import FleetRules, Side, Turns


class SeaWarsRules(FleetRules):
    modes: ClassVar[tuple[Mode, ...]] = ("duel",)
    per_cell: ClassVar[dict[str, int]] = {"max_turns": 2}

    rows: Side = 20
    max_turns: Turns | None = None  # for each player

    @property
    def starting_rows(self) -> int:
        return self.rows // 2
