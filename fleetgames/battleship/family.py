"""A family of rules: boards and fleets drawn from ranges, with other keys drawn from lists."""

import math
from contextlib import suppress
from random import Random
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.schema import Number, Settings, Whole, lower_keys
from fleetgames.battleship.games import load_rules
from fleetgames.battleship.limits import MAX_SHIPS, MAX_SIDE, MIN_SIDE
from fleetgames.battleship.rules import Rules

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


class Family(Settings):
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

    def members(self, base: Rules, seed: int) -> list[Rules]:
        """The base, changed in so many ways. Its limits on a game's length follow each board."""
        kept = {key: value for key, value in base.document().items() if key not in base.per_cell}
        with blaming("vary"):
            for key, values in self.vary.items():
                for value in values:
                    type(base).checked(kept | {key: value})
        dice = Random(seed)
        return [self._member(type(base), kept, dice) for _ in range(self.size)]

    def reaches(self, rules: Rules) -> bool:
        """Whether the board and the number of ships lie within its ranges."""
        counts = (self.rows, rules.rows), (self.columns, rules.columns)
        return all(
            least <= count <= most
            for (least, most), count in (*counts, (self.ships, len(rules.fleet)))
        )

    def _member(self, rules_type: type[Rules], kept: dict[str, Any], dice: Random) -> Rules:
        """A board keeps its place while fleets are tried, or the small ones would be rare."""
        for _ in range(TRIES):
            board = kept | self._board(dice)
            for _ in range(TRIES):
                drawn = rules_type.checked(board | {"fleet": self._fleet(dice)})
                needed = sum(drawn.lengths) + len(drawn.fleet) * (not drawn.touching)
                if needed <= self.fullest * drawn.starting_rows * drawn.columns:
                    with suppress(BadInputError):  # the fleet does not fit
                        return load_rules(drawn.document())
        raise BadInputError("hardly any of these fleets fit on these boards. Widen the ranges.")

    def _board(self, dice: Random) -> dict[str, Any]:
        rows, columns = _side(self.rows, dice), _side(self.columns, dice)
        if dice.random() < SQUARE_SHARE and self.columns[0] <= rows <= self.columns[1]:
            columns = rows
        varied = {key: dice.choice(values) for key, values in self.vary.items()}
        return {"rows": rows, "columns": columns, **varied}

    def _fleet(self, dice: Random) -> list[int]:
        # Each fleet has a range of its own, or nearly all the large ones would hold every length.
        ends = sorted(dice.randint(*self.lengths) for _ in range(3))
        lengths = [dice.randint(ends[0], ends[-1]) for _ in range(dice.randint(*self.ships))]
        return sorted(lengths, reverse=True)


def _side(ends: tuple[int, int], dice: Random) -> int:
    """Small boards are likelier, since a large one costs many times as much to play."""
    return min(int(math.exp(dice.uniform(math.log(ends[0]), math.log(ends[1] + 1)))), ends[1])
