"""SPRT, leagues, and solo players side by side."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from benchmarks.intervals import coverage, error_rate, pair_odds
from evolver.stats.elo import log_likelihood_ratio, sprt_verdict
from evolver.stats.ratings import find_cycles, fit_ratings
from fleetcoach.api.measuring import compare


@pytest.mark.parametrize(
    ("pairs", "bounds", "ratio"),
    [
        ([223, 9863, 21279, 10037, 246], (0.5, 2.5), -3.07),
        ([871, 26175, 55983, 26678, 821], (0, 2), -4.98),
    ],
)
def test_the_likelihood_ratio_matches_the_figures_of_fastchess(pairs, bounds, ratio):
    assert log_likelihood_ratio(pairs, *bounds) == pytest.approx(ratio, abs=0.005)


@pytest.mark.parametrize(("kind", "verdict"), [(4, "better"), (2, "not better")])
def test_a_sweep_or_a_run_of_draws_ends_in_about_a_hundred_pairs(kind, verdict):
    verdicts = [
        sprt_verdict([count * (each == kind) for each in range(5)], 0, 10) for count in (90, 115)
    ]
    assert verdicts == [None, verdict]


@pytest.mark.slow
def test_intervals_and_sprt_err_as_often_as_they_say():
    rng = np.random.default_rng(1)
    assert 0.92 < coverage(100, 0.1, 100, rng, 600) < 0.98
    assert all(0 < error_rate(elo, (0, 100), rng, 300) < 0.09 for elo in (0, 100))


def test_sprt_stops_at_the_deciding_pair_with_any_workers(cli):
    arguments = ("compare", "hunt", "random", "--rules", "classic", "--sprt", "0,50", "--json")
    one, three = (
        cli(*arguments, "--workers", 1).json,
        cli(*arguments, "--workers", 3, "--log", "log").json,
    )
    assert (one["verdict"], one["pairs"]) == ("better", three["pairs"])
    assert len(Path("log").read_text().splitlines()) == one["games"]
    assert (
        compare("hunt", "random", "classic", games=one["games"] - 2, sprt=(0, 50)).verdict is None
    )


def simulated_league(elos, pairs_each, rng):
    pairs = np.zeros((len(elos), len(elos), 5), np.int64)
    for a, b in combinations(range(len(elos)), 2):
        pairs[a, b] = rng.multinomial(pairs_each, pair_odds(elos[a] - elos[b], 0.1))
        pairs[b, a] = pairs[a, b, ::-1]
    return pairs


def test_league_intervals_hold_the_true_ratings():
    truth, rng = np.array([150, 20, -50, -120]), np.random.default_rng(1)
    fits = [fit_ratings(simulated_league(truth, 100, rng)) for _ in range(300)]
    assert 0.93 < np.mean([np.abs(elos - truth) < reaches for elos, reaches in fits]) < 0.97


def test_sweeps_have_finite_ratings_and_a_cycle_is_named():
    pairs = np.zeros((4, 4, 5), np.int64)
    for winner, loser in [(0, 2), (2, 1), (1, 0), (0, 3), (1, 3), (2, 3)]:
        pairs[winner, loser, 4] = pairs[loser, winner, 0] = 100_000
    elos, reaches = fit_ratings(pairs)
    assert np.isfinite(reaches).all()
    assert elos[0] == pytest.approx(elos[1])
    assert elos[0] > elos[3] + 1000
    assert list(find_cycles(pairs)) == [(0, 2, 1)]


def test_a_league_ranks_the_baselines(cli):
    arguments = ("league", "random", "density", "hunt", "--rules", "classic")
    result = cli(*arguments, "--json").json
    assert [(row["player"], row["games"]) for row in result["table"]] == [
        (name, 800) for name in ("density", "hunt", "random")
    ]
    assert result["table"][0]["elo_low"] > result["table"][1]["elo_high"]
    assert "No cycles" in cli(*arguments).out


def test_a_lone_folder_stands_for_its_generations(cli, tiny_campaign):
    table = cli("league", tiny_campaign, "hunter", "--games", 2, "--generations", 3, "--json").json[
        "table"
    ]
    assert {row["player"].split("@")[-1] for row in table} == {"0", "2", "3", "hunter"}


def test_solo_differences_are_paired(cli):
    arguments = ("solo", "density", "density", "hunt", "--rules", "classic", "--games", 60)
    first, twin, hunt = json.loads(cli(*arguments, "--json", "--log", "log").out)
    assert (twin["difference_low"], twin["difference_high"]) == (0, 0)
    assert hunt["difference"] == pytest.approx(hunt["mean"] - first["mean"])
    boards = [json.loads(line)["boards"] for line in Path("log").read_text().splitlines()]
    assert boards[0::3] == boards[2::3]
    assert f"{hunt['difference']:+.2f}" in cli(*arguments).out
