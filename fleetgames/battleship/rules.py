"""The parameters that every Battleship game has."""

from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from evaluator.interface.rules import Mode, Rules
from fleetcore.errors import BadInputError, quote
from fleetcore.schema import Name, Switch, Whole
from fleetgames.battleship.fleet_forms import STANDARD_FLEET, named_ships
from fleetgames.battleship.limits import MAX_SHIPS, MAX_SIDE, MAX_TURNS, MIN_SIDE

Side = Annotated[Whole, Field(ge=MIN_SIDE, le=MAX_SIDE)]
Turns = Annotated[Whole, Field(ge=1, le=MAX_TURNS)]


class FleetRules(Rules):
    modes: ClassVar[tuple[Mode, ...]] = ("duel", "solo")
    # Limits that follow the board unless they are set: this many for each cell.
    per_cell: ClassVar[dict[str, int]] = {}

    rows: Side = 10
    columns: Side = 10
    fleet: Annotated[
        tuple[tuple[Name, Annotated[Whole, Field(ge=1, le=MAX_SIDE)]], ...],
        Field(min_length=1, max_length=MAX_SHIPS),
        BeforeValidator(named_ships),
    ] = STANDARD_FLEET
    touching: Switch = True

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for name in self.names:
            if self.names.count(name) > 1:
                raise BadInputError(f"fleet: two ships are called {quote(name)}. Rename one.")
        for key, multiple in self.per_cell.items():
            if getattr(self, key) is None:
                self.__dict__[key] = multiple * self.cells
        return self

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.fleet)

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple(length for _, length in self.fleet)

    @property
    def starting_rows(self) -> int:
        """The height of the area in which one fleet is laid out."""
        return self.rows

    def terms_of_play(self, mode: Mode) -> dict[str, object]:
        board, fleet = (self.rows, self.columns), sorted(self.lengths)
        return {"board": board, "fleet": fleet, "rule on touching": self.touching}
