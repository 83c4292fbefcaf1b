import pytest

from benchmarks.games import random_strategy
from evaluator.interface.loading import load_rules
from tests.support import measure_of, rules_of, started, state_of

RULES = load_rules("471-arena")
CELL, BESIDE, FAR = 44, 45, 7


def rival(do, cell=(4, 4), **more):
    return {"seat": 1, "do": do, "cell": list(cell), **more}


def chances(*events, rules=RULES):
    player = started(rules, random_strategy(rules, 0), events=events)
    player.act({"phase": "peek"})
    return (measure_of(player, name)[: rules.cells] for name in ("ship_chance", "hinted_chance"))


@pytest.mark.slow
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


def test_the_hinted_measures_follow_from_the_hinted_chance():
    rules = rules_of("471-arena", 4, 5, [3, 2])
    shots = [{"seat": 1, "do": "shoot", "cell": cell} for cell in ([1, 1], [1, 1], [3, 0])]
    player = started(rules, random_strategy(rules, 1), events=shots)
    player.act({"phase": "shoot"})
    chance = measure_of(player, "hinted_chance")[:20]
    tenths = chance * state_of(player).belief.shot_tenths[:20]
    doubtful, profit = chance < 0.7, tenths * rules.reward - rules.shot_cost
    assert 0 < doubtful.sum() < 20
    for name, expected in {
        "hinted_profit": profit,
        "hinted_yield_ratio": tenths / tenths.max(),
        "hinted_search_ratio": tenths * doubtful / tenths[doubtful].max(),
    }.items():
        assert measure_of(player, name)[:20] == pytest.approx(expected, abs=2e-4)
    assert measure_of(player, "best_hinted_profit") == pytest.approx(profit.max(), abs=2e-4)
    assert measure_of(player, "best_hinted_search") == chance[doubtful].max()
