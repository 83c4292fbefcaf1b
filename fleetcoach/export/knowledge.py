"""A champion's prior and memory, as the plain lists that an exported file holds."""

from typing import Any

import numpy as np

from fleetgames.battleship.belief.memory.record import FLEETS_KEPT, UNKNOWN, Memory
from fleetgames.battleship.belief.memory.stored import StoredMemory, arrays_of
from fleetgames.battleship.belief.settings import StoredPrior
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.rules import FleetRules

DIGITS = 4  # significant ones, which keep the file small


def prior_data(prior: StoredPrior, rules: FleetRules) -> dict[str, Any]:
    """Each pair is listed from both of its ends."""
    pairs = []
    for pair in prior.pairs:
        first, second = map(rules.names.index, pair.ships)
        back = [(b, a, -rows, -columns, times) for a, b, rows, columns, times in pair.offsets]
        pairs += [
            (first, second, pair.touching, pair.parallel, list(pair.offsets)),
            (second, first, pair.touching, pair.parallel, back),
        ]
    ships = [dict(prior.ships).get(name) for name in rules.names]
    return {"board": _board(rules), "ships": ships, "pairs": sorted(pairs)}


def memory_data(stored: StoredMemory, rules: FleetRules) -> dict[str, Any]:
    stored.write(memory := Memory.blank())
    arrays = arrays_of(memory, rules.cells, len(rules.fleet))
    ring, weights = arrays.pop("fleets"), arrays.pop("their_ships")
    oldest_first = ring[[at % FLEETS_KEPT for at in range(stored.fleet_count)[-FLEETS_KEPT:]]]
    fleets = [
        [
            [] if at == UNKNOWN else list(cells_of(at, n, rules.columns))
            for at, n in zip(fleet, rules.lengths, strict=True)
        ]
        for fleet in oldest_first.tolist()
    ]
    codes = [np.array(placements(rules.rows, rules.columns, n)) for n in rules.lengths]
    ships = [
        [_rounded(own[at & 1, at >> 1]) for own, at in zip(each, codes, strict=True)]
        for each in weights
    ]
    known = {"board": _board(rules), "games": stored.games, "fleets": fleets, "their_ships": ships}
    return known | {name: _rounded(array) for name, array in arrays.items()}


def _board(rules: FleetRules) -> list[Any]:
    return [rules.rows, rules.columns, list(rules.lengths)]


def _rounded(array: Any) -> Any:
    return list(map(_rounded, array)) if np.ndim(array) else float(f"{array:.{DIGITS}g}") or 0
