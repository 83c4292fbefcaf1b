"""Saying what a learned prior holds, in words and by cell."""

from collections.abc import Iterator

import numpy as np

from fleetcore.compiler.records import Doubles
from fleetgames.battleship.belief.learning.ships import Shapes
from fleetgames.battleship.belief.settings import StoredPrior
from fleetgames.battleship.boards.grid import cells_of
from fleetgames.battleship.rules import FleetRules

NOTABLE = 0.15  # a difference in chance from a uniform ship's
SLIGHT = 0.06  # the share of a ship's placements that may lie beyond each side of its area


def findings(prior: StoredPrior, rules: FleetRules) -> list[str]:
    lines = []
    for name, weights in prior.ships:
        chances = np.array(weights) / sum(weights)
        habits = list(_habits(Shapes(rules, dict(rules.fleet)[name]), chances))
        lines.append(f"{name} {'; '.join(habits) or 'prefers some places a little'}.")
    for pair in prior.pairs:
        relations = [
            f"{relation} {lift:.3g} times as readily as chance"
            for relation, lift in (("touch", pair.touching), ("lie parallel", pair.parallel))
            if lift != 1
        ]
        relations += [f"recur in {len(pair.offsets)} arrangements"] * bool(pair.offsets)
        lines.append("{} and {} {}.".format(*pair.ships, "; ".join(relations)))
    return lines


def _habits(shapes: Shapes, chances: Doubles) -> Iterator[str]:
    for holds, words in (
        (shapes.down == 1, ("lies across", "lies down")),
        (shapes.edge, ("keeps off the edge", "is on the edge")),
    ):
        share = chances[holds].sum()
        if abs(share - holds.mean()) > NOTABLE:
            more = bool(share > holds.mean())
            yield f"{words[more]} {share if more else 1 - share:.0%} of the time"
    top, left = (
        max(v for v in each if chances[each < v].sum() <= SLIGHT)
        for each in (shapes.top, shapes.left)
    )
    bottom, right = (
        min(v for v in each if chances[each > v].sum() <= SLIGHT)
        for each in (shapes.bottom, shapes.right)
    )
    inside = (
        (shapes.top >= top)
        & (shapes.bottom <= bottom)
        & (shapes.left >= left)
        & (shapes.right <= right)
    )
    if chances[inside].sum() - inside.mean() > 2 * NOTABLE:
        area = f"[{top}, {left}] to [{bottom}, {right}]"
        yield f"stays within {area} {chances[inside].sum():.0%} of the time"


def cell_chances(prior: StoredPrior, rules: FleetRules) -> list[list[float]]:
    density, known = np.zeros(rules.cells), dict(prior.ships)
    for name, length in rules.fleet:
        codes = Shapes(rules, length).codes.tolist()
        weights = known.get(name, (1,) * len(codes))
        for code, share in zip(codes, np.array(weights) / sum(weights), strict=True):
            density[list(cells_of(code, length, rules.columns))] += share
    return density.clip(0, 1).round(4).reshape(rules.rows, -1).tolist()
