"""A family of rules: boards and fleets drawn from ranges, with other keys drawn from lists."""

import math
from contextlib import suppress
from random import Random
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from evaluator.interface.extras import Family
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.schema import Number, Whole, lower_keys
from fleetgames.battleship.games import load_fleet_rules
from fleetgames.battleship.limits import MAX_SHIPS, MAX_SIDE, MIN_SIDE
from fleetgames.battleship.rules import FleetRules

MAX_MEMBERS = 200
TRIES = 30
SQUARE_SHARE = 0.5
DRAWN_KEYS = ("base", "game", "rows", "columns", "fleet")


def _in_order(ends: tuple[int, int]) -> tuple[int, int]:
    if ends[0] > ends[1]:
        raise BadInputError(f"give the least first: [{ends[1]}, {ends[0]}].")
    return ends


def _range(least: int, most: int) -> Any:
    end = Annotated[Whole, Field(ge=least, le=most)]
    both_ends = BeforeValidator(lambda given: given if isinstance(given, list) else [given] * 2)
    return Annotated[tuple[end, end], both_ends, AfterValidator(_in_order)]


Sides: Any = _range(MIN_SIDE, MAX_SIDE)
Ships: Any = _range(1, MAX_SHIPS)
Lengths: Any = _range(1, MAX_SIDE)
Choices = Annotated[list[Any], Field(min_length=1)]


class FleetFamily(Family):
    size: Annotated[Whole, Field(ge=1, le=MAX_MEMBERS)] = 48
    rows: Sides = (5, 24)
    columns: Sides = (5, 24)
    ships: Ships = (1, 12)
    lengths: Lengths = (1, 6)
    # The share of its water that a fleet may fill. A ship that may not touch counts one cell more.
    fullest: Annotated[Number, Field(gt=0, le=1)] = 0.33
    vary: Annotated[dict[str, Choices], BeforeValidator(lower_keys)] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _varies_other_keys(self) -> Self:
        for key in self.vary.keys() & DRAWN_KEYS:
            raise BadInputError(f"vary: {quote(key)} cannot be listed here. Give ranges instead.")
        return self

    def members(self, base: FleetRules, seed: int) -> list[FleetRules]:
        """The limits on a game's length are worked out again for each board."""
        kept = {key: value for key, value in base.document().items() if key not in base.per_cell}
        with blaming("vary"):
            for key, values in self.vary.items():
                for value in values:
                    type(base).checked(kept | {key: value})
        rng = Random(seed)
        return [self._member(type(base), kept, rng) for _ in range(self.size)]

    def misfit(self, rules: FleetRules) -> str | None:
        rows, columns, ships = ranges = self.rows, self.columns, self.ships
        counts = rules.rows, rules.columns, len(rules.fleet)
        if all(low <= count <= high for (low, high), count in zip(ranges, counts, strict=True)):
            return None
        boards = f"boards from {rows[0]} x {columns[0]} to {rows[1]} x {columns[1]}"
        return f"{boards}, with {ships[0]} to {ships[1]} ships"

    def _member(
        self, rules_type: type[FleetRules], kept: dict[str, Any], rng: Random
    ) -> FleetRules:
        """A board keeps its place while fleets are tried, or the small ones would be rare."""
        for _ in range(TRIES):
            board = kept | self._board(rng)
            for _ in range(TRIES):
                drawn = rules_type.checked(board | {"fleet": self._fleet(rng)})
                needed = sum(drawn.lengths) + len(drawn.fleet) * (not drawn.touching)
                if needed <= self.fullest * drawn.starting_rows * drawn.columns:
                    with suppress(BadInputError):  # the fleet does not fit
                        return load_fleet_rules(drawn.document())
        raise BadInputError("hardly any of these fleets fit on these boards. Widen the ranges.")

    def _board(self, rng: Random) -> dict[str, Any]:
        rows, columns = _side(self.rows, rng), _side(self.columns, rng)
        if rng.random() < SQUARE_SHARE and self.columns[0] <= rows <= self.columns[1]:
            columns = rows
        varied = {key: rng.choice(values) for key, values in self.vary.items()}
        return {"rows": rows, "columns": columns, **varied}

    def _fleet(self, rng: Random) -> list[int]:
        # Each fleet has a range of its own, or nearly all the large ones would hold every length.
        ends = sorted(rng.randint(*self.lengths) for _ in range(3))
        lengths = [rng.randint(ends[0], ends[-1]) for _ in range(rng.randint(*self.ships))]
        return sorted(lengths, reverse=True)


def _side(ends: tuple[int, int], rng: Random) -> int:
    """Small boards are likelier, since a large one costs many times as much to play."""
    return min(int(math.exp(rng.uniform(math.log(ends[0]), math.log(ends[1] + 1)))), ends[1])
