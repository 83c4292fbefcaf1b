"""Cases that could give a wrong result with no error, or that could refuse ordinary input."""

import json
import multiprocessing
import pickle
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from deap import tools

import fleetcoach
from evaluator.players.champion import load_champion
from evolver.coach.founding import first_checkpoint
from evolver.coach.hall import HALL_SIZE, has_fixed_start
from evolver.coach.settings import campaign_from
from evolver.coach.storage.folder import Folder
from fleetgames.battleship.playing.batch_runner import BatchRunner
from tests.support import ROOT, SAMPLES, TINY_CAMPAIGN

SMALL_CLASSIC = {"base": "classic", "rows": 5, "columns": 5, "fleet": [3, 2]}
SOLO = TINY_CAMPAIGN | {"rules": SMALL_CLASSIC, "mode": "solo", "generations": 2}
GERMAN = "{base: russian, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]}"


def test_players_that_differ_in_one_expectation_never_share_it():
    players = [fleetcoach.load_champion("classic-solo") for _ in range(2)]
    for player, weight in zip(players, (-1, -2), strict=True):  # Python hashes these alike
        player.features["edge"] = "edge == 1"
        player.weights["expect"]["edge"] = weight
    forwards, backwards = (
        [each.mean for each in fleetcoach.solo(order, games=300, workers=1)]
        for order in (players, players[::-1])
    )
    assert forwards == backwards[::-1] != backwards


def test_luck_is_fresh_unless_a_seed_is_given():
    player = fleetcoach.load_player("champion", "classic")

    def fleet(**seed):
        player.start(**seed)
        return str([player.act({"phase": "place", "ship": s}) for s in ("carrier", "patrol")])

    assert len({fleet() for _ in range(6)}) > 3
    assert len({fleet(seed=0) for _ in range(3)}) == 1
    assert len({fleetcoach.Game("classic").seeds[0] for _ in range(3)}) == 3


def boards_in(log):
    return {json.dumps(json.loads(line)["boards"]) for line in Path(log).read_text().splitlines()}


@pytest.mark.parametrize("again", ["solo m.yaml", "compare hunter m.yaml", "league hunter m.yaml"])
def test_a_saved_memory_never_meets_its_boards_again(cli, again):
    cli("solo", "champion+adapt", "--games", 8, "--remember", "m.yaml", "--log", "first")
    assert cli(*again.split(), "--games", 8, "--log", "second").status == 0
    assert not boards_in("first") & boards_in("second")


def test_a_prior_is_not_measured_on_the_log_that_it_was_fitted_to(cli):
    options = ("--rules", "classic", "--games", 20, "--log")
    cli("solo", "density", *options, "first")
    cli("learn", "first", "--out", "learned.yaml")
    cli("solo", "learned.yaml", *options, "second")
    assert not boards_in("first") & boards_in("second")


@pytest.fixture
def games_played(monkeypatch):
    """The number of rows, and whether a generator dealt, in each match that is not logged."""
    played, play = [], BatchRunner.play

    def spy(runner, match, count_games):
        if not match.names and match.series.key:
            played.append((runner.referee.rules.rows, bool(match.series.generator)))
        return play(runner, match, count_games)

    monkeypatch.setattr(BatchRunner, "play", spy)
    return played


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ({"family": {"size": 2, "rows": 7, "columns": 5, "ships": 1, "lengths": 2}}, (7, False)),
        ({"generator": {"constraints": [{"ship": "all", "edge": True}]}}, (5, True)),
    ],
    ids=["family", "generator"],
)
def test_whatever_measures_a_campaign_plays_its_games(
    cli, brief_report, games_played, setting, expected
):
    campaign = TINY_CAMPAIGN | setting | {"generations": 2}
    (row,) = fleetcoach.sweep(campaign, {"margin": [1]}, out="sweep", seeds=1, games=8).table
    problem = fleetcoach.Problem(campaign)
    problem.evaluate(np.ones((1, problem.size)))
    assert cli("report", row.runs[0]).status == cli("league", row.runs[0], "--games", 4).status == 0
    assert set(games_played) == {expected}


def test_a_campaign_starts_from_every_table_of_a_mixture():
    sample = SAMPLES / "release-2/campaigns/mixture"
    changes = {"start_from": str(sample)}
    first = first_checkpoint(*campaign_from(sample / "config.yaml", changes), changes, {})
    tables = [each.weights for each in load_champion(sample / "champion.yaml").player.tables]
    founders = [each.weights for each in first.upcoming.population[:3]]
    assert np.array(founders) == pytest.approx(np.array(tables), abs=0.002)


@pytest.mark.slow
def test_the_hall_always_holds_past_champions(tmp_path):
    fleetcoach.evolve(TINY_CAMPAIGN | {"rules": SMALL_CLASSIC, "generations": 61}, tmp_path)
    hall = Folder(tmp_path).load().hall
    assert len(hall) == HALL_SIZE
    assert sum(member.rating is not None for member in hall) >= HALL_SIZE / 3
    assert sum(has_fixed_start(member.player) for member in hall) <= HALL_SIZE / 3


@pytest.mark.slow
def test_a_family_campaign_on_eight_workers_stays_under_a_gigabyte(tmp_path):
    settings = (
        "generations=1",
        "games.strength=96",
        "family={}",
        "games.fitness=96",
    )
    options = [word for each in settings for word in ("--set", each)]
    command = [
        sys.executable,
        "-m",
        "fleetcoach",
        "evolve",
        "classic-solo",
        *options,
        "--workers",
        "8",
    ]
    script = "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    script += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    peak = subprocess.check_output([sys.executable, "-c", script, *command], cwd=tmp_path).split()[
        -1
    ]
    assert int(peak) * (1 if sys.platform == "darwin" else 1024) < 10**9


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "boards --count 2",
        "solo champion density montecarlo --games 1",
        "compare champion+adapt learner simple --games 2",
        f"check {ROOT}/examples/bot.py --games 2",
        "explain champion --games 2",
        "exploit density --effort 1000",
        "advise --json",
        "export champion --out bot.py",
    ],
    ids=lambda command: command.split()[0],
)
def test_the_german_rules_play(cli, command):
    Path("german.yaml").write_text(GERMAN)
    result = cli(*command.split(), "--rules", "german.yaml")
    assert (result.status, "forfeited" in result.out) == (0, False), result.err


def test_a_champion_may_name_a_preset(cli):
    text = "format: 1\nrules: {}\nfeatures: {{best: chance_ratio == 1}}\n"
    text += "weights: {{shoot: {{best: 1}}}}\nprovenance: {{}}"
    Path("mine.yaml").write_text(text.format("Russian"))
    assert fleetcoach.load_champion("mine.yaml").rules["touching"] is False
    Path("mine.yaml").write_text(text.format("mine.yaml"))
    assert "there is no preset" in cli("solo", "mine.yaml").err


@pytest.mark.parametrize("text", ["", "# To do.\n"])
def test_an_empty_campaign_file_is_refused(cli, text):
    Path("empty.yaml").write_text(text)
    result = cli("evolve", "empty.yaml")
    assert (result.status, "is empty" in result.err, Path("populations").exists()) == (
        2,
        True,
        False,
    )


@pytest.mark.slow
def test_a_problem_is_shared_by_a_pool_of_processes():
    problem = fleetcoach.Problem(SOLO, workers=1)
    rows = np.random.default_rng(0).normal(size=(3, problem.size))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(problem.evaluate, rows) == problem.evaluate(rows).tolist()


def test_results_and_champions_can_be_pickled(tmp_path):
    champion = fleetcoach.load_champion("champion", "classic")
    for each in (
        champion,
        fleetcoach.compare(champion, ["density", "hunt"], games=2),
        fleetcoach.league(["density", "hunt"], "classic", games=2),
        fleetcoach.evolve(SOLO, tmp_path),
    ):
        assert repr(pickle.loads(pickle.dumps(each))) == repr(each)


@pytest.mark.parametrize(
    "operators",
    [
        {
            "ga.crossover": partial(tools.cxSimulatedBinaryBounded, eta=5, low=-1, up=1),
            "ga.mutation": partial(tools.mutPolynomialBounded, eta=2.5, low=-1, up=1, indpb=1),
        },
        {
            "ga.crossover": partial(tools.cxESBlend, alpha=0.1),
            "ga.mutation": partial(tools.mutESLogNormal, c=1, indpb=1),
        },
    ],
    ids=["bounded", "self-adapting"],
)
def test_deaps_other_operators_run_and_resume_exactly(tmp_path, operators):
    longer = operators | {"generations": 4}
    whole = fleetcoach.evolve(SOLO, tmp_path / "whole", overrides=longer)
    fleetcoach.evolve(SOLO, tmp_path / "parts", overrides=operators)
    parts = fleetcoach.evolve(SOLO, tmp_path / "parts", overrides=longer, resume=True)
    assert Path(parts.champion).read_text() == Path(whole.champion).read_text()


def test_an_operator_whose_bounds_are_hidden_is_told_the_range(tmp_path):
    mutation = {"ga.mutation": lambda each: tools.mutPolynomialBounded(each, 2.5, -0.1, 0.1, 1)}
    with pytest.raises(fleetcoach.BadInputError, match="from -5 to 5"):
        fleetcoach.evolve(SOLO, tmp_path, overrides=mutation)


def test_generation_0_is_varied_by_the_users_mutation(tmp_path):
    campaign = SOLO | {"start_from": "simple", "generations": 1, "features": "classic"}
    run = fleetcoach.evolve(campaign, tmp_path, overrides={"ga.mutation": lambda each: (each,)})
    assert run.history[0]["diversity"] == 0


def test_a_generator_deals_the_german_fleet(cli):
    Path("german.yaml").write_text(GERMAN)
    Path("inland.yaml").write_text("constraints: [{ship: ship1, edge: false}]")
    lines = cli("boards", "--rules", "german.yaml", "--generator", "inland.yaml").out.splitlines()
    longest = np.array([json.loads(line)["ships"][0]["cells"] for line in lines])
    assert (len(longest), longest.min() > 0, longest.max() < 9) == (10, True, True)
