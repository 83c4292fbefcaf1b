"""Games in plain Python go through every command, on any number of workers."""

import json
import runpy
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster

import fleetcoach
from evaluator.interface.registry import GAMES
from evaluator.players.champion import StoredChampion, read_genome
from evaluator.players.mixture import mixed
from evaluator.scoring.patterns import parse_pattern
from fleetgames.python.declaring import declared
from fleetgames.python.engine import engine_of
from tests.support import ROOT

pytestmark = pytest.mark.slow

EXAMPLES = ROOT / "examples/games"
NIM = f"py:{EXAMPLES}/nim.py:Nim"
SHORT = {"generations": 7, "population": 12, "games.fitness": 8, "opponents.population": 2}
SHORT |= {"games.strength": 40}
SET_SHORT = [word for key, value in SHORT.items() for word in ("--set", f"{key}={value}")]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def example(file, name):
    return runpy.run_path(str(EXAMPLES / file))[name]()


def written(game, weights, choice="best", name="player.yaml"):
    """Saves a champion whose features are named by their expressions."""
    rules = declared(game)
    tables = [
        read_genome(rules.game, "all", {e: e for e in each}, {"move": each}, choice=choice)
        for each in (weights if isinstance(weights, list) else [weights])
    ]
    StoredChampion(rules, "duel", mixed([3, 1][: len(tables)], tables)).save(Path(name))
    return name


def test_nim_is_short_and_its_champion_wins_every_winnable_position():
    assert len((EXAMPLES / "nim.py").read_text().splitlines()) <= 30
    game = example("nim.py", "Nim")
    changes = {"budget": 60_000}
    player = fleetcoach.load_player(fleetcoach.evolve(rules=game, overrides=changes, workers=1))
    for stones in (each for each in range(1, 22) if each % 4):
        assert player.choose((stones, 0)) == stones % 4
        assert max(player.chances((stones, 1))) == 1


def test_every_command_works_on_a_game_in_a_file(cli, brief_report, visit):
    def succeeds(*arguments):
        result = cli(*arguments, "--rules", NIM, "--workers", 1)
        assert result.status == 0, result.err
        del GAMES["py:nim"]  # as in a new process
        return result

    assert f"report nim --live --rules {NIM}" in succeeds("evolve", "--out", "nim", *SET_SHORT).err
    assert succeeds("compare", "nim", "random", "--json", "--log", "log").json["score_low"] > 0.6
    assert json.loads(Path("log").read_text().splitlines()[0])["events"][0]["action"] in "123"
    assert "nim@0" in succeeds("league", "nim", "--games", 10).out
    assert succeeds("exploit", "nim@0", "--effort", 2000, "--json").json["score"] >= 0.5
    assert "left modulo" in succeeds("explain", "nim", "--games", 20).out
    vary = "--vary", "margin=0,1", "--seeds", 1, "--games", 20, "--set", "generations=2"
    assert "margin=1" in succeeds("sweep", "own-game", "--out", "sweep", *SET_SHORT, *vary).out
    succeeds("report", "sweep")
    succeeds("report", "nim")
    assert "champion:" in visit(Path("nim/report.html")).inner_text("#moves")
    assert "left_modulo_4" in cli("list", "measures", "--rules", NIM).out
    for refused in (("solo", "nim"), ("play", "nim"), ("league", "nim", "--out", "cup")):
        assert cli(*refused).status == 2


@pytest.mark.parametrize("name", ["poker.py:Kuhn", "in_a_row.py:ConnectFour", "mines.py:Mines"])
def test_an_example_learns(name):
    changes = SHORT | {"generations": 5, "population": 40, "games.fitness": 12}
    changes |= {"games.fitness": 200} if "Kuhn" in name else {"generations": 3}
    run = fleetcoach.evolve(rules=f"py:{EXAMPLES}/{name}", overrides=changes, workers=1)
    games = 4000 if "Kuhn" in name else 60
    assert fleetcoach.compare(run, "random", games=games, workers=1).score_low > 0.5


def test_workers_and_resuming_change_nothing():
    game = example("in_a_row.py", "TicTacToe")
    fleetcoach.evolve(out="whole", rules=game, overrides=SHORT, workers=1)
    fleetcoach.evolve(out="cut", rules=game, overrides=SHORT | {"generations": 3}, workers=2)
    with LocalCluster(n_workers=1, dashboard_address=None) as cluster, Client(cluster) as client:
        fleetcoach.evolve(out="cut", rules=game, resume=True, overrides=SHORT, cluster=client)
    assert Path("cut/champion.yaml").read_text() == Path("whole/champion.yaml").read_text()


def test_a_game_in_a_script_needs_no_guard_and_no_worker_outlives_it():
    script = (EXAMPLES / "nim.py").read_text() + (
        "import fleetcoach\n"
        "fleetcoach.evolve(rules=Nim, out='nim', workers=2, overrides={'generations': 10**6})"
    )
    Path("script.py").write_text(script)
    with psutil.Popen([sys.executable, "script.py"], stderr=subprocess.DEVNULL) as parent:
        while not Path("nim/generations/0000.yaml").exists():
            assert parent.poll() is None
            time.sleep(0.1)
        children = parent.children(recursive=True)
        parent.send_signal(signal.SIGKILL)
    assert len(children) >= 2
    _, alive = psutil.wait_procs(children, timeout=5)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_code_runs_only_when_named_and_a_change_is_noticed(cli, caplog):
    shutil.copy(EXAMPLES / "nim.py", "nim.py")
    source, rules = Path("nim.py").read_text(), ("--rules", "py:nim.py:Nim", "--workers", 1)
    written("py:nim.py:Nim", {"left_modulo_4 == 0": 1})
    del GAMES["py:nim"]
    Path("nim.py").write_text("open('ran', 'w')\n" + source)
    Path("campaign.yaml").write_text("rules: py:nim.py:Nim")
    for command in (("compare", "player.yaml", "random"), ("evolve", "campaign.yaml")):
        assert "give --rules py:FILE:NAME" in cli(*command).err
    assert not Path("ran").exists()

    def complaint(old, new):
        Path("nim.py").write_text(source.replace(old, new))
        return cli("compare", "player.yaml", "random", "--games", 2, *rules).err + caplog.text

    assert "changed" not in complaint("    def play", "    # A remark.\n    def play")
    assert "changed" not in complaint("% 5", "% 7")  # the player does not use this one
    assert "'left_modulo_4' has changed" in complaint("% 4", "% 7")
    assert "Nim has no feature or measure of that name" in complaint("modulo_4", "modulo_four")
    assert "The game Nim has changed" in complaint("5, 22", "5, 30")


def test_chances_follow_the_choice_and_the_mixture():
    game, take = example("nim.py", "Nim"), "stones_taken == {}".format
    soft = fleetcoach.load_player(written(game, {take(1): 2, take(2): 1}, "softmax"), game)
    assert soft.chances((9, 0)) == pytest.approx([4 / 7, 2 / 7, 1 / 7])
    soft.start(seed=1)
    drawn = Counter(soft.choose((9, 0)) for _ in range(3500))
    assert [drawn[n] for n in (1, 2, 3)] == pytest.approx([2000, 1000, 500], abs=100)
    mixture = fleetcoach.load_player(written(game, [{take(1): 1}, {take(1): -1}]), game)
    assert mixture.chances((9, 0)) == [0.75, 0.125, 0.125]
    assert fleetcoach.load_player("random", game).chances((2, 0)) == [0.5, 0.5]


@pytest.mark.parametrize("name", ["TicTacToe", "ConnectFour"])
@pytest.mark.parametrize(
    "picture", ["mine * !theirs", "off . / . *", "* / !off", "* mine / . empty"]
)
def test_a_pattern_counts_as_a_plain_search_does(name, picture):
    game, rng = example("in_a_row.py", name), np.random.default_rng(0)
    player = fleetcoach.load_player(written(game, {f"pattern({picture})": 1}, "softmax"))
    planes = engine_of(f"py:{name.lower()}").planes
    assert planes.has_direction() == (name == "ConnectFour")
    variants, state = parse_pattern(picture, planes).variants, game.start(rng)

    def holds(row, column, plane):
        inside = 0 <= row < game.rows and 0 <= column < game.columns
        return (
            plane != "off" and game.planes(state)[plane][row, column] if inside else plane == "off"
        )

    while game.to_move(state) is not None:
        counts = [
            sum(
                all(holds(r + c.row, k + c.column, c.plane.name) != c.negated for c in each.cells)
                for each in variants
            )
            for r, k in state.free
        ]
        assert player.chances(state) == pytest.approx(np.exp2(counts) / np.exp2(counts).sum())
        state = game.play(state, state.free[rng.integers(len(state.free))], rng)


def test_a_feature_is_given_only_the_seats_view():
    game, seen = example("poker.py", "Leduc"), set()
    game.features["spy"] = lambda view, action: seen.add((type(view).__name__, len(view)))
    fleetcoach.compare(written(game, {"spy": 1}), "random", games=20, workers=1)
    assert seen == {("Hand", 3)}


def test_a_payoff_counts_by_its_size():
    """Always raising wins most hands from a player that calls only with a king, and loses money."""
    game = example("poker.py", "Kuhn")
    game.features["raises"] = lambda view, action: action == "raise"
    game.features["folds"] = lambda view, action: action == "fold"
    game.features["has_king"] = lambda view, action: view.card == 2
    game.bets = (9,)
    wild = written(game, {"raises": 1, "folds": -1}, name="wild.yaml")
    tight = written(game, {"raises": -1, "folds": 1, "folds and has_king": -2}, name="tight.yaml")
    result = fleetcoach.compare(wild, tight, games=4000, workers=1)
    assert result.wins > 0.6 * result.games
    assert result.score_high < 0.5
    assert result.score == pytest.approx(0.5 + result.mean_scores[0] / 10 / 2, abs=0.001)


def test_champions_of_a_game_without_luck_do_not_repeat_one_game():
    game = example("in_a_row.py", "ConnectFour")
    player = written(game, {"pattern(mine *)": 1})
    for rival, openings in ((player, 5), ("random", 1)):
        fleetcoach.compare(player, rival, games=100, workers=1, log="log")
        games = list(map(json.loads, Path("log").read_text().splitlines()))
        assert min(len({each["opening"] for each in games}), 5) == openings
