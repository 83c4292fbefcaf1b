"""The measures of the solo champions. `worth_ratio` has an oracle in the exported bot's tests."""

import numpy as np
import pytest

from benchmarks.games import logged_games, play, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.roster import find_entrant
from fleetgames.battleship.battleship471.parameters import C
from fleetgames.battleship.belief.placements import MARGIN
from tests.oracles import ship_positions
from tests.support import measure_of, rules_of, started, state_of


def test_a_sure_hit_is_taken_and_a_hopeless_cell_is_worth_nothing():
    rules = rules_of("classic", 4, 4, [3, 2])
    events = [
        {"seat": 0, "do": "shoot", "cell": [0, 1], "result": "miss"},
        {"seat": 0, "do": "shoot", "cell": [0, 0], "result": "hit", "ship": "s0"},
    ]
    player = started(rules, random_strategy(rules, 0, "solo"), "solo", events=events)
    player.act({"phase": "shoot"})
    for name in ("worth_ratio", "planned_ratio"):
        row = measure_of(player, name)[:16]
        assert row.argmax() in (4, 8)
        assert row[[0, 1]].tolist() == [0, 0]


@pytest.mark.parametrize("seed", range(4))
def test_planned_ratio_shares_each_placement_among_its_cells(seed):
    rules = rules_of("classic", 5, 6, [3])
    misses = {divmod(cell, 6) for cell in np.random.default_rng(seed).permutation(30)[:6].tolist()}
    events = [{"seat": 0, "do": "shoot", "cell": list(cell), "result": "miss"} for cell in misses]
    player = started(rules, random_strategy(rules, 0, "solo"), "solo", events=events)
    player.act({"phase": "shoot"})
    ships = [
        tuple(zip(*each, strict=True)) for each in ship_positions(rules, 3) if not each & misses
    ]
    cover, claims = np.zeros((2, 5, 6))
    for cells in ships:
        cover[cells] += 1
    for cells in ships:
        claims[cells] += cover[cells] ** 4 / (cover[cells] ** 4).sum()
    lattice = 1 + 0.2 * measure_of(player, "on_lattice")[:30]
    expected = 0.64 * cover.ravel() * lattice + 0.36 * 2.3 * claims.ravel()
    planned = measure_of(player, "planned_ratio")[:30]
    assert planned == pytest.approx(expected / expected.max(), abs=2e-4)


@pytest.mark.parametrize("measure", ["worth_ratio", "planned_ratio"])
def test_the_best_worth_beats_the_best_chance(measure):
    player = strategy_of(load_rules("classic"), {"shoot": {f"{measure} == 1": 1}}, "solo")
    played = play(load_rules("classic"), Match((player,), Series(1, 20_000)))
    assert played.results["scores"][..., 0].mean() < 43.8  # where `density` needs 44.1


def plain_insight(rules, state):
    weights, total = state.belief.possible, np.zeros(rules.cells)
    colour = np.indices((rules.rows, rules.columns)).sum(axis=0).ravel() % 2
    for ship, length in enumerate(rules.lengths):
        chance = weights.cover[ship, MARGIN : MARGIN + rules.cells] / weights.whole[ship]
        peak = chance.max()
        worth = (2 / length) ** C.short_ship_power.default * (1 - peak)
        worth += C.located_worth.default * peak
        lost = peak < C.lost_chance.default
        worth *= C.lost_worth.default if lost else 1
        total += worth * chance * (1 - 0.9 * chance)
        if lost and length == 2:
            left = np.bincount(colour, np.minimum(chance, C.faded_chance.default))
            if abs(left[0] - left[1]) < 1e-6:
                return None
            total += worth * C.checkerboard_bonus.default * chance * (colour == left.argmin())
    total *= state.belief.found[: rules.cells] < 0
    return total / (total.max() or 1)


def test_insight_ratio_matches_its_definition_through_a_game():
    rules, checked = rules_of("471-course", 7, 8, [4, 3, 2]), 0
    (game,) = logged_games(rules, ["champion"], 1)
    player = started(rules, random_strategy(rules, 0, "solo"), "solo")
    for event in game["events"]:
        player.observe(event)
        player.act({"phase": "any"})
        if (expected := plain_insight(rules, state_of(player))) is not None:
            checked += 1
            assert measure_of(player, "insight_ratio")[:56] == pytest.approx(expected, abs=2e-4)
    assert checked > 30


@pytest.mark.parametrize(
    ("rules", "mode", "quick", "deep"),
    [
        ("classic", "solo", "classic-solo", "classic-solo-deep"),
        ("classic-sunk", "solo", "classic-sunk-solo", "classic-sunk-solo-deep"),
        ("classic", "duel", "classic-duel", "classic-duel"),
        ({"base": "classic", "rows": 7}, "solo", "classic-family-solo", "classic-family-solo"),
    ],
)
def test_champion_deep_is_the_deep_one_only_where_there_is_one(rules, mode, quick, deep):
    def under(name):
        return find_entrant(name).under(load_rules(rules), mode)

    assert (under("champion"), under("Champion-Deep")) == (under(quick), under(deep))
