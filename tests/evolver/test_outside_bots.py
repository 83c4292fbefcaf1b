import json
import shlex
import sys
import time
from pathlib import Path

import psutil
import pytest

from evaluator import load_player
from evolver import compare
from fleetgames.documents import format_yaml
from tests.support import ROOT, TINY_CAMPAIGN

EXAMPLE = "cmd:" + shlex.join([sys.executable, str(ROOT / "examples/bot.py")])
# It passes once, starts a child of its own, and then misbehaves.
ROGUE = """
import json, subprocess, sys, time
child = subprocess.Popen(["sleep", "60"], stdout=subprocess.DEVNULL)
print(child.pid, file=open("children", "a"), flush=True)
acts = (line for line in sys.stdin if json.loads(line)["type"] == "act")
next(acts)
print('{"do": "pass"}', flush=True)
next(acts)
"""


def rogue(misdeed):
    Path("rogue.py").write_text(ROGUE + misdeed)
    return "cmd:" + shlex.join([sys.executable, "-u", "rogue.py"])


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("preset", ["471-arena", "classic", "seawars"])
def test_the_example_bot_plays_every_game(preset):
    result = compare("champion", EXAMPLE, preset, games=4)
    assert (result.forfeits, result.score > 0.5) == ([0, 0], True)


def test_our_own_bot_plays_the_same_games_from_outside(cli):
    ours = "cmd:" + shlex.join([sys.executable, "-m", "evolver", "bot", "champion"])
    games = []
    for player in ("champion", ours):
        cli(
            "compare",
            player,
            "parity",
            "--rules",
            "classic-sunk",
            "--games",
            4,
            "--log",
            "log",
            "--workers",
            1,
        )
        games.append([json.loads(line)["events"] for line in Path("log").read_text().splitlines()])
    assert games[0] == games[1]


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        ("raise KeyError('oops')", "exited with status 1, saying \"KeyError: 'oops'\""),
        ("time.sleep(60)", "no answer within 1 s"),
        ("while True: sys.stderr.write('x' * 999)", "no answer within 1 s"),
        ("while True: sys.stdout.write('x' * 999)", "flooded its output"),
        ("sys.stdout.write('{}\\n{}\\n'); time.sleep(60)", "when it was not asked"),
        ("print('hello'); time.sleep(60)", "not JSON: 'hello'"),
        ("""print('{"do": "shoot", "cell": [3e9, NaN]}'); time.sleep(60)""", "a cell must be"),
    ],
)
def test_a_bad_bot_forfeits_each_game_and_leaves_nothing_running(cli, caplog, misdeed, reason):
    result = cli(
        "compare", rogue(misdeed), "idle", "--games", 2, "--move-time", 1, "--log", "log", "--json"
    )
    assert (result.json["losses"], result.json["forfeits"]) == (2, [2, 0])
    assert reason in caplog.text
    forfeits = [json.loads(line)["forfeit"] for line in Path("log").read_text().splitlines()]
    assert [(each["seat"], reason in each["reason"]) for each in forfeits] == [(0, True), (1, True)]
    children = list(map(int, Path("children").read_text().split()))
    deadline = time.monotonic() + 10
    while any(map(is_running, children)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(children) == 2
    assert not any(map(is_running, children))


def test_a_forfeited_solo_game_is_unfinished_and_never_flatters(cli):
    result = cli("solo", rogue(""), "--rules", "classic", "--games", 2, "--json").json
    assert (result["unfinished"], result["mean"]) == (2, 100)


def test_a_bot_joins_a_league_and_loads_as_a_player(cli):
    table = cli(
        "league", EXAMPLE, "random", "density", "--rules", "classic", "--games", 20, "--json"
    ).json["table"]
    assert [row["player"] for row in table] == ["density", EXAMPLE, "random"]
    bot = load_player(EXAMPLE, "471-arena")
    bot.start()
    assert bot.act({"phase": "peek"}) == {"do": "pass"}


def test_a_campaigns_bot_must_be_given_again(cli):
    alone = {"opponents": {"population": 0, "hall_of_fame": 0}, "generations": 1, "population": 2}
    Path("counter.yaml").write_text(format_yaml(TINY_CAMPAIGN | alone))
    assert "needs at least one" in cli("evolve", "counter.yaml").err
    assert cli("evolve", "counter.yaml", "--out", "run", "--opponent", EXAMPLE).status == 0
    more = ("evolve", "--resume", "--out", "run", "--set", "generations=2")
    assert "A stored command is never run" in cli(*more).err
    assert cli(*more, "--opponent", EXAMPLE, "--json").json["generations"] == 2


@pytest.mark.parametrize(
    "key", [{"opponents": {"fixed": ["cmd:touch ran"]}}, {"reference": "cmd:touch ran"}]
)
def test_a_command_in_a_file_is_refused(cli, key):
    Path("stranger.yaml").write_text(format_yaml(TINY_CAMPAIGN | key))
    result = cli("evolve", "stranger.yaml")
    assert (result.status, "is not run here" in result.err) == (2, True)
    assert not Path("ran").exists()


def test_a_missing_program_is_bad_input(cli):
    assert cli("compare", "hunter", "cmd:no-such-program-here").status == 2
