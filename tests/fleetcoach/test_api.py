"""`import fleetcoach`."""

import json
import random
import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from deap import tools

import fleetcoach
from evaluator.interface.registry import GAMES
from fleetcoach import BadInputError
from tests.support import ROOT, TINY_CAMPAIGN

Hunter = runpy.run_path(ROOT / "examples/player.py")["Hunter"]
SMALL = {"base": "classic", "rows": 5, "columns": 5, "fleet": [3, 2]}
CLASSIC = TINY_CAMPAIGN | {"rules": SMALL}


def test_importing_it_loads_nothing_heavy():
    code = "import sys, fleetcoach; print('numba' in sys.modules, fleetcoach.__version__)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).startswith("False 0.")


@pytest.mark.slow
def test_results_print_show_and_go_into_pandas(cli):
    Path("boards").write_text(
        cli("boards", "--rules", "classic", "--generator", "coastal", "--count", 60).out
    )
    run = fleetcoach.evolve(CLASSIC, "run")
    named = {"<b>$x": "hunt", "run": run}
    results = {
        "rating": (run, 4),
        "score": (fleetcoach.compare(run, "hunt", games=10), 1),
        "against": (fleetcoach.compare(run, ["hunt", "random"], games=10), 2),
        "mean": (fleetcoach.solo("champion", "classic", games=1), 1),
        "difference": (fleetcoach.solo([run, "hunt"], games=10), 2),
        "elo": (fleetcoach.league(named, games=10), 2),
        "name": (fleetcoach.exploit(run, effort=1000), 5),
        "worth": (fleetcoach.explain("simple", rules="classic", games=4), 2),
        "weight": (fleetcoach.load_champion("simple", "classic"), 2),
    }
    for column, (result, rows) in results.items():
        assert len(pd.DataFrame(result)[column]) == rows
        assert column in str(result)
        assert f"<th>{column}</th>" in result._repr_html_()
    assert "<b>$x" not in results["elo"][0]._repr_html_()
    learned = fleetcoach.learn("boards", "learned.yaml", rules="classic")
    assert "edge" in str(learned)
    assert fleetcoach.solo([learned, "champion"], generator="coastal")[1].difference > 0


def test_a_result_has_its_commands_keys(cli):
    printed = cli("league", "hunt", "random", "--rules", "classic", "--json").json
    result = fleetcoach.league(["hunt", "random"], "classic")
    assert all(hasattr(result, key) for key in printed)
    assert [dict(row) for row in result.table] == printed["table"]


def test_a_champion_is_changed_saved_and_played(tmp_path):
    champion = fleetcoach.load_champion("champion", "classic", mode="solo")
    champion.save(tmp_path / "same.yaml")
    assert "strength" in fleetcoach.load_champion(tmp_path / "same.yaml").provenance
    champion.features["corner"] = "corner == 1"
    champion.weights["shoot"]["corner"] = np.float32(50)
    champion.save(tmp_path / "changed.yaml")
    again = fleetcoach.load_champion(tmp_path / "changed.yaml")
    assert (again.weights, "strength" in again.provenance) == (champion.weights, False)
    first, changed, saved = fleetcoach.solo(["champion", champion, tmp_path / "changed.yaml"])
    assert first.mean < changed.mean == saved.mean
    assert "corner" not in fleetcoach.load_champion("champion", "classic", mode="solo").features
    champion.weights["shoot"]["unheard of"] = 1
    with pytest.raises(BadInputError, match="'unheard of' is not among the features"):
        champion.save(tmp_path / "bad.yaml")


def test_a_mixture_keeps_its_tables(tmp_path):
    champion = fleetcoach.load_champion("champion")
    champion.tables[-1].weights["pass"]["skip_shot"] = 9
    champion.save(tmp_path / "mixed.yaml")
    assert fleetcoach.load_champion(tmp_path / "mixed.yaml").tables == champion.tables


def test_a_loaded_player_can_be_compared():
    assert (
        fleetcoach.compare(fleetcoach.load_player("hunt", "classic"), "hunt", games=10).score == 0.5
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_refereed_and_tells_each_seat_only_its_own(game):
    referee = fleetcoach.Game({"game": game}, seed=3)
    players = [fleetcoach.load_player("champion") for _ in range(2)]
    for seat, player in enumerate(players):
        player.start(referee.rules, seat=seat, seed=referee.seeds[seat])
    with pytest.raises(BadInputError, match="a cell must be"):
        referee.step({"do": "shoot", "cell": [99, 0]})
    hidden = 0
    while not referee.over:
        seat = referee.seat
        told = referee.step(players[seat].act(referee.request()))
        hidden += told[seat] != told[1 - seat]
        for player, events in zip(players, told, strict=True):
            for event in events:
                player.observe(event)
    assert hidden >= 10
    assert referee.winner in (0, 1)
    assert len(referee.scores) == 2


@pytest.mark.parametrize(
    "player", [Hunter, Hunter(), lambda: Hunter(), f"py:{ROOT}/examples/player.py:Hunter"]
)
def test_a_python_player_plays_the_same_however_it_is_given(player):
    given, usual = (
        fleetcoach.compare(who, "random", SMALL, games=30, workers=workers)
        for who, workers in ((player, 3), (Hunter, 1))
    )
    assert (given.mean_scores, given.forfeits) == (usual.mean_scores, [0, 0])
    assert given.score > 0.6


class Fragile(Hunter):
    games = 0

    def start(self, **given):
        super().start(**given)
        self.games += 1

    def observe(self, event):
        event["cell"].clear()  # must not reach the log
        if self.games == 2:
            raise KeyError("boom")


def test_one_that_raises_forfeits_and_its_traceback_is_kept(tmp_path):
    result = fleetcoach.compare(Fragile, "random", SMALL, games=6, log=tmp_path / "log")
    (error,) = result.errors
    assert (result.forfeits, error.games, error.player) == ([3, 0], 3, "Fragile")
    assert 'raise KeyError("boom")' in error.traceback
    games = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert games[1]["forfeit"]["traceback"] == error.traceback
    assert all(len(event["cell"]) == 2 for event in games[0]["events"])


def test_one_that_plays_illegally_forfeits_in_a_league():
    stubborn = type("Hunter", (Hunter,), {"act": lambda *_: "A1"})
    table = fleetcoach.league([Hunter, stubborn, "random"], SMALL, games=4).table
    assert (table[-1].player, table[-1].forfeits) == ("Hunter (2)", 8)


def test_a_campaign_takes_objects_and_needs_code_again(tmp_path):
    founder = fleetcoach.load_champion("classic-raider", SMALL)
    campaign = CLASSIC | {
        "start_from": founder,
        "opponents": {"fixed": [Hunter, founder]},
        "generations": 1,
    }
    first = fleetcoach.evolve(campaign, tmp_path / "run")
    more = {"resume": True, "out": first.out, "overrides": {"generations": 2}}
    with pytest.raises(BadInputError, match="outside opponents were: 'Hunter'"):
        fleetcoach.evolve(**more)
    assert fleetcoach.evolve(**more, opponents=[Hunter]).generations == 2


def test_a_file_cannot_name_python_to_run(cli):
    Path("evil.py").write_text("open('ran', 'w')")
    Path("campaign.yaml").write_text("opponents: {fixed: ['py:evil.py:Player']}")
    assert "is not run here" in cli("evolve", "campaign.yaml").err
    assert not Path("ran").exists()


def test_a_run_is_stopped_and_resumed_with_deaps_operators(tmp_path):
    calls = []
    operators = {
        "ga.selection": tools.selBest,
        "ga.crossover": tools.cxOnePoint,
        "ga.mutation": lambda one: calls.append(1) or tools.mutGaussian(one, 0, 1, 0.5),
    }
    evolve, before = partial(fleetcoach.evolve, CLASSIC, overrides=operators), random.getstate()
    whole = evolve(tmp_path / "whole")
    assert (random.getstate() == before, len(calls)) == (True, 4 * 6)
    stopped = evolve(tmp_path / "parts", on_generation=lambda row: row["generation"] == 1)
    assert stopped.generations == len(stopped.history) == 2
    with pytest.raises(BadInputError, match=r"ga\.selection is a Python function"):
        fleetcoach.evolve(out=stopped.out, resume=True)
    resumed = evolve(stopped.out, resume=True)
    assert Path(resumed.champion).read_text() == Path(whole.champion).read_text()
    assert resumed.strength == whole.strength


def test_a_problem_ranks_vectors_as_their_champions_play():
    features = {"best": "chance_ratio == 1", "corner": "corner == 1"}
    problem = fleetcoach.Problem({"rules": "classic", "mode": "solo", "features": features})
    matrix = [[1, 0], [-1, 0], [3, 0]]
    good, bad, scaled = problem.evaluate(matrix, 1)
    assert (problem.size, good == scaled, good > bad + 20) == (2, True, True)
    assert problem.evaluate(matrix, 2)[0] != good
    assert fleetcoach.solo(problem.champion([1, 0]), games=200).mean < 47
    duel = fleetcoach.Problem({"rules": "classic", "features": {"shoot": features}})
    assert duel.evaluate(matrix[:2], 0) == pytest.approx([0.5, -0.3], abs=0.3)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: fleetcoach.solo(3), "int is not a player"),
        (lambda: fleetcoach.solo(dict), "has no start or observe or act"),
        (lambda: fleetcoach.solo(lambda: 3), "is not a player"),
        (lambda: fleetcoach.solo(lambda depth: 3), "needs arguments"),
        (lambda: fleetcoach.solo([]), "is empty"),
        (lambda: fleetcoach.solo("py:mine.py"), "must be py:FILE:NAME"),
        (lambda: fleetcoach.solo(f"py:{ROOT}/examples/player.py:Hnuter"), "Did you mean 'Hunter'"),
        (lambda: fleetcoach.compare(*[Hunter()] * 2), "cannot fill two seats"),
        (lambda: fleetcoach.load_champion("hunter"), "has no weights"),
        (lambda: fleetcoach.evolve(CLASSIC | {"reference": Hunter}), "is code"),
        (lambda: fleetcoach.evolve(CLASSIC, overrides={"ga.mutation": len}), "must return a tuple"),
        (
            lambda: fleetcoach.evolve(CLASSIC, overrides={"ga.mutation": len, "method": "cma"}),
            "need `method: ga`",
        ),
        (lambda: fleetcoach.Problem(CLASSIC).evaluate([[1]]), "not the shape"),
        (lambda: (p := fleetcoach.Problem(CLASSIC)).champion([np.nan] * p.size), "NaN"),
    ],
)
def test_bad_input_is_explained(cli, call, complaint):
    with pytest.raises(BadInputError, match=complaint):
        call()
