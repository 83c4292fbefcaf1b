"""Scoring placements: to draw our own fleet, and to say where the opponent's is expected."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from evaluator.scoring.records import WEIGHT_UNIT
from fleetcoach.export.standalone.scoring import (
    Given,
    Terms,
    Variants,
    count_fits,
    drawn,
    scores_of,
    tidy,
)
from fleetcoach.export.standalone.sea import Odds, Placement, Sea
from fleetgames.battleship.classic.measures.expecting import LIKELIEST
from fleetgames.battleship.limits import MAX_SIDE

MOST_TRIES = 10_000


def placement_measures(sea: Sea, fleet: list[Placement]) -> dict[str, Any]:
    """Returns a function of a placement for each measure, given the ships placed so far."""
    density = [sum(row[cell] for row in sea.opening) for cell in sea.cells]
    singles, best = [other[0] for other in fleet if len(other) == 1], max(density)

    @cache
    def gap_of(cell: int) -> int:
        return min((sea.distance(cell, c) - 1 for ship in fleet for c in ship), default=MAX_SIDE)

    return {
        "ship_length": len,
        "edge": lambda ship: any(sea.edge_distance[cell] == 0 for cell in ship),
        "along_edge": lambda ship: all(sea.edge_distance[cell] == 0 for cell in ship),
        "corner": lambda ship: any(cell in sea.corners for cell in ship),
        "edge_distance": lambda ship: min(sea.edge_distance[cell] for cell in ship),
        "down": sea.is_down,
        "gap": lambda ship: min(map(gap_of, ship)),
        "touches": lambda ship: min(map(gap_of, ship)) == 0,
        "beside_single": lambda ship: (
            len(ship) == 1 and any(c in sea.neighbours[ship[0]] for c in singles)
        ),
        "opening_cover": lambda ship: tidy(sum(density[cell] for cell in ship) / len(ship) / best),
    }


def placement_scores(
    sea: Sea, terms: Terms, fleet: list[Placement], length: int, given: Given
) -> dict[Placement, int]:
    measures = placement_measures(sea, fleet)
    taken = {cell for ship in fleet for cell in ship}
    free = [ship for ship in sea.placements[length] if taken.isdisjoint(ship)]
    free = free if sea.touching else [ship for ship in free if not measures["touches"](ship)]

    @cache
    def measure(name: str) -> Any:
        """The measures of the shooting position are 0 here."""
        if name in measures:
            return list(map(measures[name], free))
        value = given.get(name, 0) if name != "luck" else 0
        if isinstance(value, list):
            return [tidy(sum(value[cell] for cell in ship) / length) for ship in free]
        return value

    board = "".join("=" if cell in taken else "-" for cell in sea.cells)

    def fits(patterns: list[Variants], places: Sequence[int]) -> list[int]:
        counts = count_fits(board, sea.columns, patterns, sea.cells)
        return [sum(counts[cell] for cell in free[at]) for at in places]

    return {free[at]: n for at, n in scores_of(terms, measure, range(len(free)), fits).items()}


def expected_odds(sea: Sea, terms: Terms, length: int) -> Odds:
    scores = placement_scores(sea, terms, [], length, {})
    top = max(scores.values())
    return {p: max(round(LIKELIEST * 2 ** ((n - top) / WEIGHT_UNIT)), 1) for p, n in scores.items()}


def draw_fleet(sea: Sea, terms: Terms, given: Given, rng: Random) -> list[Placement]:
    """A dead end starts it again."""
    for _ in range(MOST_TRIES):
        fleet: list[Placement] = []
        for length in sea.lengths:
            if not (scores := placement_scores(sea, terms, fleet, length, given)):
                break
            fleet.append(drawn(scores, rng))
        else:
            return fleet
    raise ValueError("the board is too crowded to place this fleet.")
