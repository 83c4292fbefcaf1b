"""The hall, the exploiters, the title, and progress against a campaign's own past."""

import csv
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks.games import contestant, random_strategy, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.champion import load_champion
from evaluator.players.wrappers import FixedStart
from evolver.arena.arena import Arena
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.hall import (
    HallMember,
    inducted,
    remeasured,
    safest_mixture,
    sample_by_hardness,
    weights_by_hardness,
)
from evolver.coach.progress import rating
from evolver.coach.promotion import play_off, safety
from evolver.coach.settings import checked_campaign
from evolver.coach.storage.folder import Folder
from evolver.league.standings import verdict_on
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from fleetgames.battleship.belief.settings import StoredFleets
from tests.support import TINY_CAMPAIGN

RULES = load_rules("classic")
PLAYERS = [random_strategy(RULES, seed) for seed in range(4)]
GOOD, BAD = contestant("simple", RULES, "duel"), strategy_of(RULES, {"shoot": {"always": 1}})
# Rock, paper and scissors, and a player that loses to all three.
CIRCLE = [(0.5, 0.1, 0.9, 0.9), (0.9, 0.5, 0.1, 0.9), (0.1, 0.9, 0.5, 0.9), (0.1, 0.1, 0.1, 0.5)]
HALL = [HallMember(player, 0, scores=row) for player, row in zip(PLAYERS, CIRCLE, strict=True)]


def history(folder):
    with (folder / "history.csv").open() as file:
        return list(csv.DictReader(file))


def test_the_safest_mixture_of_a_circle_is_all_of_it():
    mixture = safest_mixture(HALL, 8)
    assert set(mixture.tables) == set(PLAYERS[:3])
    assert mixture.shares == pytest.approx([1 / 3] * 3, abs=0.02)
    assert len(safest_mixture(HALL, 2).tables) <= 2


def test_members_that_beat_the_latest_best_are_met_more_often():
    drawn = Counter(sample_by_hardness(remeasured(HALL, [0.2, 0.5, 0.5, 0.9]), 100, key=1))
    assert drawn[PLAYERS[0]] > 2 * drawn[PLAYERS[1]] > 4 * drawn[PLAYERS[3]]


def test_a_full_hall_drops_its_easiest_and_keeps_its_scores_in_line():
    hall = inducted(remeasured(HALL[:3], [0.5, 0.9, 0.5]), HALL[3], 3)
    assert [member.player for member in hall] == [PLAYERS[0], *PLAYERS[2:]]
    three = [replace(member, scores=member.scores[:3]) for member in HALL[:3]]
    hall = inducted(remeasured(three, [0.5, 0.9, 0.5]), HALL[3], 3, [0.1, 0.1, 0.1])
    assert [member.scores for member in hall] == [(0.5, 0.9, 0.9), (0.1, 0.5, 0.9), (0.1, 0.1, 0.5)]


def test_a_player_is_judged_by_its_worst_opponents():
    bully, steady = safety(np.array([[1, 1, 0.2], [0.55, 0.5, 0.5]]))
    assert bully < steady


def test_the_play_off_takes_the_title_from_a_lucky_champion():
    campaign = checked_campaign({"rules": "classic", "games": {"title": 20}}, {})
    hall = [HallMember(GOOD, 5, 0.0), HallMember(BAD, 10, 0.0)]
    state = SimpleNamespace(
        campaign=campaign, champion=BAD, hall=hall, provenance={"generation": 10}
    )
    with Arena(RULES, "duel", 1) as arena:
        assert play_off(FitnessEvaluator(campaign, arena, 11, [GOOD, BAD]), state) == (GOOD, 5)


def test_the_rating_goes_on_when_the_hall_holds_only_exploiters(tmp_path):
    small_hall = {"opponents": {"hall_size": 1, "round": 1}}
    evolve(TINY_CAMPAIGN | small_hall, tmp_path)
    rows = history(tmp_path)
    assert all(float(row["rating_low"]) < float(row["rating_high"]) for row in rows[1:])


def test_a_rating_goes_on_from_those_of_the_past():
    hall = [HallMember(BAD, 0, 0.0), HallMember(GOOD, 5, 900.0), HallMember(BAD, 5)]
    with Arena(RULES, "duel", 1) as arena:
        assert rating(arena, GOOD, hall, 1, 200).mean == pytest.approx(900, abs=15)
        assert rating(arena, GOOD, hall[:1], 1, 200).mean > 800


def test_exploiters_and_hiders_join_the_hall_and_beat_their_target(tmp_path):
    settings = {"rules": "classic", "features": "classic-duel", "generations": 4, "population": 8}
    more = {
        "opponents": {"round": 3},
        "exploiters": {"board_games": 6000},
        "games": {"strength": 2},
    }
    evolve(settings | more, tmp_path)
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


@pytest.mark.parametrize(
    ("elos", "verdict"),
    [
        ([0, 100, 105, 95], "No gain shown after generation 10."),
        ([0, 5, -90, 0], "No gain shown after generation 0."),
        ([0, 100, 200, 300], "Still gaining at generation 30."),
    ],
)
def test_the_verdict_names_where_the_gains_end(elos, verdict):
    rows = [SimpleNamespace(generation=10 * n, elo=e, elo_high=e + 10) for n, e in enumerate(elos)]
    assert verdict_on(rows[::-1]) == verdict


def test_a_league_lists_generations_in_order_and_marks_the_champion(cli, tiny_campaign):
    out = cli("league", tiny_campaign, "--games", 20).out
    crowned = load_champion(tiny_campaign / "champion.yaml").provenance["generation"]
    assert [out.index(f"@{n}") for n in range(4)] == sorted(out.index(f"@{n}") for n in range(4))
    assert f"@{crowned} (champion)" in out
    assert "generation" in out.splitlines()[-1]


def test_a_mixed_champion_is_explained_reported_and_played(cli, tmp_path):
    settings = {"tables": 3, "opponents.round": 1, "generations": 6, "games.pairing": 4}
    evolve(TINY_CAMPAIGN, "run", overrides=settings)
    state, champion = Folder(tmp_path / "run").load(), load_champion(tmp_path / "run/champion.yaml")
    assert (tables := len(state.champion.tables)) > 1
    replace(champion, player=state.champion).save(tmp_path / "run/champion.yaml")
    explained = cli("explain", "run", "--games", 10, "--json").json
    assert {row["table"] for row in explained["weights"]} == set(range(1, tables + 1))
    assert sum(explained["shares"]) == pytest.approx(1)
    assert cli("report", "run").status == 0
    assert f"All {tables} tables" in (tmp_path / "run/report.html").read_text()
    assert "run (champion)" in cli("league", "run", "--games", 2).out


def test_against_the_whole_hall_the_hardest_count_most_and_hiders_keep_their_share():
    hider = FixedStart(GOOD, StoredFleets.of(RULES, [(0, 20, 40, 60, 80)]))
    easy, hard, hiding = weights_by_hardness([BAD, GOOD, hider], np.array([0.4, 0.46, 0.9]), 0.25)
    assert (hard / easy, hiding, easy + hard) == pytest.approx((np.e, 0.25, 0.75))
