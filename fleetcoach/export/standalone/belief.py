"""Following a game's events, to know where each ship can still lie."""

from __future__ import annotations

from fleetcoach.export.standalone.sea import Odds, Placement, Sea, posterior, share_left
from fleetcoach.export.standalone.shots import MISS, UNTRIED, WOUND, WRECK, Reading


class Belief:
    """For rules that report a sinking."""

    def __init__(self, sea: Sea, expected: dict[int, Odds]) -> None:
        self.sea, self.board = sea, [UNTRIED] * len(sea.cells)
        self.options = {ship: expected[length] for ship, length in enumerate(sea.lengths)}
        self.at_first = dict(self.options)
        self.owners: dict[int, int] = {}
        self.wrecks: dict[int, Placement] = {}
        self.sunk: set[int] = set()
        self.unexplained: set[int] = set()

    def note_miss(self, cell: int) -> None:
        self.board[cell] = MISS
        self._clear((cell,))

    def note_hit(self, cell: int, ship: int | None, sank: bool, cells: Placement | None) -> None:
        self.board[cell] = WRECK if sank else WOUND
        if ship is None or sank:
            self.unexplained.add(cell)
        for each, odds in self.options.items():
            self.options[each] = {
                p: weight for p, weight in odds.items() if self._allows(p, cell, ship, each, sank)
            }
        if ship is not None:
            self.owners[cell] = ship
        if ship is not None and sank:
            self.sunk.add(ship)
            if cells:
                self._wreck(ship, cells)

    def reading(self) -> Reading | None:
        """None if what it was told fits no fleet."""
        while chances := posterior(self.options, frozenset(self.unexplained)):
            placed = [ship for ship in self.sunk & chances.keys() if len(chances[ship]) == 1]
            if not placed:
                afloat = {ship: odds for ship, odds in chances.items() if ship not in self.sunk}
                unnamed = afloat.keys() - self.owners.values()
                room = {s: share_left(self.options[s], self.at_first[s]) for s in sorted(unnamed)}
                return Reading("".join(self.board), self.owners, self.wrecks, afloat, room)
            self._wreck(placed[0], *chances[placed[0]])
        return None

    def _allows(self, lies: Placement, cell: int, named: int | None, ship: int, sank: bool) -> bool:
        if cell in lies:
            return named in (None, ship) and sank == all(self.board[c] != UNTRIED for c in lies)
        apart = self.sea.touching or all(self.sea.distance(cell, each) > 1 for each in lies)
        return named != ship and apart

    def _wreck(self, ship: int, cells: Placement) -> None:
        self.wrecks[ship] = cells
        self.options.pop(ship, None)
        self.unexplained -= set(cells)
        self._clear(cells)
        for cell in cells:
            self.board[cell], self.owners[cell] = WRECK, ship

    def _clear(self, cells: Placement) -> None:
        gone = set(cells)
        for ship, odds in self.options.items():
            self.options[ship] = {p: weight for p, weight in odds.items() if gone.isdisjoint(p)}
