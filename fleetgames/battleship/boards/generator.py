"""Learnable generators: boards drawn under constraints that the players are not told."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from fleetcore.compiler.records import Ints, Seeds
from fleetcore.errors import BadInputError, blaming
from fleetcore.messages import read_word
from fleetcore.schema import AnyCase, Name, Settings, Share, Switch, Whole
from fleetgames.battleship.boards.constrained import (
    MAX_CONSTRAINTS,
    Constraints,
    Relation,
    draw_constrained,
)
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.boards.uniform import Sampler, prepare_sampler
from fleetgames.battleship.cells import read_cell
from fleetgames.battleship.rules import FleetRules

ALL = "all"
PROBE_BOARDS = 10


class Constraint(Settings):
    ship: Name = ALL
    orientation: Annotated[Literal["across", "down"], AnyCase] | None = None
    edge: Switch | None = None
    inside: tuple[tuple[Whole, Whole], tuple[Whole, Whole]] | None = None  # two opposite corners
    touching: Name | None = None
    apart: Name | None = None
    parallel: Name | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if len(self.model_dump(exclude_none=True)) != 2:
            keys = ", ".join(list(type(self).model_fields)[1:])
            raise BadInputError(f"give `ship` and exactly one of: {keys}.")
        return self

    def permits(self, cells: range, rules: FleetRules) -> bool:
        rows, columns = zip(*(divmod(cell, rules.columns) for cell in cells), strict=True)
        if self.orientation:
            return len(cells) == 1 or (rows[0] != rows[-1]) == (self.orientation == "down")
        if self.inside:
            corners = (divmod(read_cell(corner, rules), rules.columns) for corner in self.inside)
            (top, bottom), (left, right) = map(sorted, zip(*corners, strict=True))
            return (
                top <= rows[0]
                and rows[-1] <= bottom
                and left <= columns[0]
                and columns[-1] <= right
            )
        on_edge = bool({0, rules.rows - 1} & {*rows} or {0, rules.columns - 1} & {*columns})
        return self.edge in (None, on_edge)


class GeneratorFile(Settings):
    noise: Share = 0.0  # each constraint's chance of being broken on a board
    constraints: Annotated[tuple[Constraint, ...], Field(max_length=MAX_CONSTRAINTS)]


class Generator:
    """Safe to share between threads: each draw works in its own memory."""

    def __init__(self, file: GeneratorFile, rules: FleetRules) -> None:
        self.file, self.rules = file, rules

    def __reduce__(self) -> tuple[Any, ...]:
        return Generator, (self.file, self.rules)

    def document(self) -> dict[str, Any]:
        return self.file.model_dump(mode="json", exclude_none=True)

    def deal(self, seeds: Seeds, sampler: Sampler) -> Ints:
        layouts = np.empty((len(seeds), 1, len(self.rules.fleet)), np.int32)
        draw_constrained(self._constraints, sampler, seeds, layouts, self.file.noise, True)
        return layouts

    def check(self) -> None:
        sampler = Sampler.blank()
        layouts = np.empty((PROBE_BOARDS, 1, len(self.rules.fleet)), np.int32)
        prepare_sampler(sampler, self.rules)
        seeds = np.arange(PROBE_BOARDS, dtype=np.uint64)
        if not draw_constrained(self._constraints, sampler, seeds, layouts, 0.0, False):
            raise BadInputError(
                "the constraints cannot all be met, or too few boards meet them to draw evenly. "
                "Remove or loosen one."
            )

    @cached_property
    def _constraints(self) -> Constraints:
        compiled, rules = Constraints.blank(), self.rules
        compiled.count = len(self.file.constraints)
        for index, given in enumerate(self.file.constraints):
            with blaming(f"constraints[{index}]"):
                compiled.ships[index] = self._ships(given.ship)
                for relation in list(Relation)[1:]:
                    if other := getattr(given, relation.name.lower()):
                        compiled.relation[index], compiled.others[index] = (
                            relation,
                            self._ships(other),
                        )
                        if compiled.others[index] == compiled.ships[index] and other.lower() != ALL:
                            raise BadInputError("a ship cannot be related to itself.")
                for ship, length in enumerate(rules.lengths):
                    for each in placements(rules.rows, rules.columns, length):
                        cells = cells_of(each, length, rules.columns)
                        compiled.permits[index, ship, each] = given.permits(cells, rules)
        return compiled

    def _ships(self, name: str) -> int:
        """Returns a bit for each ship meant."""
        index = read_word({"ship": name}, "ship", (*self.rules.names, ALL))
        return 2**index - 1 if index == len(self.rules.names) else 1 << index
