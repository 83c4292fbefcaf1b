"""Under `choice: softmax`, a Battleship player draws each move by its score."""

import runpy
from collections import Counter
from pathlib import Path

import pytest

import fleetcoach
from benchmarks.games import logged_games
from evaluator.interface.loading import load_rules
from evaluator.players.champion import read_genome


def drawing(game, weights):
    expressions = {each: each for table in weights.values() for each in table}
    return read_genome(game, "all", expressions, weights, choice="softmax")


def test_shots_are_drawn_with_odds_of_two_to_the_score():
    rules = load_rules({"base": "classic", "rows": 3, "columns": 3, "fleet": [2]})
    player = drawing("classic", {"shoot": {"corner == 1": 2, "edge == 1": -1}})
    firsts = Counter(tuple(g["events"][0]["cell"]) for g in logged_games(rules, [player], 3300))
    assert [firsts[0, 0], firsts[0, 1], firsts[1, 1]] == pytest.approx([600, 150, 300], rel=0.17)


def test_the_draw_is_over_every_kind_and_option():
    rules = load_rules({"base": "471-arena", "rows": 5, "columns": 5, "fleet": [2]})
    player = fleetcoach.load_player(passing_often(rules), rules)
    kinds = Counter()
    for seed in range(1500):
        player.start(seed=seed)
        action = player.act({"phase": "peek"})
        kinds[action["do"], action.get("paid")] += 1
    odds = {c.kind: c.odds for c in player.decide({"phase": "peek"}, 200).candidates}
    assert kinds["pass", None] / 1500 == pytest.approx(odds["pass"], abs=0.04)
    assert 0.2 < odds["pass"] < 0.8
    assert len(kinds) == 6


def passing_often(rules):
    champion = fleetcoach.load_champion("simple", rules)
    champion.features.update(any="always")
    champion.weights = {"pass": {"any": 7}}
    champion.choice = "softmax"
    return champion


@pytest.mark.slow
@pytest.mark.parametrize("method", ["ga", "cma"])
def test_a_campaign_keeps_its_choice_and_resumes_exactly(tmp_path, method):
    games = {"fitness": 4, "strength": 4}
    campaign = {"rules": "seawars", "choice": "softmax", "population": 4, "games": games}
    campaign |= {"method": method, "generations": 4}
    whole = fleetcoach.evolve(campaign, tmp_path / "whole", workers=2)
    fleetcoach.evolve(campaign | {"generations": 2}, tmp_path / "cut", workers=1)
    cut = fleetcoach.evolve(campaign, tmp_path / "cut", resume=True)
    assert Path(cut.champion).read_text() == Path(whole.champion).read_text()
    assert fleetcoach.load_champion(cut).choice == "softmax"


def test_an_exported_bot_draws_by_the_softmax_too(tmp_path):
    champion = fleetcoach.load_champion("simple", "classic")
    champion.choice, champion.features, champion.weights = "softmax", {"rim": "edge == 1"}, {}
    champion.weights["shoot"] = {"rim": 2}
    champion.export(tmp_path / "bot.py")
    player = runpy.run_path(str(tmp_path / "bot.py"))["Player"]()
    player.start(mode="solo", seed=1)
    cells = [player.act({"phase": "shoot"})["cell"] for _ in range(1000)]
    on_the_edge = sum(bool({0, 9} & set(cell)) for cell in cells) / len(cells)
    assert on_the_edge == pytest.approx(36 * 4 / (36 * 4 + 64), abs=0.05)
