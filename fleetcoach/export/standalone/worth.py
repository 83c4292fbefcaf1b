"""What a shot is worth: its help in the search and with wounded ships, for each miss risked."""

from __future__ import annotations

from functools import cached_property

from fleetcoach.export.standalone.sea import Odds, Sea
from fleetgames.battleship.classic.measures.worth import CLAIM_SCALE, LEAST_CLAIM, SUREST


class Search:
    """Each cell's gain for the search, and its `chance` of a ship that is not yet hit.

    `hidden` is each ship's chance of that. Its `room` sums to the share of its weight that is left.
    """

    def __init__(
        self,
        sea: Sea,
        hidden: dict[int, float],
        room: dict[int, Odds],
        untried: list[bool],
        given: dict[str, float],
    ) -> None:
        self._sea, self._hidden, self._room, self._given = sea, hidden, room, given
        self._covers = {ship: sea.cover(room[ship]) for ship in hidden}
        self._blind = any(sea.lengths[ship] == 1 for ship in hidden)
        self.chance, found, self._worths = [0.0] * len(untried), [0.0] * len(untried), {}
        for ship, unhit in hidden.items():
            left, power = sum(room[ship].values()), given["hidden_ship_power"]
            worth = 1 if self._blind else sea.lengths[ship] ** -power * left**0.5
            self._worths[ship] = worth * unhit / left
            for cell in sea.cells:
                share = self._covers[ship][cell] / left * unhit * untried[cell]
                self.chance[cell] += share
                found[cell] += share * worth
        self._scale = max(hidden.values(), default=0) / (max(found) or 1)
        self._found = [each * self._scale for each in found]

    @cached_property
    def gains(self) -> list[float]:
        sea, given, bonuses = self._sea, self._given, {}
        ships = sorted(self._hidden, key=lambda s: (sea.lengths[s], -s))
        if ships and not self._blind:
            own = given["pair_lattice" if sea.lengths[ships[0]] == 2 else "long_lattice"]
            bonuses[ships[0]] = own + given["shared_lattice"] * (len(ships) - 1)
            longer = [s for s in ships if sea.lengths[s] > sea.lengths[ships[0]]]
            bonuses.update(dict.fromkeys(longer[:1], given["next_lattice"]))
        lattices = {s: sea.best_lattice(sea.lengths[s], self._covers[s]) for s in bonuses}
        times = [1 + sum(b * lattices[s][cell] for s, b in bonuses.items()) for cell in sea.cells]
        return [a * b for a, b in zip(self._found, times)]

    @cached_property
    def planned(self) -> list[float]:
        """Each placement is credited to those of its cells that would be shot first."""
        share, urge = self._given["planned_share"], [each**4 for each in self._found]
        gains = [each * (1 - share) for each in self.gains]
        for ship, worth in self._worths.items():
            for lies, weight in self._room[ship].items():
                claim = weight * worth / (sum(urge[cell] for cell in lies) + LEAST_CLAIM)
                for cell in lies:
                    gains[cell] += claim * urge[cell] * self._scale * share * CLAIM_SCALE
        return gains


def worth_of(gains: list[float], wounded: list[float], given: dict[str, float]) -> list[float]:
    return [
        gain / (1 - chance * SUREST)
        + chance * (1 - chance * given["wound_curve"]) * given["wound_worth"]
        for gain, chance in zip(gains, (min(max(each, 0), 1) for each in wounded))
    ]
