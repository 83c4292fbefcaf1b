"""Following a game's events, to know where each ship can still lie."""

from __future__ import annotations

from collections.abc import Callable

from fleetcoach.export.standalone.sea import Odds, Placement, Sea, posterior, shares
from fleetcoach.export.standalone.shots import MISS, UNTRIED, WOUND, WRECK, Reading


class Belief:
    """`options` holds what is known of each ship alone. `tilt` weighs the ships by each other."""

    def __init__(
        self, sea: Sea, expected: list[Odds], tilt: Callable[[list[Odds]], list[Odds]] | None
    ) -> None:
        self.sea, self.board, self._tilt = sea, [UNTRIED] * len(sea.cells), tilt
        self.options, self._at_first = list(expected), expected
        self.owners: dict[int, int] = {}
        self.wrecks: dict[int, Placement] = {}
        self.sunk: set[int] = set()
        self._unexplained: set[int] = set()
        self._settled: tuple[list[Odds], dict[int, Odds] | None] | None = None

    def note_miss(self, cell: int) -> None:
        self.board[cell] = MISS
        self._clear((cell,))

    def note_hit(self, cell: int, ship: int | None, sank: bool, cells: Placement | None) -> None:
        self.board[cell] = WRECK if sank else WOUND
        if ship is None or sank:
            self._unexplained.add(cell)
        for each, odds in enumerate(self.options):
            if each not in self.wrecks:
                self.reweigh(
                    each, {p: w for p, w in odds.items() if self._allows(p, cell, ship, each, sank)}
                )
        if ship is not None:
            self.owners[cell] = ship
        if ship is not None and sank:
            self.sunk.add(ship)
            if cells:
                self._wreck(ship, cells)

    def reweigh(self, ship: int, odds: Odds) -> None:
        self.options[ship], self._settled = odds, None

    def chances(self) -> list[Odds] | None:
        """Returns those of every ship, or None if what it was told fits no fleet."""
        if (found := self._settle()[1]) is None:
            return None
        return [found.get(ship) or shares(odds) for ship, odds in enumerate(self.options)]

    def reading(self, named: list[int]) -> Reading | None:
        weights, found = self._settle()
        if found is None:
            return None
        afloat = {ship: odds for ship, odds in found.items() if ship not in self.sunk}
        unnamed = sorted(afloat.keys() - self.owners.values())
        room = {s: shares(weights[s], sum(self._at_first[s].values())) for s in unnamed}
        return Reading("".join(self.board), self.owners, self.wrecks, afloat, room, tuple(named))

    def _settle(self) -> tuple[list[Odds], dict[int, Odds] | None]:
        """The other hits may show where a sunk ship lay, which explains the hits under it."""
        while not self._settled:
            weights, found = self.options, self._explained(self.options)
            placed = [ship for ship in sorted(self.sunk) if found and len(found.get(ship, ())) == 1]
            if found and placed:
                self._wreck(placed[0], *found[placed[0]])
                continue
            if self._tilt and found and self.board.count(UNTRIED) < len(self.board):
                found = self._explained(weights := self._tilt(weights))
            self._settled = weights, found
        return self._settled

    def _explained(self, weights: list[Odds]) -> dict[int, Odds] | None:
        unplaced = {ship: odds for ship, odds in enumerate(weights) if ship not in self.wrecks}
        return posterior(unplaced, frozenset(self._unexplained))

    def _allows(self, lies: Placement, cell: int, named: int | None, ship: int, sank: bool) -> bool:
        if cell in lies:
            is_whole = all(self.board[each] != UNTRIED for each in lies)
            return named in (None, ship) and (self.sea.is_silent or sank == is_whole)
        return named != ship and (self.sea.touching or cell not in self.sea.around(lies))

    def _wreck(self, ship: int, cells: Placement) -> None:
        self.wrecks[ship] = cells
        self._unexplained -= set(cells)
        self._clear(cells)
        self.reweigh(ship, {cells: self.options[ship].get(cells, 1)})
        for cell in cells:
            self.board[cell], self.owners[cell] = WRECK, ship

    def _clear(self, cells: Placement) -> None:
        gone = set(cells)
        for ship, odds in enumerate(self.options):
            if ship not in self.wrecks:
                self.reweigh(ship, {p: weight for p, weight in odds.items() if gone.isdisjoint(p)})
