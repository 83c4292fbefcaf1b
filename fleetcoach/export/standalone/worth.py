"""What a shot is worth: its help in the search and with wounded ships, for each miss risked."""

from __future__ import annotations

from fleetcoach.export.standalone.sea import Odds, Sea

SUREST = 0.98


def search_gains(
    sea: Sea,
    hidden: dict[int, float],
    room: dict[int, Odds],
    untried: list[bool],
    given: dict[str, float],
) -> tuple[list[float], list[float]]:
    """Each cell's gain for the search, and its chance of a ship that is not yet hit.

    `hidden` is each ship's chance of that. Its `room` sums to the share of its weight that is left.
    """
    covers, found, chance = {}, [0.0] * len(untried), [0.0] * len(untried)
    blind = any(sea.lengths[ship] == 1 for ship in hidden)
    for ship, unhit in hidden.items():
        covers[ship], left = sea.cover(room[ship]), sum(room[ship].values())
        worth = 1 if blind else sea.lengths[ship] ** -given["hidden_ship_power"] * left**0.5
        for cell in sea.cells:
            share = covers[ship][cell] / left * unhit * untried[cell]
            chance[cell], found[cell] = chance[cell] + share, found[cell] + share * worth
    ships = sorted(hidden, key=lambda s: (sea.lengths[s], -s))
    bonuses = {}
    if ships and not blind:
        own = given["pair_lattice" if sea.lengths[ships[0]] == 2 else "long_lattice"]
        bonuses[ships[0]] = own + given["shared_lattice"] * (len(ships) - 1)
        longer = [s for s in ships if sea.lengths[s] > sea.lengths[ships[0]]]
        bonuses.update(dict.fromkeys(longer[:1], given["next_lattice"]))
    lattices = {ship: sea.best_lattice(sea.lengths[ship], covers[ship]) for ship in bonuses}
    scale = max(hidden.values(), default=0) / (max(found) or 1)
    times = [1 + sum(b * lattices[ship][cell] for ship, b in bonuses.items()) for cell in sea.cells]
    return [found[cell] * scale * times[cell] for cell in sea.cells], chance


def worth_of(gain: float, wounded: float, given: dict[str, float]) -> float:
    wounded = min(max(wounded, 0), 1)
    finishing = wounded * (1 - wounded * given["wound_curve"]) * given["wound_worth"]
    return gain / (1 - wounded * SUREST) + finishing
