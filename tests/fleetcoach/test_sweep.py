"""`sweep`, and the report that overlays campaigns."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import fleetcoach
from evolver.coach.storage.folder import Folder
from tests.support import SAMPLES, TINY_CAMPAIGN

pytestmark = pytest.mark.slow

SOLO = TINY_CAMPAIGN | {"rules": "classic", "mode": "solo", "generations": 2, "population": 4}
BLIND, SIGHTED = {"a": "corner == 1"}, {"a": "chance_ratio == 1"}


def test_settings_are_ranked_on_shared_games_with_an_interval_over_seeds(tmp_path):
    result = fleetcoach.sweep(
        SOLO | {"population": 16}, {"features": [BLIND, SIGHTED]}, out=tmp_path, seeds=3, games=200
    )
    best, worst = result.table
    assert (best.settings, worst.strength > best.strength_high + 9) == ({"features": SIGHTED}, True)
    assert (
        len(set(best.strengths)) == 1
    )  # all three find the one good sign, and meet the same boards
    assert len({Folder(Path(run)).load().campaign.seed for run in best.runs}) == 3
    assert pd.DataFrame(result)["features"].tolist() == [SIGHTED, BLIND]
    assert len(result.curves().axes[0].lines) == 2 * (3 + 1)


def test_a_sweep_that_was_cut_short_goes_on_and_can_grow(cli, monkeypatch):
    Path("tiny.yaml").write_text(json.dumps(TINY_CAMPAIGN))
    sweep = ("sweep", "tiny.yaml", "--vary", "ga.elite=0,2", "--games", 20, "--json", "--out")
    whole = cli(*sweep, "whole", "--seeds", 2).json["table"]
    add, calls = Folder.add_generation, []

    def interrupted(*arguments):
        calls.append(add(*arguments))
        if len(calls) == 6:
            raise KeyboardInterrupt

    monkeypatch.setattr(Folder, "add_generation", interrupted)
    assert cli(*sweep, "parts", "--seeds", 1).status == 130
    assert cli("report", "parts").status == 0
    assert "is unfinished" in Path("parts/report.html").read_text("utf-8")
    parts = cli(*sweep, "parts", "--seeds", 2).json["table"]
    assert [row["strengths"] for row in parts] == [row["strengths"] for row in whole]
    assert len(calls) == 4 * 4 + 1
    assert "changed settings" in cli(*sweep, "parts", "--set", "population=6").err


def test_a_report_overlays_a_sweep_or_several_campaigns(cli, browser):
    result = fleetcoach.sweep(SOLO, {"name": ["<script>$a", "b"]}, out="sweep", seeds=2, games=20)
    assert cli("report", *(row.runs[0] for row in result.table)).out.strip() == "campaigns.html"
    assert cli("report", "sweep").status == 0
    page = browser.new_page()
    page.goto(Path("sweep/report.html").absolute().as_uri())
    assert "name=<script>$a" in page.inner_text("table")
    assert page.inner_text("#verdict") == result.verdict
    assert "may be luck" in result.verdict
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 2
    Path("mine.html").write_text("<!DOCTYPE html>\n<p>mine")
    assert "is not a report" in cli("report", "sweep", "--out", "mine.html").err


def test_a_sweep_of_format_1_is_reported(cli):
    shutil.copytree(SAMPLES / "sweep-1", "sweep")
    assert cli("report", "sweep").status == 0
    assert "ga.elite=1" in Path("sweep/report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--vary ga.elit=1,2", "Did you mean 'elite'"),
        ("--vary population=4,1", "population=1: "),
        ("--vary population=4,4", "given twice"),
        ("--vary population=", "a list of values"),
        ("--vary population", "takes KEY=VALUE"),
        ("--vary seed=1,2", "--seeds"),
        ("--vary mode=solo,duel", "cannot be ranked together"),
        ("--vary population=4,6 --seeds 501", "1 to 1,000 runs"),
        ("--vary start_from=nobody", "no player"),
    ],
)
def test_a_bad_sweep_is_refused_before_anything_runs(cli, arguments, complaint):
    result = cli("sweep", "classic-solo", *arguments.split(), "--out", "out")
    assert (result.status, complaint in result.err) == (2, True), result.err
    assert not Path("out").exists()


def test_settings_that_play_different_games_are_not_ranked(tmp_path):
    campaign = {"rules": "classic", "mode": "solo", "generations": 3, "population": 4}
    result = fleetcoach.sweep(campaign, {"rules.rows": [12, 6]}, out=tmp_path, seeds=2, games=20)
    assert [(row.settings["rules.rows"], row.place) for row in result.table] == [
        (12, None),
        (6, None),
    ]
    assert "not ranked" in result.heading()


def test_a_sweep_cannot_be_shortened_and_its_intervals_are_possible(tmp_path):
    campaign, options = (
        TINY_CAMPAIGN | {"generations": 2},
        {"out": tmp_path, "seeds": 2, "games": 20},
    )
    table = fleetcoach.sweep(campaign, {"margin": [0, 1]}, **options).table
    assert all(0 <= row.strength_low <= row.strength <= row.strength_high <= 1 for row in table)
    assert any(row.strength_low == 0 or row.strength_high == 1 for row in table)
    before = (tmp_path / "sweep.json").read_text()
    with pytest.raises(fleetcoach.BadInputError, match="already run 2 generations"):
        fleetcoach.sweep(campaign | {"generations": 1}, {"margin": [0, 1]}, **options)
    assert (tmp_path / "sweep.json").read_text() == before
