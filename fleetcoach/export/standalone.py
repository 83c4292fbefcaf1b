"""A plain-Python twin of the compiled classic player, for the `hackerrank` preset.

This file is copied into exported bots, so it uses the standard library alone.
"""

from __future__ import annotations

import operator
import random
import sys
from typing import Any

from fleetcoach.export.reading import (
    CELLS,
    FLEET,
    SIDE,
    UNTRIED,
    WOUND,
    WRECK,
    Odds,
    Placement,
    Reading,
    format_cell,
    format_fleet,
    parse_input,
    placements,
    read_board,
)

OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))
CORNERS = (0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1)
NO_SHIP_YET = 32
LIKELIEST = 4096

Measures = dict[str, float]
# A feature's name, its weight in thousandths, and its comparisons.
Terms = list[tuple[str, int, list[tuple[str, str, float]]]]
# The terms of `shoot` and `expect`, the `constants`, and the luck that every game is played with.
Search = dict[str, Any]


def score(terms: Terms, measures: Measures) -> int:
    return sum(
        weight
        for _, weight, tests in terms
        if all(OPERATORS[symbol](measures[name], constant) for name, symbol, constant in tests)
    )


def tidy(value: float) -> float:
    return round(value * 10_000) / 10_000


def ray(cell: int, down: int, right: int) -> list[int]:
    """The cells from this one's neighbour to the edge."""
    spots = ((cell // SIDE + down * n, cell % SIDE + right * n) for n in range(1, SIDE))
    return [row * SIDE + column for row, column in spots if 0 <= row < SIDE and 0 <= column < SIDE]


def neighbours(cell: int) -> list[int]:
    return [near for direction in DIRECTIONS for near in ray(cell, *direction)[:1]]


def distance(cell: int, other: int) -> int:
    return max(abs(cell // SIDE - other // SIDE), abs(cell % SIDE - other % SIDE))


def edge_distance(cell: int) -> int:
    return min(cell // SIDE, cell % SIDE, SIDE - 1 - cell // SIDE, SIDE - 1 - cell % SIDE)


def wounds_from(board: str, cell: int, down: int, right: int) -> int:
    marks = "".join(board[each] for each in ray(cell, down, right))
    return len(marks) - len(marks.lstrip(WOUND))


def best_lattice(spacing: int, need: list[float]) -> set[int]:
    lattices = [
        {c for c in CELLS if (c // SIDE + abs(flip - c % SIDE)) % spacing == offset}
        for flip in (0, SIDE - 1)
        for offset in range(spacing)
    ]
    return min(lattices, key=lambda lattice: sum(need[cell] > 0 for cell in lattice))


def ships_touch(board: str, reading: Reading) -> bool:
    owner = {cell: ship for ship, cells in reading.wrecks.items() for cell in cells}
    hits = [cell for cell in CELLS if board[cell] in (WOUND, WRECK)]
    return any(
        distance(a, b) == 1 and (b not in neighbours(a) or owner.get(a) != owner.get(b))
        for a in hits
        for b in hits
    )


def measure_position(board: str, reading: Reading) -> Measures:
    lengths = [FLEET[ship] for ship in reading.chances]
    shortest = min([length for length in lengths if length > 1] or [1])
    return {
        "ship_length": 0,
        "shots": len(board) - board.count(UNTRIED),
        "wounds": board.count(WOUND),
        "ships_afloat": len(lengths),
        "shortest_length": shortest,
        "only_singles": shortest == 1,
        "ships_touch": ships_touch(board, reading),
    }


def measure_surroundings(board: str, reading: Reading, cell: int) -> Measures:
    wounds = [near for near in neighbours(cell) if board[near] == WOUND]
    closed = [4 - sum(board[each] == UNTRIED for each in neighbours(near)) for near in wounds]
    singles = [cells[0] for cells in reading.wrecks.values() if len(cells) == 1]
    return {
        "hits_in_line": max(
            wounds_from(board, cell, down, right) + wounds_from(board, cell, -down, -right)
            for down, right in DIRECTIONS
        ),
        "boxed_in": max(closed, default=0),
        "beside_sunk": sum(board[near] == WRECK for near in neighbours(cell)),
        "beside_single": any(distance(cell, single) == 1 for single in singles),
        "edge": edge_distance(cell) == 0,
        "corner": cell in CORNERS,
        "edge_distance": edge_distance(cell),
    }


def even_chances(reading: Reading) -> list[float]:
    even = [0.0 for _ in CELLS]
    for ship, chances in reading.chances.items():
        ways = placements(FLEET[ship])
        for cell in CELLS:
            at_first = sum(cell in way for way in ways) / len(ways)
            even[cell] += chances[cell] / FLEET[ship] / at_first
    return even


def lucky_chances(board: str, chance: list[float], best: float, search: Search) -> list[float]:
    given, drawn = search["constants"], search["cell_luck"]
    if best >= given["targeting_chance"]:
        return [chance[cell] * 2 ** (given["targeting_noise"] * drawn[cell]) for cell in CELLS]
    return [
        chance[cell]
        * 2 ** (given["hunting_noise"] * drawn[cell])
        * (
            1
            + sum(given[f"{n}_bonus"] * search[f"on_lucky_{n}"][cell] for n in ("second", "third"))
        )
        * (given["wreck_odds"] if any(board[near] == WRECK for near in neighbours(cell)) else 1)
        for cell in CELLS
    ]


def measure_shots(board: str, reading: Reading, search: Search) -> dict[int, Measures]:
    def summed(worth: dict[int, float]) -> list[float]:
        rows = reading.chances.items()
        return [sum(worth.get(FLEET[ship], 0) * row[cell] for ship, row in rows) for cell in CELLS]

    position = measure_position(board, reading)
    length = int(position["shortest_length"])
    chance, shortest = summed(dict.fromkeys(FLEET, 1)), summed({length: 1})
    elusive, lattice = summed({each: each**-2 for each in FLEET}), best_lattice(length, shortest)
    even, power = even_chances(reading), search["constants"]["short_ship_power"]
    weighed = summed({each: each**-power for each in FLEET})
    lucky = lucky_chances(board, weighed, tidy(max(chance)), search)
    return {
        cell: {
            **position,
            **measure_surroundings(board, reading, cell),
            "best_chance": min(tidy(max(chance)), 1),
            "ship_chance": min(tidy(chance[cell]), 1),
            "chance_ratio": tidy(chance[cell] / max(chance)),
            "shortest_chance": min(tidy(shortest[cell]), 1),
            "shortest_ratio": tidy(shortest[cell] / max(shortest)),
            "elusive_ratio": tidy(elusive[cell] / max(elusive)),
            "even_ratio": tidy(even[cell] / max(even)),
            "on_lattice": cell in lattice,
            "lucky_ratio": tidy(lucky[cell] / max(lucky)),
            "luck": search["luck"][int(position["shots"])],
            "game_luck": search["game_luck"],
            **{
                name: search[name][cell]
                for name in ("cell_luck", "on_lucky_second", "on_lucky_third")
            },
        }
        for cell in CELLS
        if board[cell] == UNTRIED
    }


def expected_odds(terms: Terms) -> Odds:
    odds = {}
    for length in set(FLEET):
        scores = placement_scores(terms, [], length)
        top = max(scores.values())
        for ship, each in scores.items():
            odds[ship] = max(round(LIKELIEST * 2 ** ((each - top) / 1000)), 1)
    return odds


def best_cells(search: Search, board: str) -> list[int]:
    reading = read_board(board, expected_odds(search["expect"]))
    if reading is None:  # the board fits no fleet, and any untried cell will do
        return [cell for cell in CELLS if board[cell] == UNTRIED]
    measured = measure_shots(board, reading, search)
    scores = {cell: score(search["shoot"], each) for cell, each in measured.items()}
    return [cell for cell in scores if scores[cell] == max(scores.values())]


def measure_placement(ship: Placement, fleet: list[Placement], opening: list[float]) -> Measures:
    gaps = [distance(a, b) - 1 for a in ship for other in fleet for b in other]
    singles = [other[0] for other in fleet if len(other) == len(ship) == 1]
    return {
        "ship_length": len(ship),
        "edge": any(edge_distance(cell) == 0 for cell in ship),
        "along_edge": all(edge_distance(cell) == 0 for cell in ship),
        "corner": any(cell in CORNERS for cell in ship),
        "edge_distance": min(map(edge_distance, ship)),
        "down": ship[-1] - ship[0] >= SIDE,
        "gap": min(gaps, default=NO_SHIP_YET),
        "touches": 0 in gaps,
        "beside_single": any(single in neighbours(ship[0]) for single in singles),
        "opening_cover": tidy(sum(opening[cell] for cell in ship) / len(ship) / max(opening)),
    }


def placement_scores(
    terms: Terms, fleet: list[Placement], length: int, game_luck: float = 0
) -> dict[Placement, int]:
    opening = [0.0] * len(CELLS)
    for ways in map(placements, FLEET):
        for cell in (cell for ship in ways for cell in ship):
            opening[cell] += 1 / len(ways)
    taken = {cell for ship in fleet for cell in ship}
    free = [ship for ship in placements(length) if taken.isdisjoint(ship)]
    before_any_shot = dict.fromkeys((name for *_, tests in terms for name, _, _ in tests), 0.0)
    before_any_shot["game_luck"] = game_luck
    return {
        ship: score(terms, {**before_any_shot, **measure_placement(ship, fleet, opening)})
        for ship in free
    }


def draw_fleet(shares: list[float], tables: list[Terms]) -> list[Placement]:
    (terms,), game_luck = random.choices(tables, shares), random.random()
    fleet: list[Placement] = []
    for length in FLEET:
        scores = placement_scores(terms, fleet, length, game_luck)
        top = max(scores.values())
        odds = [2 ** ((each - top) / 1000) for each in scores.values()]
        fleet += random.choices(list(scores), odds)
    return fleet


def main(search: Search, shares: list[float], place: list[Terms]) -> None:
    try:
        board = parse_input(sys.stdin.read())
    except ValueError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    if board:
        print(format_cell(best_cells(search, board)[0]))
    else:
        print(format_fleet(draw_fleet(shares, place)))
