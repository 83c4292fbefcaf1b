"""What a puzzle is, whichever file it came from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from fleetcore.errors import BadInputError
from fleetgames.battleship.limits import MAX_CELLS, MAX_SIDE

Cell = tuple[int, int]
Totals = tuple[int | None, ...]

MAX_FLEET = MAX_CELLS


class CellKind(StrEnum):
    """What a hint reveals. The last six say which part of its own ship the cell is."""

    WATER = "water"
    SHIP = "ship"
    SINGLE = "single"
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"
    MIDDLE = "middle"


class Hint(NamedTuple):
    row: int
    column: int
    kind: CellKind


class Ship(NamedTuple):
    """A ship of one cell always lies across."""

    row: int
    column: int
    length: int
    down: bool

    @property
    def cells(self) -> list[Cell]:
        if self.down:
            return [(self.row + step, self.column) for step in range(self.length)]
        return [(self.row, self.column + step) for step in range(self.length)]


Answer = tuple[Ship, ...]


def part(length: int, down: bool, segment: int) -> CellKind:
    if length == 1:
        return CellKind.SINGLE
    if segment == 0:
        return CellKind.TOP if down else CellKind.LEFT
    if segment == length - 1:
        return CellKind.BOTTOM if down else CellKind.RIGHT
    return CellKind.MIDDLE


def parts(ships: Iterable[Ship]) -> dict[Cell, CellKind]:
    return {
        cell: part(ship.length, ship.down, segment)
        for ship in ships
        for segment, cell in enumerate(ship.cells)
    }


@dataclass(frozen=True)
class Puzzle:
    rows: Totals
    columns: Totals
    fleet: tuple[int, ...]
    touching: bool
    hints: tuple[Hint, ...] = ()
    name: str = ""

    def __post_init__(self) -> None:
        _check_totals("rows", self.rows)
        _check_totals("columns", self.columns)
        _check_fleet(self.fleet)
        for hint in self.hints:
            placed_hint(*hint, (self.height, self.width))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.height) for column in range(self.width)]

    def placements(self, length: int) -> Iterator[Ship]:
        """Returns every way to lay one ship on the empty board."""
        for row, column in self.cells:
            if column + length <= self.width:
                yield Ship(row, column, length, False)
            if length > 1 and row + length <= self.height:
                yield Ship(row, column, length, True)


def placed_hint(
    row: int, column: int, kind: CellKind, size: tuple[int, int], first: int = 0
) -> Hint:
    """A hint on a board of this size, from a file that numbers its lines from `first`."""
    for name, index, lines in (("row", row, size[0]), ("column", column, size[1])):
        if not 0 <= index - first < lines:
            raise BadInputError(
                f"the hint at [{row}, {column}] is off the board. "
                f"Give it a {name} from {first} to {lines - 1 + first}."
            )
    return Hint(row - first, column - first, kind)


def fleet_from_counts(counts: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """Lengths, longest first, from pairs of a length and how many ships have it."""
    fleet: list[int] = []
    for length, count in counts:
        if count < 0:
            raise BadInputError(f"there cannot be {count} ships of length {length}. Use 0 or more.")
        _check_fleet_size(len(fleet) + count)
        fleet += [length] * count
    return tuple(sorted(fleet, reverse=True))


def _check_totals(name: str, totals: Totals) -> None:
    if not 1 <= len(totals) <= MAX_SIDE:
        raise BadInputError(f"a board has 1 to {MAX_SIDE} {name}, not {len(totals):,}.")
    for total in totals:
        if total is not None and not 0 <= total <= MAX_CELLS:
            raise BadInputError(f"{name}: {total} is not a total. Count the line's ship cells.")


def _check_fleet(fleet: tuple[int, ...]) -> None:
    if not fleet:
        raise BadInputError("the fleet is empty. Give it a ship.")
    _check_fleet_size(len(fleet))
    for length in fleet:
        if not 1 <= length <= MAX_SIDE:
            raise BadInputError(f"fleet: a ship has 1 to {MAX_SIDE} cells, not {length}.")


def _check_fleet_size(ships: int) -> None:
    if ships > MAX_FLEET:
        raise BadInputError(f"the fleet is over the limit of {MAX_FLEET:,} ships.")
