"""Scoring placements: to draw our own fleet, and to say where the opponent's is expected."""

from __future__ import annotations

from functools import cache
from random import Random
from typing import Any

from fleetcoach.export.standalone.scoring import Terms, Variants, count_fits, scores_of, tidy
from fleetcoach.export.standalone.sea import Odds, Placement, Sea

NO_SHIP_YET = 32
LIKELIEST = 4096
MOST_TRIES = 10_000


def placement_measures(sea: Sea, fleet: list[Placement]) -> dict[str, Any]:
    """Returns a function of a placement for each measure, given the ships placed so far."""
    density = [sum(row[cell] for row in sea.opening) for cell in sea.cells]
    singles, best = [other[0] for other in fleet if len(other) == 1], max(density)

    @cache
    def gap_of(cell: int) -> int:
        return min((sea.distance(cell, c) - 1 for ship in fleet for c in ship), default=NO_SHIP_YET)

    return {
        "ship_length": len,
        "edge": lambda ship: any(sea.edge_distance[cell] == 0 for cell in ship),
        "along_edge": lambda ship: all(sea.edge_distance[cell] == 0 for cell in ship),
        "corner": lambda ship: any(cell in sea.corners for cell in ship),
        "edge_distance": lambda ship: min(sea.edge_distance[cell] for cell in ship),
        "down": lambda ship: ship[-1] - ship[0] >= sea.columns,
        "gap": lambda ship: min(map(gap_of, ship)),
        "touches": lambda ship: min(map(gap_of, ship)) == 0,
        "beside_single": lambda ship: (
            len(ship) == 1 and any(c in sea.neighbours[ship[0]] for c in singles)
        ),
        "opening_cover": lambda ship: tidy(sum(density[cell] for cell in ship) / len(ship) / best),
    }


def placement_scores(
    sea: Sea, terms: Terms, fleet: list[Placement], length: int, game_luck: float = 0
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
        return game_luck if name == "game_luck" else 0

    board = "".join("=" if cell in taken else "-" for cell in sea.cells)

    def fits(patterns: list[Variants], at: int) -> int:
        return sum(count_fits(board, sea.columns, patterns, cell) for cell in free[at])

    return {free[at]: n for at, n in scores_of(terms, measure, range(len(free)), fits).items()}


def expected_odds(sea: Sea, terms: Terms) -> dict[int, Odds]:
    """Returns the odds of each placement, for each length of ship."""
    odds: dict[int, Odds] = {}
    for length in set(sea.lengths):
        scores = placement_scores(sea, terms, [], length)
        top = max(scores.values())
        odds[length] = {
            p: max(round(LIKELIEST * 2 ** ((s - top) / 1000)), 1) for p, s in scores.items()
        }
    return odds


def draw_fleet(sea: Sea, terms: Terms, game_luck: float, rng: Random) -> list[Placement]:
    """A dead end starts it again."""
    for _ in range(MOST_TRIES):
        fleet: list[Placement] = []
        for length in sea.lengths:
            if not (scores := placement_scores(sea, terms, fleet, length, game_luck)):
                break
            top = max(scores.values())
            fleet += rng.choices(list(scores), [2 ** ((s - top) / 1000) for s in scores.values()])
        else:
            return fleet
    raise ValueError("the board is too crowded to place this fleet.")
