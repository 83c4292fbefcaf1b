from pathlib import Path

import pytest

import fleetcoach
from evaluator.players.champion import load_champion
from tests.support import SAMPLES

pytestmark = pytest.mark.slow

RULES = {"base": "classic", "rows": 5, "columns": 5, "fleet": [3, 2]}


@pytest.fixture
def weak(tmp_path):
    def weak_player(mode):
        settings = {"rules": RULES, "mode": mode, "generations": 1, "population": 2}
        features = {"features": {"shoot": {"outside": "edge == 1"}}}
        return fleetcoach.evolve(settings | features, tmp_path / "weak").champion

    return weak_player


@pytest.mark.parametrize("mode", ["duel", "solo"])
def test_a_weak_player_is_made_better(cli, weak, mode, brief_report):
    player = weak(mode)
    result = cli("improve", player, "--budget", 20_000, "--out", "out", "--json").json
    assert result["verdict"] == "better"
    assert result["score_low"] > (0.5 if mode == "duel" else 0)
    assert 10_000 < result["games"] <= 20_000
    assert load_champion(Path(result["champion"])).player != load_champion(Path(player)).player
    assert cli("report", "out/campaign").status == 0


def test_a_player_that_cannot_be_improved_is_handed_back(tmp_path):
    rules = RULES | {"rows": 2, "columns": 2, "fleet": [2, 2]}  # every game takes four shots
    given = fleetcoach.load_champion("simple", rules)
    result = fleetcoach.improve(given, out=tmp_path, budget=2000)
    assert result.verdict == "not better"
    assert fleetcoach.load_champion(result).weights == given.weights


def test_a_stopped_run_goes_on_to_the_same_result(tmp_path, weak):
    player, options = weak("solo"), {"budget": 8000}
    whole = fleetcoach.improve(player, out=tmp_path / "a", **options)
    fleetcoach.improve(
        player, out=tmp_path / "b", on_generation=lambda row: row["generation"] > 3, **options
    )
    parts = fleetcoach.improve(player, out=tmp_path / "b", **options)
    assert (parts.verdict, parts.score) == (whole.verdict, whole.score)
    assert load_champion(tmp_path / "a/champion.yaml") == load_champion(
        tmp_path / "b/champion.yaml"
    )
    assert not list((tmp_path / "b").glob("*kept*"))


@pytest.mark.parametrize("name", ["mixture", "memory", "family", "generator"])
def test_any_stored_champion_can_be_improved(tmp_path, name):
    player = SAMPLES / "release-2/campaigns" / name
    result = fleetcoach.improve(player, out=tmp_path, budget=2000)
    before, after = (fleetcoach.load_champion(each) for each in (player, result))
    assert (after.weights == before.weights) == (result.verdict == "not better")


def test_bad_input_is_refused_and_loses_nothing(cli, tmp_path, weak):
    player = weak("solo")
    assert "no weights" in cli("improve", "hunter", "--out", "a").err
    assert "at least 2,000" in cli("improve", player, "--budget", 5, "--out", "a").err
    assert "not empty" in cli("improve", player, "--out", tmp_path / "weak").err
    assert cli("improve", player, "--budget", 2000, "--out", "a").status == 0
    before = (tmp_path / "a/champion.yaml").read_text()
    assert "another player" in cli("improve", "simple", "--budget", 2000, "--out", "a").err
    assert (tmp_path / "a/champion.yaml").read_text() == before
