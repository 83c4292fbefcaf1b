"""The hall, the exploiters, the title, and progress against a campaign's own past."""

import csv
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from benchmarks.games import contestant, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.champion import load_champion
from evolver.arena.arena import Arena
from evolver.coach.coach import Coach
from evolver.coach.founding import first_checkpoint
from evolver.coach.hall import HallMember, remeasured, sample_by_hardness, trimmed
from evolver.coach.opponents import choose_opponents
from evolver.coach.progress import rating
from evolver.coach.promotion import CLEAR_GAIN, lead_of
from evolver.coach.settings import checked_campaign
from evolver.coach.storage.folder import Folder
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from tests.support import SAMPLES, TINY_CAMPAIGN

RULES = load_rules("classic")
PLAYERS = [random_strategy(RULES, seed) for seed in range(4)]
GOOD, BAD = contestant("simple", RULES, "duel"), strategy_of(RULES, {"shoot": {"always": 1}})
HALL = [HallMember(player, 0) for player in PLAYERS]


def history(folder):
    with (folder / "history.csv").open() as file:
        return list(csv.DictReader(file))


def test_members_that_beat_the_latest_best_are_met_more_often():
    drawn = Counter(sample_by_hardness(remeasured(HALL, [0.3, 0.5, 0.5, 0.9], 5), 100, key=1))
    assert drawn[PLAYERS[0]] > 2 * drawn[PLAYERS[1]] > 4 * drawn[PLAYERS[3]]


def test_many_opponents_from_the_population_are_different_players():
    campaign = checked_campaign({"population": 500, "opponents": {"population": 11}}, {})
    opponents = choose_opponents(first_checkpoint(campaign, Path(), {}, {}), [])
    assert len(opponents) == 12
    assert len(set(opponents)) >= 10


def test_a_full_hall_drops_its_easiest():
    hall = trimmed(remeasured(HALL, [0.5, 0.9, 0.5, 0.5], 5), 3)
    assert [member.player for member in hall] == [PLAYERS[0], *PLAYERS[2:]]


def test_luck_alone_seldom_passes_for_a_gain():
    rng = np.random.default_rng(1)
    for positions in (2, 4, 10, 200):
        leads = [lead_of(*rng.integers(3, size=(2, positions)) / 2) for _ in range(2000)]
        assert np.mean(np.array(leads) > CLEAR_GAIN) < 0.005
    assert lead_of(rng.normal(0.4, 1, 400), rng.normal(0, 1, 400)) > CLEAR_GAIN


@pytest.mark.slow
def test_a_campaign_that_cannot_learn_has_no_new_champion(tmp_path):
    useless = {"features": {"shoot": {"any": "always"}}, "rules": "classic", "generations": 31}
    rows = evolve(TINY_CAMPAIGN | useless, tmp_path).history
    assert {row["champion_generation"] for row in rows} == {0}


@pytest.mark.parametrize(("champion", "latest"), [(GOOD, BAD), (BAD, GOOD)])
def test_the_last_best_is_the_champion_unless_it_is_clearly_worse(champion, latest):
    campaign = checked_campaign({"rules": "classic", "games": {"fitness": 10}}, {})
    state = replace(
        first_checkpoint(campaign, Path(), {}, {}),
        champion=champion,
        latest=latest,
        hall=[HallMember(GOOD, 0, 0.0)],
        provenance={"generation": 0},
    )
    with Arena(RULES, "duel", 1) as arena:
        assert Coach(state, arena, []).final_champion(state).player == GOOD


def test_a_rating_goes_on_from_those_of_the_past():
    hall = [HallMember(BAD, 0, 0.0), HallMember(GOOD, 5, 900.0), HallMember(BAD, 5)]
    with Arena(RULES, "duel", 1) as arena:
        assert rating(arena, GOOD, hall, 1, 200).mean == pytest.approx(900, abs=15)
        assert rating(arena, GOOD, hall[:1], 1, 200).mean > 800


@pytest.mark.slow
def test_exploiters_and_hiders_join_the_hall_and_beat_their_target(tmp_path):
    settings = {"rules": "classic", "features": "classic-duel", "generations": 6, "population": 8}
    settings |= {"start_from": "classic-duel", "games": {"fitness": 1500, "strength": 2}}
    rows = evolve(settings, tmp_path).history
    assert rows[0]["attack"] is None
    assert rows[-1]["attack"] > 0.55
    first, best, exploiter, hider = Folder(tmp_path).load().hall
    assert [each.rating is None for each in (first, best, exploiter, hider)] == [0, 0, 1, 1]
    replace(load_champion(tmp_path / "champion.yaml"), player=hider.player).save(
        tmp_path / "hider.yaml"
    )
    assert compare(tmp_path / "hider.yaml", f"{tmp_path}@-1").score_low > 0.55


def test_patience_stops_a_run_that_has_stopped_gaining(tmp_path):
    result = evolve(TINY_CAMPAIGN, tmp_path, overrides={"generations": 200, "patience": 3})
    rows, mark, last_gain = history(tmp_path), 0.0, 0
    for row in rows:
        if float(row["rating_low"]) > mark:
            mark, last_gain = float(row["rating"]), int(row["generation"])
    assert result.generations == len(rows) == last_gain + 4


def test_a_solo_rating_is_the_gain_on_generation_0(tmp_path):
    evolve(TINY_CAMPAIGN | {"rules": "classic", "mode": "solo"}, tmp_path)
    first, *_, last = history(tmp_path)
    assert float(last["rating"]) == pytest.approx(
        float(first["strength"]) - float(last["strength"])
    )


def test_a_league_lists_generations_in_order_and_marks_the_champion(cli, tiny_campaign):
    out = cli("league", tiny_campaign, "--games", 20).out
    crowned = load_champion(tiny_campaign / "champion.yaml").provenance["generation"]
    assert [out.index(f"@{n}") for n in range(4)] == sorted(out.index(f"@{n}") for n in range(4))
    assert f"@{crowned} (champion)" in out
    assert "generation" in out.splitlines()[-1]


@pytest.mark.slow
def test_a_mixed_champion_is_explained_reported_and_played(cli, tmp_path, brief_report):
    shutil.copytree(SAMPLES / "release-2/campaigns/mixture", tmp_path / "run")
    state, champion = Folder(tmp_path / "run").load(), load_champion(tmp_path / "run/champion.yaml")
    assert (tables := len(state.champion.tables)) > 1
    replace(champion, player=state.champion).save(tmp_path / "run/champion.yaml")
    explained = cli("explain", "run", "--games", 10, "--json").json
    assert {row["table"] for row in explained["weights"]} == set(range(1, tables + 1))
    assert sum(explained["shares"]) == pytest.approx(1)
    assert cli("report", "run").status == 0
    assert f"All {tables} tables" in (tmp_path / "run/report.html").read_text()
    assert "run (champion)" in cli("league", "run", "--games", 2).out
