from itertools import combinations

import numpy as np
import pytest

from benchmarks.games import logged_games, random_strategy, solo, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.roster import shipped_champion
from fleetcoach.api.measuring import compare
from tests.oracles import fleet_of, ship_positions
from tests.support import measure_of, rules_of, started

PRESETS = ["classic", "classic-sunk", "classic-silent", "hackerrank"]


def shot(row, column, result="miss", **more):
    return {"seat": 0, "do": "shoot", "cell": [row, column], "result": result, **more}


def measured(rules, events):
    player = started(rules, random_strategy(rules, 0, "solo"), "solo", events=events)
    player.act({"phase": "shoot"})
    return player


def marked(player, name, rules):
    return {
        divmod(int(cell), rules.columns)
        for cell in np.flatnonzero(measure_of(player, name)[: rules.cells])
    }


def smallest_sets(rules, length, misses):
    ships = [ship for ship in ship_positions(rules, length) if not ship & misses]
    cells = sorted(frozenset().union(*ships))
    for size in range(len(cells) + 1):
        if found := [
            set(c) for c in combinations(cells, size) if all(s.intersection(c) for s in ships)
        ]:
            return found
    raise AssertionError


@pytest.mark.slow
def test_even_ratio_favours_no_cell_at_the_start():
    rules = load_rules("classic")
    player = started(rules, random_strategy(rules, 0), "solo")
    player.act({"phase": "shoot"})
    assert measure_of(player, "even_ratio")[:100].tolist() == [1] * 100
    player.observe({"seat": 0, "do": "shoot", "cell": [0, 1], "result": "miss"})
    player.act({"phase": "shoot"})
    corner, shot, far = measure_of(player, "even_ratio")[[0, 1, 99]]
    assert (corner, shot, far) == (pytest.approx(0.5, abs=1e-3), 0, 1)


@pytest.mark.slow
def test_the_baselines_average_their_known_figures():
    means = [solo(name, "classic", 20_000).mean for name in ("random", "hunt", "parity", "density")]
    assert means[0] == pytest.approx(17 * 101 / 18, abs=0.15)
    assert means[3] == pytest.approx(44.13, abs=0.2)
    assert means == sorted(means, reverse=True)


@pytest.mark.parametrize("length", [2, 3])
@pytest.mark.parametrize("seed", range(6))
def test_covers_match_brute_force(length, seed):
    rules, misses = rules_of("classic", 4, 4, [length]), set()
    player = measured(rules, [])
    for cell in np.random.default_rng(seed).permutation(16)[:5].tolist():
        misses.add(divmod(cell, 4))
        player.observe(shot(*divmod(cell, 4)))
        player.act({"phase": "shoot"})
        best, cover = smallest_sets(rules, length, misses), marked(player, "in_cover", rules)
        if length == 2:
            assert cover == marked(player, "in_vertex_cover", rules) == set().union(*best)
        else:
            assert cover in best


def test_the_lattice_is_the_one_already_begun():
    rules = rules_of("classic", 6, 6, [3, 1])
    player = measured(rules, [shot(0, 1), shot(1, 2), shot(2, 3)])
    assert {(row - column) % 3 for row, column in marked(player, "on_lattice", rules)} == {2}


@pytest.mark.parametrize("preset", ["classic-sunk", "classic-silent"])
def test_lines_of_hits_kept_up_shot_by_shot_are_those_measured_afresh(preset):
    rules = rules_of(preset, 6, 6, [3, 3, 2, 2])
    for game in logged_games(rules, ["hunt"], 3):
        steady = measured(rules, [])
        for step, event in enumerate(game["events"][:-1], 1):
            steady.observe(event)
            steady.act({"phase": "shoot"})
            afresh = measured(rules, game["events"][:step])
            for name in ("hits_in_line", "boxed_in"):
                assert (measure_of(steady, name)[:36] == measure_of(afresh, name)[:36]).all()


def test_measures_of_hits_and_wrecks():
    rules = rules_of("hackerrank", 5, 5, [4, 1, 1])
    wounds = [shot(0, 1, "hit"), shot(0, 2, "hit"), shot(1, 1)]
    player = measured(rules, [*wounds, shot(4, 4, "sunk", ship="s1", cells=[[4, 4]])])
    assert measure_of(player, "hits_in_line")[[0, 3, 7, 4]].tolist() == [2, 2, 1, 0]
    assert measure_of(player, "boxed_in")[[0, 3, 7]].tolist() == [3, 2, 2]
    assert marked(player, "beside_sunk", rules) == {(3, 4), (4, 3)}
    assert marked(player, "beside_single", rules) >= {(3, 4), (4, 3), (3, 3)}
    names = ("wounds", "ships_afloat", "shortest_length", "only_singles", "ships_touch")
    assert [measure_of(player, name) for name in names] == [2, 2, 4, 0, 0]
    player.observe(shot(1, 3, "sunk", ship="s2", cells=[[1, 3]]))
    player.act({"phase": "shoot"})
    assert measure_of(player, "ships_touch") == 1


def test_placements_are_drawn_by_their_scores():
    rules = rules_of("classic", 3, 3, [1])
    strategy = strategy_of(rules, {"place": {"corner == 1": 2, "edge == 1": -1}})
    games = logged_games(rules, [strategy, strategy], 1500)[::2]
    cells = [event["cell"] for game in games for event in game["events"][:2]]
    assert cells.count([1, 1]) / 3000 == pytest.approx(1 / 11, abs=0.02)
    assert cells.count([0, 2]) / 3000 == pytest.approx(2 / 11, abs=0.02)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_has_its_own_champions_which_hide_well(preset):
    rules = load_rules(preset)
    for mode in rules.modes:
        assert shipped_champion(rules, mode).provenance["campaign"] == f"{preset}-{mode}"
    assert compare(f"{preset}-raider", "density", preset, games=1000).score > 0.55
    player = started(rules, "champion")
    fleets = set()
    for seed in range(300):
        player.start(rules, "duel", 0, seed)
        fleets.add(str([player.act({"phase": "place", "ship": name}) for name in rules.names]))
    assert len(fleets) >= 290


def test_a_pair_gives_each_seat_the_same_uniform_fleet():
    first, second = logged_games(load_rules("classic"), ["density", "random"], 1)
    assert list(map(fleet_of, first["boards"])) == list(map(fleet_of, second["boards"]))
