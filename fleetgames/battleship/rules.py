"""The parameters that every game has."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fleetcore.errors import BadInputError, quote, suggest
from fleetcore.schema import AnyCase, Name, Settings, Switch, Whole, lower
from fleetgames.battleship.fleet_forms import STANDARD_FLEET, named_ships
from fleetgames.battleship.limits import MAX_SHIPS, MAX_SIDE, MAX_TURNS, MIN_SIDE

Mode = Literal["duel", "solo"]
Side = Annotated[Whole, Field(ge=MIN_SIDE, le=MAX_SIDE)]
Turns = Annotated[Whole, Field(ge=1, le=MAX_TURNS)]


class Rules(Settings):
    modes: ClassVar[tuple[Mode, ...]] = ("duel", "solo")
    # Limits that follow the board unless they are set: so many for each cell.
    per_cell: ClassVar[dict[str, int]] = {}

    game: Annotated[str, AnyCase]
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

    def checked_mode(self, mode: object) -> Mode:
        for known in self.modes:
            if lower(mode) == known:
                return known
        raise BadInputError(f"{self.game} has no mode {quote(mode)}. {suggest(mode, self.modes)}")

    def differences(self, other: Self, mode: Mode) -> list[str]:
        """What a champion raised under `other` would find changed."""
        ours, theirs = self.terms_of_play(mode), other.terms_of_play(mode)
        return [name for name in ours if ours[name] != theirs[name]]

    def terms_of_play(self, mode: Mode) -> dict[str, object]:
        """All that bears on how best to play, by its name in a sentence."""
        board, fleet = (self.rows, self.columns), sorted(self.lengths)
        return {"board": board, "fleet": fleet, "rule on touching": self.touching}
