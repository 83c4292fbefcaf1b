from itertools import pairwise

import numpy as np
import pytest

from benchmarks.games import logged_games, random_strategy, solo
from evaluator.interface.loading import load_rules
from fleetcoach.api.measuring import compare
from tests.support import measure_of, rules_of, started

ARENA = "471-arena"


def own_events(game, seat=0):
    return [event for event in game["events"] if event["seat"] == seat and event["do"] != "pass"]


def test_hunter_averages_its_known_figure():
    assert solo("hunter", "471-course", 6000).mean == pytest.approx(-241, abs=2.5)


def test_naive_peeks_row_by_row_at_full_price():
    (game,) = logged_games(load_rules(ARENA), ["naive"], 1)
    peeks = [(*event["cell"], event["paid"]) for event in game["events"] if event["do"] == "peek"]
    assert peeks == [(*divmod(cell, 10), 5) for cell in range(len(peeks))]


@pytest.mark.parametrize("name", ["naive", "aggressive", "circle", "hunter"])
def test_baselines_stay_on_a_find_until_ten_tenths_or_a_miss(name):
    for game in logged_games(load_rules(ARENA), [name, "champion"], 10)[::2]:
        tried, dealt = set(), 0
        for event, following in pairwise(own_events(game)):
            assert event["do"] != "block"
            tried.add(tuple(event["cell"]))
            dealt += event.get("tenths", 0)
            if event["ship"] and dealt < 10:
                assert (following["do"], following["cell"]) == ("shoot", event["cell"])
            else:
                assert tuple(following["cell"]) not in tried
                dealt = 0


def test_circle_tries_the_neighbours_of_a_find():
    rules = rules_of(ARENA, 8, 8, [2])
    for game in logged_games(rules, ["circle"], 20):
        found = next(step for step, event in enumerate(game["events"]) if event["ship"])
        cells = np.array([event["cell"] for event in game["events"][found:]])
        assert np.abs(cells - cells[0]).sum(axis=1).max() == 1


def test_idle_players_draw_after_four_turns():
    assert [len(game["events"]) for game in logged_games(load_rules(ARENA), ["idle"] * 2, 1)] == [
        12,
        12,
    ]


def test_measures_remember_what_the_opponent_gave_away():
    rules = rules_of(ARENA, 3, 4, [2])
    turns = [([0, 0], 5, [0, 0]), ([2, 3], 2, [0, 0]), ([0, 1], 4, [0, 1])]
    events = []
    for peeked, paid, shot in turns:
        events += [{"seat": 0, "do": "pass"}] * 3
        events += [
            {"seat": 1, "do": "peek", "cell": peeked, "paid": paid},
            {"seat": 1, "do": "shoot", "cell": shot},
            {"seat": 1, "do": "block"},
        ]
    player = started(rules, random_strategy(rules, 0), events=events)
    player.act({"phase": "shoot"})
    expected = {
        "rival_shots": {0: 2, 1: 1},
        "rival_peeks": {0: 1, 1: 1, 11: 1},
        "rival_followed": {0: 5, 1: 4},
        "rival_dropped": {11: 2},
        "rival_last_shot": {1: 1},
        "rival_shots_beside": {0: 1, 1: 1, 2: 1, 4: 1, 5: 1},
        "rival_repeats_beside": {1: 1, 4: 1},
        "rival_line": {2: 1},
    }
    for name, cells in expected.items():
        assert measure_of(player, name)[:12].tolist() == [cells.get(c, 0) for c in range(12)], name
    assert [measure_of(player, name) for name in ("turn", "rival_blocking", "shoot_phase")] == [
        3,
        1,
        1,
    ]
    assert measure_of(player, "block_chance")[[0, 1]] == pytest.approx([1 / 12, 1 / 3], abs=1e-4)


def test_measures_price_a_shot():
    rules = rules_of(ARENA, 3, 3, [2])
    hit = {"seat": 0, "do": "shoot", "cell": [0, 0], "ship": "s0", "tenths": 8}
    player = started(rules, random_strategy(rules, 0, "solo"), "solo", events=[hit])
    player.act({"phase": "any"})
    assert measure_of(player, "shot_profit")[:3] == pytest.approx(
        [1.9 * 6 - 10, 2.75 * 6 - 10, -10]
    )
    assert measure_of(player, "search_ratio")[:4].tolist() == [0, 1, 0, 1]
    assert [
        measure_of(player, n) for n in ("utility", "fleet_left", "ships_unfound")
    ] == pytest.approx([38, 0.6, 0])


def test_the_shipped_champions_are_strong():
    assert compare("champion", "hunter", ARENA, games=400).score > 0.95
    result = solo("champion", "471-course", 2000)
    assert result.mean > -200
    assert result.unfinished == 0
