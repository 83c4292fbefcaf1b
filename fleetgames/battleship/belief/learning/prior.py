"""Fitting a whole prior to boards."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from fleetgames.battleship.belief.learning.pairs import pair_habits
from fleetgames.battleship.belief.learning.ships import Shapes, ship_chances
from fleetgames.battleship.belief.prior import MAX_OFFSETS
from fleetgames.battleship.belief.settings import StoredPrior
from fleetgames.battleship.rules import FleetRules

WEIGHT_SUM = 100_000
MOST_OFFSETS_A_PAIR = 60


def fit_prior(rules: FleetRules, layouts: Sequence[Sequence[int]]) -> StoredPrior:
    codes, ships = np.array(layouts, np.int32), range(len(rules.fleet))
    shapes = [Shapes(rules, length) for length in rules.lengths]
    seen = [shapes[ship].numbers(codes[:, ship]) for ship in ships]
    learned = [ship_chances(shapes[ship], seen[ship]) for ship in ships]
    chances = [
        np.ones(len(s.codes)) if c is None else c for s, c in zip(shapes, learned, strict=True)
    ]
    couples = list(combinations(ships, 2))
    most = min(MOST_OFFSETS_A_PAIR, MAX_OFFSETS // max(len(couples), 1))
    pairs = [
        pair_habits(
            (rules.names[a], rules.names[b]),
            (shapes[a], shapes[b]),
            (chances[a], chances[b]),
            (seen[a], seen[b]),
            rules.touching,
            most,
        )
        for a, b in couples
    ]
    weights = {
        name: np.maximum(np.rint(each * WEIGHT_SUM), 1).astype(int).tolist()
        for name, each in zip(rules.names, learned, strict=True)
        if each is not None
    }
    board = {
        "rows": rules.rows,
        "columns": rules.columns,
        "fleet": rules.fleet,
        "boards": len(codes),
    }
    return StoredPrior.checked(
        {**board, "ships": list(weights.items()), "pairs": list(filter(None, pairs))}
    )
