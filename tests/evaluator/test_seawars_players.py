from collections import Counter
from itertools import product

import pytest

from benchmarks.games import logged_games, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.feature_files import load_feature_set
from evaluator.players.genome import Genome
from fleetcoach.api.measuring import compare
from fleetgames.battleship.seawars.referee import Way
from fleetgames.battleship.seawars.state import Kind, candidate_of
from tests.support import measure_of, rules_of, started, state_of

RULES = rules_of("seawars", 20, 10, [3, 2])
ORIGINAL = load_feature_set("seawars-original", "seawars", "duel", "commands")
LONG, SHORT = [[5, 4], [5, 5], [5, 6]], [[0, 0], [0, 1]]
FRONT = [[9, 4], [9, 5], [9, 6]]
ENEMY = [[15, 0], [15, 1], [15, 2], [17, 0], [17, 1]]


def view(hit=(), enemy=(), craters=(), long=LONG):
    ships = [("s0", long), ("s1", SHORT)]
    ships = [{"name": n, "cells": c, "hit": [each for each in c if each in hit]} for n, c in ships]
    return {"ships": ships, "enemy": list(enemy), "craters": [*craters, *hit]}


def shot(cell, result="miss", **more):
    return {"seat": 0, "do": "shoot", "cell": list(cell), "result": result, **more}


def misses(count):
    return [
        shot(divmod(cell, 10))
        for cell in [*range(100, 150), *range(2, 100), *range(180, 200)][:count]
        if list(divmod(cell, 10)) not in LONG
    ]


def hits(count):
    events = [shot(cell, "hit") for cell in ENEMY[:count]]
    if count >= 3:
        events[2] = shot(ENEMY[2], "sunk", ship="s0")
    return events


CORNERED = [shot([19, 0], "hit")]
# For each boolean: the events and view that make it true, then those that make it false. Booleans
# of a ship are read on the candidate "move the long ship south".
POSITIONS = {
    "this_ship_hit": (([], view(hit=LONG[:1])), ([], view(hit=SHORT))),
    "this_ship_sunk": (([], view(hit=LONG)), ([], view(hit=LONG[:2]))),
    "can_move_this_way": (([], view()), ([], view(craters=[[6, 5]]))),
    "can_move_at_all": (
        ([], view(craters=[[6, 5], [4, 5], [5, 3]])),
        ([], view(craters=[[6, 5], [4, 5], [5, 3], [5, 7]])),
    ),
    "can_rotate": (([], view(craters=[[6, 4]])), ([], view(craters=[[4, 5]]))),
    "ghosts_exist": ((hits(1), view()), ([], view())),
    "enemy_in_sight": (
        ([], view(enemy=[[10, 7]], long=FRONT)),
        ([shot([10, 7], "hit")], view(enemy=[[10, 7]], long=FRONT)),
    ),
    "more_ships": ((hits(3), view()), (hits(3), view(hit=SHORT))),
    "fewer_ships": (([], view(hit=SHORT)), (hits(3), view(hit=SHORT))),
    "cleared_25": ((misses(30), view()), (misses(29), view())),
    "cleared_50": ((misses(88), view()), (misses(70), view())),
    "cleared_75": ((misses(150), view()), (misses(148), view())),
    **{
        f"after_turn_{n}": ((misses(n + 1), view()), (misses(n), view()))
        for n in (5, 10, 15, 20, 40)
    },
    "best_shot_25": ((hits(1), view()), ([], view())),
    "best_shot_50": ((hits(2), view()), (hits(1), view())),
    "best_shot_75": (([*CORNERED, shot([18, 0])], view()), (CORNERED, view())),
    "best_shot_certain": (([], view(enemy=[[10, 7]], long=FRONT)), (CORNERED, view())),
    "own_damage_25": (([], view(hit=LONG[:2])), ([], view(hit=LONG[:1]))),
    "own_damage_50": (([], view(hit=LONG)), ([], view(hit=LONG[:2]))),
    "own_damage_75": (([], view(hit=LONG + SHORT[:1])), ([], view(hit=LONG))),
    "enemy_damage_25": ((hits(2), view()), (hits(1), view())),
    "enemy_damage_50": ((hits(3), view()), (hits(2), view())),
    "enemy_damage_75": ((hits(4), view()), (hits(3), view())),
    "raises_gg": (
        ([shot([12, 5], "hit")], view(long=[[18, 4], [18, 5], [18, 6]])),
        (hits(1), view()),
    ),
    "lowers_gg": ((hits(1), view()), ([], view())),
    "leaves_gg": (([], view()), (hits(1), view())),
}


def is_true(name, events, seen):
    """Through the real scorer: this boolean alone has a weight."""
    only = Genome.of(ORIGINAL, [slot.feature.name == name for slot in ORIGINAL.slots])
    player = started(RULES, only, events=events)
    player.act({"view": seen})
    offer, at = state_of(player).candidates.offers[Kind.MOVE], candidate_of(0, Way.SOUTH)
    return offer.scores[0, at] - offer.legality[at] == 1000


@pytest.mark.parametrize("name", [feature.name for feature in ORIGINAL.features])
def test_each_original_boolean_is_true_and_false_where_it_should_be(name):
    assert [is_true(name, *position) for position in POSITIONS[name]] == [True, False]


def test_the_best_legal_command_is_played():
    weights = {"move": {"ship_hit == 1": 9}, "rotate": {"always": 1}, "fire_far": {"always": 0.5}}
    keen = strategy_of(RULES, weights, candidates="commands")
    assert started(RULES, keen).act({"view": view(hit=LONG[:1])}) == {"do": "rotate", "ship": "s1"}
    stuck = {"view": view(hit=[LONG[0], SHORT[0]])}
    rows = {started(RULES, keen, seed=seed).act(stuck)["cell"][0] for seed in range(80)}
    assert rows == set(range(10, 20))
    far_half_gone = [shot(cell) for cell in product(range(10, 20), range(10))]
    assert started(RULES, keen, events=far_half_gone).act(stuck)["cell"][0] < 10


def test_measures_of_a_move():
    player = started(RULES, random_strategy(RULES, 0))
    player.act({"view": view(long=[[7, 4], [7, 5], [7, 6]])})
    player.observe({"seat": 0, "do": "move", "ship": "s0", "to": "south", "result": "done"})
    player.act({"view": view(long=[[8, 4], [8, 5], [8, 6]], craters=[[9, 3]])})
    ways = [candidate_of(0, way) for way in (Way.NORTH, Way.SOUTH, Way.EAST)]
    expected = {
        "new_sight": [0, 5, 3],
        "advance": [-1, 1, 0],
        "steps_back": [1, 0, 0],
        "shelter": [0, 1, 0],
    }
    assert {name: measure_of(player, name)[ways].tolist() for name in expected} == expected
    chance = measure_of(player, "ship_chance")
    assert measure_of(player, "sight_gain")[ways[1]] == pytest.approx(
        chance[103:108].sum(), abs=1e-3
    )
    assert (
        measure_of(player, "exposure_change")[ways[1]]
        < 0
        < measure_of(player, "exposure_change")[ways[0]]
    )


def test_a_ship_that_slips_out_of_sight_is_sought_nearby():
    player = started(RULES, random_strategy(RULES, 0))
    player.act({"view": view(enemy=[[10, 7]], long=FRONT)})
    player.observe(shot([19, 9]))
    player.act({"view": view(long=FRONT)})
    assert measure_of(player, "contact_distance")[[107, 108, 127]].tolist() == [0, 1, 2]
    assert max(measure_of(player, "mobile_chance")[[108, 117]]) > 0.4


def test_the_baselines_play_as_described():
    games = logged_games(load_rules("seawars"), ["gunner", "random"], 5)[::2]
    actions = [
        Counter(e["do"] for game in games for e in game["events"] if e["seat"] == s) for s in (0, 1)
    ]
    assert (set(actions[0]), set(actions[1])) == ({"shoot"}, {"shoot", "move", "rotate"})


def test_the_shipped_champions_are_strong():
    result = compare("seawars-raider", "gunner", "seawars", games=400)
    assert (result.score > 0.7, result.unfinished) == (True, 0)
    assert compare("champion", "seawars-raider", games=400).score_low > 0.55
    assert compare("seawars-original", "random", games=200).score > 0.95
