"""The measures of a shot. Each is worked out only if a feature asks for it."""

from __future__ import annotations

from functools import cached_property, partial
from typing import Any, NamedTuple

from fleetcoach.export.standalone.scoring import Given, Table, count_fits, scores_of, tidy
from fleetcoach.export.standalone.sea import DIRECTIONS, Odds, Placement, Sea
from fleetcoach.export.standalone.worth import Search, worth_of
from fleetgames.battleship.classic.measures.hunting import AFLOAT_CELLS

UNTRIED, MISS, WOUND, WRECK = "-mhd"
LUCKY_ROWS = ("cell_luck", "on_lucky_second", "on_lucky_third")


class Reading(NamedTuple):
    board: str  # a mark for each cell
    owners: dict[int, int]  # the ship on each hit cell, where that is known
    wrecks: dict[int, Placement]  # the sunk ships whose cells are known
    chances: dict[int, Odds]  # for each ship afloat
    room: dict[int, Odds]  # for those that no hit names: their weights, as shares of the first sum
    named: tuple[int, ...] = ()  # the cells of a salvo that await their answers


class Shots:
    """Its public properties are the measures, by their names."""

    def __init__(self, sea: Sea, reading: Reading, table: Table, given: Given) -> None:
        self._sea, self._reading, self._table, self._given = sea, reading, table, given
        self._board = reading.board
        untried = [mark == UNTRIED and c not in reading.named for c, mark in enumerate(self._board)]
        self._untried = untried
        self._covers = {
            ship: [c * open_ for c, open_ in zip(sea.cover(self._supposed(odds)), untried)]
            for ship, odds in reading.chances.items()
        }

    def __call__(self, name: str) -> Any:
        if name == "luck":
            return self._given[name][len(self._board) - sum(self._untried)]
        value = self._given[name] if name in self._given else getattr(self, name)
        return value() if callable(value) else value

    def _supposed(self, odds: Odds) -> Odds:
        """A placement counts for less with each cell of it that a salvo has named."""
        given = self._table["constants"]
        for cell in self._reading.named:
            odds = odds | {
                lies: weight * given["named_wound_odds" if self._is_hit(lies) else "named_odds"]
                for lies, weight in odds.items()
                if cell in lies
            }
        return odds

    def _is_hit(self, lies: Placement) -> bool:
        return any(self._board[cell] != UNTRIED for cell in lies)

    def _summed(self, power: float = 0, only: int = 0) -> list[float]:
        """Gives the ships' chances, each over its length to that power, or those of one length."""
        row = [0.0] * len(self._board)
        for ship, cover in self._covers.items():
            if only in (0, length := self._sea.lengths[ship]):
                worth = length**-power
                row = [so_far + worth * each for so_far, each in zip(row, cover)]
        return row

    @cached_property
    def _density(self) -> list[float]:
        return self._summed()

    @cached_property
    def _afloat(self) -> list[int]:
        covers = self._covers.items()
        return [s for s, row in covers if not self._sea.is_silent or sum(row) >= AFLOAT_CELLS]

    @cached_property
    def _shortest(self) -> list[float]:
        return self._summed(only=self.shortest_length)

    @cached_property
    def ship_chance(self) -> list[float]:
        return [min(tidy(each), 1) for each in self._density]

    @cached_property
    def chance_ratio(self) -> list[float]:
        return ratios(self._density)

    @cached_property
    def shortest_chance(self) -> list[float]:
        return [min(tidy(each), 1) for each in self._shortest]

    @cached_property
    def shortest_ratio(self) -> list[float]:
        return ratios(self._shortest)

    @cached_property
    def elusive_ratio(self) -> list[float]:
        return ratios(self._summed(2))

    @cached_property
    def even_ratio(self) -> list[float]:
        sea, covers = self._sea, self._covers.items()
        return ratios(
            [
                sum(row[c] / sea.lengths[s] / max(sea.opening[s][c], 1e-6) for s, row in covers)
                for c in sea.cells
            ]
        )

    @cached_property
    def lucky_ratio(self) -> list[float]:
        given, cells = self._table["constants"], self._sea.cells
        drawn, second, third = (self._given[name] for name in LUCKY_ROWS)
        chance = self._summed(given["short_ship_power"])
        if tidy(max(self._density)) >= given["targeting_chance"]:
            return ratios([chance[c] * 2 ** (given["targeting_noise"] * drawn[c]) for c in cells])
        return ratios(
            [
                chance[c]
                * 2 ** (given["hunting_noise"] * drawn[c])
                * (1 + given["second_bonus"] * second[c] + given["third_bonus"] * third[c])
                * (given["wreck_odds"] if self.beside_sunk[c] else 1)
                for c in cells
            ]
        )

    @cached_property
    def on_lattice(self) -> list[bool]:
        return self._sea.best_lattice(self.shortest_length, self._shortest)

    @cached_property
    def _search(self) -> Search:
        reading = self._reading
        unhit = {
            ship: sum(w for lies, w in reading.chances[ship].items() if not self._is_hit(lies))
            for ship in reading.room
        }
        hidden = {ship: chance for ship, chance in unhit.items() if chance > 0}
        return Search(self._sea, hidden, reading.room, self._untried, self._table["constants"])

    @cached_property
    def _wounded(self) -> list[float]:
        return [a - b if self.wounds else 0 for a, b in zip(self._density, self._search.chance)]

    @cached_property
    def worth_ratio(self) -> list[float]:
        return ratios(worth_of(self._search.gains, self._wounded, self._table["constants"]))

    @cached_property
    def planned_ratio(self) -> list[float]:
        return ratios(worth_of(self._search.planned, self._wounded, self._table["constants"]))

    @cached_property
    def hits_in_line(self) -> list[int]:
        def wounds(cell: int, down: int, right: int) -> int:
            marks = "".join(self._board[each] for each in self._sea.ray(cell, down, right))
            return len(marks) - len(marks.lstrip(WOUND))

        return [
            max(wounds(c, down, right) + wounds(c, -down, -right) for down, right in DIRECTIONS)
            if self._beside(c, WOUND)
            else 0
            for c in self._sea.cells
        ]

    @cached_property
    def boxed_in(self) -> list[int]:
        return [
            max(
                (4 - len(self._beside(near, UNTRIED)) for near in self._beside(cell, WOUND)),
                default=0,
            )
            for cell in self._sea.cells
        ]

    @cached_property
    def beside_sunk(self) -> list[int]:
        return [len(self._beside(cell, WRECK)) for cell in self._sea.cells]

    @cached_property
    def beside_single(self) -> list[bool]:
        singles = [cells[0] for cells in self._reading.wrecks.values() if len(cells) == 1]
        return [any(self._sea.distance(c, each) <= 1 for each in singles) for c in self._sea.cells]

    @cached_property
    def edge_distance(self) -> list[int]:
        return self._sea.edge_distance

    @cached_property
    def edge(self) -> list[bool]:
        return [each == 0 for each in self.edge_distance]

    @cached_property
    def corner(self) -> list[bool]:
        return [cell in self._sea.corners for cell in self._sea.cells]

    @cached_property
    def ship_length(self) -> int:
        return 0

    @cached_property
    def shots(self) -> int:
        return len(self._board) - self._board.count(UNTRIED) + len(self._reading.named)

    @cached_property
    def wounds(self) -> int:
        return self._board.count(WOUND)

    @cached_property
    def best_chance(self) -> float:
        return min(tidy(max(self._density)), 1)

    @cached_property
    def ships_afloat(self) -> int:
        return len(self._afloat)

    @cached_property
    def shortest_length(self) -> int:
        lengths = [self._sea.lengths[ship] for ship in self._afloat or [0]]
        return min((length for length in lengths if length > 1), default=1)

    @cached_property
    def only_singles(self) -> bool:
        return self.shortest_length == 1

    @cached_property
    def singles_afloat(self) -> int:
        return sum(self._sea.lengths[ship] == 1 for ship in self._covers)

    @cached_property
    def kept_apart(self) -> bool:
        return not self._sea.touching

    @cached_property
    def crowding(self) -> float:
        unhit = sum(self._sea.lengths) - self.wounds - self._board.count(WRECK)
        return min(tidy(unhit / (len(self._board) - self.shots)), 1)

    @cached_property
    def ships_touch(self) -> bool:
        sea, (board, owners, wrecks, *_) = self._sea, self._reading
        hits = [cell for cell in sea.cells if board[cell] in (WOUND, WRECK)]
        return any(
            b not in sea.neighbours[a]
            or (a in owners and owners[a] != owners.get(b) and (b in owners or owners[a] in wrecks))
            for a in hits
            for b in hits
            if sea.distance(a, b) == 1
        )

    def _beside(self, cell: int, mark: str) -> list[int]:
        return [near for near in self._sea.neighbours[cell] if self._board[near] == mark]


def ratios(row: list[float]) -> list[float]:
    top = max(row) or 1
    return [tidy(each / top) for each in row]


def shot_scores(sea: Sea, reading: Reading, table: Table, given: Given) -> dict[int, int]:
    marks = enumerate(reading.board)
    untried = [cell for cell, mark in marks if mark == UNTRIED and cell not in reading.named]
    measure, fits = (
        Shots(sea, reading, table, given),
        partial(count_fits, reading.board, sea.columns),
    )
    return scores_of(table["shoot"], measure, untried, fits)
