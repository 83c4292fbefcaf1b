"""Every model and every order of search, against brute force."""

import random
from dataclasses import replace
from importlib.util import find_spec
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.puzzle_checker import brute_force, faults, layouts, meet, names
from fleetcore.errors import BadInputError
from fleetgames.battleship.puzzle import ships, solving
from fleetgames.battleship.puzzle.branching import Guess, Order
from fleetgames.battleship.puzzle.generating import generate
from fleetgames.battleship.puzzle.problem import CellKind, Hint, Puzzle
from fleetgames.battleship.puzzle.solving import Clock, solve
from tests.support import needs_ortools

MODELS = ("ships", "placements", "cells") if find_spec("ortools") else ("ships",)
EXAMPLE = Puzzle((2, 1, 2, 3), (1, 3, 2, 2), (3, 2, 2, 1), True)
BIMARU = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)


def cells_of(answer):
    return [ship.cells for ship in answer]


def blank(height, width, fleet, touching):
    return Puzzle((None,) * height, (None,) * width, fleet, touching)


def random_puzzle(seed, touching):
    """Mostly true totals and hints, some missing and a few false."""
    rng = random.Random(seed)
    height, width = rng.choice([(1, 7), (6, 2), (3, 4), (4, 3), (4, 4), (3, 5)])
    fleet = tuple(rng.choices([1, 1, 2, 2, 3, 4], k=rng.randint(1, 3)))
    every = layouts(height, width, fleet) or [[]]
    apart = [each for each in every if all(a == b or not meet(a, b) for a in each for b in each)]
    truth = rng.choice(every if touching else apart or every)
    given_share, cells = rng.choice([0, 0.5, 1]), [cell for ship in truth for cell in ship]
    rows, columns = (
        tuple(
            sum(cell[axis] == line for cell in cells) if rng.random() < given_share else None
            for line in range(lines)
        )
        for axis, lines in enumerate((height, width))
    )
    shown = rng.sample([*product(range(height), range(width)), *cells * 2], rng.randint(0, 2))
    kinds = [list(CellKind) if rng.random() < 0.15 else names(truth, cell) for cell in shown]
    hints = (
        Hint(*cell, CellKind(rng.choice(each))) for cell, each in zip(shown, kinds, strict=True)
    )
    return Puzzle(rows, columns, fleet, touching, tuple(hints))


def finished(search):
    while not search.done:
        search.advance()
    return search


@pytest.mark.parametrize("touching", [True, False])
@given(seed=st.integers(0, 10**6))
def test_every_model_and_order_agrees_with_brute_force(touching, seed):
    puzzle = random_puzzle(seed, touching)
    expected = len(brute_force(puzzle))
    for model in MODELS:
        counted, solved = solve(puzzle, model, count=True), solve(puzzle, model)
        assert counted.found == expected
        for result in (counted, solved):
            assert result.status == ("solved" if expected else "impossible")
            assert faults(puzzle, cells_of(result.ships)) == [] or not expected
    for order, guess in product(Order, Guess):
        assert finished(ships.ShipSearch(puzzle, order=order, guess=guess)).answers == expected


@pytest.mark.parametrize("model", MODELS)
def test_answers_that_cover_the_same_cells_are_told_apart(model):
    answers = brute_force(EXAMPLE)
    assert len({frozenset(cell for ship in each for cell in ship) for each in answers}) == 8
    assert solve(EXAMPLE, model, count=True).found == len(answers) == 11


@pytest.mark.parametrize(("kind", "model"), list(product(CellKind, MODELS)))
def test_a_hint_describes_its_own_ship_when_ships_touch(kind, model):
    puzzle = replace(blank(3, 3, (3, 2, 1), True), hints=(Hint(1, 1, kind),))
    assert solve(puzzle, model, count=True).found == len(brute_force(puzzle)) > 0


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"fleet": (3, 3, 1, 1)}, "fleet"),
        ({"touching": False}, "touching"),
        ({"rows": (1, 2, 2, 3)}, "row totals"),
        ({"columns": (None, 2, None, None)}, "column totals"),
        ({"hints": (Hint(1, 1, CellKind.BOTTOM),)}, "hints"),
    ],
)
def test_the_checker_notices_a_wrong_answer(change, fault):
    answer = [[(0, 2), (0, 3)], [(1, 1), (2, 1)], [(2, 3)], [(3, 0), (3, 1), (3, 2)]]
    assert faults(EXAMPLE, answer) == []
    assert faults(replace(EXAMPLE, **change), answer) == [fault]


@pytest.mark.parametrize("model", MODELS)
def test_the_largest_board_is_used_to_its_edges(model):
    corner = (Hint(31, 31, CellKind.BOTTOM), Hint(31, 0, CellKind.LEFT))
    puzzle = replace(blank(32, 32, (32, 30), False), hints=corner)
    assert solve(puzzle, model, count=True).found == 1


def test_a_ship_on_every_cell_of_the_largest_board():
    puzzle = Puzzle((32,) * 32, (32,) * 32, (1,) * 1024, True)
    assert faults(puzzle, cells_of(solve(puzzle, "ships").ships)) == []


def test_restarts_neither_lose_the_only_answer_nor_the_proof_of_none(monkeypatch):
    monkeypatch.setattr(ships, "SHORTEST_ATTEMPT", 1)
    for seed in range(5):
        puzzle = generate((12, 12), (5, 4, *BIMARU), False, seed, Clock(60))
        answer = cells_of(solve(puzzle, "ships").ships)
        assert faults(puzzle, answer) == []
        spoilt = replace(puzzle, hints=(*puzzle.hints, Hint(*answer[-1][0], CellKind.WATER)))
        assert solve(spoilt, "ships").status == "impossible"


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (replace(EXAMPLE, rows=(2, 1, 2, 4)), "add up to 9 and the column totals to 8"),
        (replace(EXAMPLE, fleet=(3, 2, 2)), "add up to 8, but the fleet has 7"),
        (replace(EXAMPLE, rows=(None, 1, 1, 1)), "other rows cannot hold the rest"),
        (replace(EXAMPLE, rows=(5, 1, 1, 1)), "row 0 has a total of 5, but only 4 cells"),
        (replace(EXAMPLE, fleet=(5, 3)), "5 cells does not fit"),
        (replace(EXAMPLE, fleet=(4, 4)), "hold a ship of 4"),
        (Puzzle((3, 1, 0), (2, 2, 0), (2, 2), True), "column totals allow only 2"),
        (blank(10, 10, (1,) * 26, False), "without touching"),
        (replace(EXAMPLE, hints=(Hint(0, 0, CellKind.TOP), Hint(0, 0, CellKind.LEFT))), "disagree"),
        (
            replace(EXAMPLE, hints=(Hint(1, 0, CellKind.SHIP), Hint(1, 2, CellKind.SHIP))),
            "hints fill 2",
        ),
    ],
)
def test_plain_contradictions_are_explained_without_a_search(puzzle, reason):
    result = solve(puzzle)
    assert (result.status, result.model) == ("impossible", None)
    assert reason in result.reason


@needs_ortools
def test_the_default_calls_on_cp_sat_when_the_search_is_stuck(monkeypatch):
    monkeypatch.setattr(solving, "HEAD_START", 0)
    monkeypatch.setattr(ships.ShipSearch, "advance", lambda *_: None)
    result = solve(EXAMPLE, count=True)
    assert (result.model, result.found) == ("placements", 11)
    assert solve(EXAMPLE, "ships", limit=0.05).status == "timeout"


@pytest.mark.parametrize(("touching", "seed"), list(product([True, False], range(3))))
def test_a_generated_puzzle_has_one_answer_and_no_spare_hint(touching, seed):
    puzzle = generate((9, 11), BIMARU, touching, seed, Clock(60))
    assert (puzzle.height, puzzle.width, puzzle.touching) == (9, 11, touching)
    assert solve(puzzle, MODELS[-1], count=True).found == 1
    assert len(puzzle.hints) <= 6
    for hint in puzzle.hints:
        fewer = replace(puzzle, hints=tuple(set(puzzle.hints) - {hint}))
        assert solve(fewer, count=True).found > 1


def test_a_fleet_that_only_just_fits_is_packed():
    assert solve(generate((9, 9), (1,) * 25, False, 0, Clock(60)), count=True).found == 1


@pytest.mark.parametrize(("side", "fleet"), [(7, (4,) * 6), (4, (5,)), (10, (1,) * 26)])
def test_no_puzzle_is_made_for_a_fleet_that_cannot_fit(side, fleet):
    with pytest.raises(BadInputError, match="Use a larger board"):
        generate((side, side), fleet, False, 0, Clock(60))
