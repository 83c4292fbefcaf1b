import pytest

from fleetgames.games import load_rules
from tests.support import measure_of, random_strategy, rules_of, started

RULES = load_rules("471-arena")
CELL, BESIDE, FAR = 44, 45, 7


def rival(do, cell=(4, 4), **more):
    return {"seat": 1, "do": do, "cell": list(cell), **more}


def chances(*events, rules=RULES):
    player = started(rules, random_strategy(rules, 0), events=events)
    player.act({"phase": "peek"})
    return (measure_of(player, name)[: rules.cells] for name in ("ship_chance", "hinted_chance"))


def test_with_no_hints_the_two_beliefs_agree():
    plain, hinted = chances({"seat": 0, "do": "peek", "cell": [2, 3], "paid": 3, "ship": "patrol"})
    assert hinted == pytest.approx(plain, abs=2e-4)


def test_a_dear_peek_followed_by_a_shot_points_to_a_ship():
    plain, hinted = chances(rival("peek", paid=5), rival("shoot"))
    odds = 200 * plain[CELL] / (1 - plain[CELL])
    assert hinted[CELL] == pytest.approx(odds / (1 + odds), abs=0.05)
    assert hinted[BESIDE] > 1.5 * plain[BESIDE]
    assert hinted[FAR] < plain[FAR]


def test_a_dear_peek_that_is_dropped_points_to_water():
    plain, hinted = chances(rival("peek", paid=5), {"seat": 1, "do": "pass"})
    assert hinted[CELL] < plain[CELL] / 2


def test_no_hint_outweighs_proof():
    water = {"seat": 0, "do": "peek", "cell": [4, 4], "paid": 5, "ship": None}
    _, hinted = chances(water, rival("shoot"), rival("shoot"))
    assert hinted[CELL] == 0


def test_hints_all_along_the_longest_ship_stay_finite():
    shots = [rival("shoot", (0, column)) for column in range(32)]
    _, hinted = chances(*shots, *shots, rules=rules_of("471-arena", 3, 32, [32]))
    assert hinted[:32].tolist() == [1] * 32
