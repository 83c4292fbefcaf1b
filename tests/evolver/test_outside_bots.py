import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from benchmarks.games import contestant, play
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from fleetcoach.api.measuring import compare
from fleetcore.yaml_text import format_yaml
from fleetgames.battleship.playing.player import load_player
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


def soon(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def example_that(on_end):
    source = (ROOT / "examples/bot.py").read_text()
    Path("changed.py").write_text(f'{source}    elif message["type"] == "end":\n        {on_end}\n')
    return "cmd:" + shlex.join([sys.executable, "-u", "changed.py"])


@pytest.mark.parametrize("preset", ["471-arena", "classic", "seawars"])
def test_the_example_bot_plays_every_game(preset):
    result = compare("champion", EXAMPLE, preset, games=4)
    assert (result.forfeits, result.score > 0.5) == ([0, 0], True)


@pytest.mark.slow
def test_our_own_bot_plays_the_same_games_from_outside(cli):
    ours = "cmd:" + shlex.join([sys.executable, "-m", "fleetcoach", "bot", "champion"])
    cli("compare", ours, "parity", "--rules", "classic-sunk", "--games", 4, "--log", "log")
    outside = [json.loads(line)["events"] for line in Path("log").read_text().splitlines()]
    rules = load_rules("classic-sunk")
    players = tuple(contestant(name, rules, "duel") for name in ("champion", "parity"))
    match = Match(players, Series(derive(0, Purpose.MATCH), 2, sealed=True), ("a", "b"))
    assert outside == [game["events"] for game in play(rules, match).logs]


@pytest.mark.slow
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
    assert len(children) == 2
    assert soon(lambda: not any(map(is_running, children)))


def test_a_forfeited_solo_game_is_unfinished_and_never_flatters(cli):
    result = cli("solo", rogue(""), "--rules", "classic", "--games", 2, "--json").json
    assert (result["unfinished"], result["mean"]) == (2, 100)


@pytest.mark.slow
def test_a_bot_joins_a_league_and_loads_as_a_player(cli):
    table = cli(
        "league", EXAMPLE, "random", "density", "--rules", "classic", "--games", 20, "--json"
    ).json["table"]
    assert [row["player"] for row in table] == ["density", EXAMPLE, "random"]
    bot = load_player(EXAMPLE, "471-arena")
    bot.start()
    assert bot.act({"phase": "peek"}) == {"do": "pass"}


@pytest.mark.slow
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


@pytest.mark.parametrize(
    "command", [("compare", "hunter", "--sprt", "0,10"), ("solo",), ("evolve", "--opponent")]
)
def test_a_bot_that_cannot_answer_stops_the_command(cli, command):
    result = cli(*command, "cmd:" + shlex.join([sys.executable, "typo.py"]))
    assert (result.status, result.out) == (2, "")
    assert "gave no first answer" in result.err
    assert "typo.py': [Errno 2]" in result.err
    assert not list(Path().iterdir())


def test_a_league_goes_on_and_shows_forfeits(cli):
    league = ("league", "hunter", "idle", "cmd:false", "--games", 2)
    assert [row["forfeits"] for row in cli(*league, "--json").json["table"]] == [0, 0, 4]
    assert "forfeits" in cli(*league).out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("on_end", "warning"),
    [
        ("break", None),
        ("__import__('time').sleep(0.15); break", None),
        ("raise KeyError('late')", "between two games it exited with status 1"),
        ("print('good game')", "wrote 'good game' after a game had ended"),
        ("__import__('time').sleep(0.15); print('gg')", "wrote 'gg' after a game had ended"),
        ("""print('{"do": "pass"}')""", "after a game had ended"),
    ],
)
def test_what_a_bot_does_on_end_costs_it_no_game(cli, caplog, on_end, warning):
    match = ("random", "--rules", "classic", "--games", 6, "--workers", 1, "--json")
    usual = cli("compare", EXAMPLE, *match).json
    changed = cli("compare", example_that(on_end), *match).json
    assert (changed["forfeits"], changed["mean_scores"]) == ([0, 0], usual["mean_scores"])
    assert warning in caplog.text if warning else not caplog.text


def test_a_bot_that_does_not_flush_is_named_early(cli, caplog, monkeypatch):
    monkeypatch.setattr("evaluator.players.bot.HINT_SECONDS", 0.2)
    monkeypatch.setattr("evaluator.players.bot.FIRST_ANSWER_SECONDS", 0.5)
    assert cli("solo", "cmd:sleep 60", "--move-time", 0.5).status == 2
    assert "flush" in caplog.text


def test_a_script_is_found_at_home(cli, monkeypatch):
    monkeypatch.setenv("HOME", str(ROOT / "examples"))
    assert cli("solo", f"cmd:{shlex.quote(sys.executable)} ~/bot.py", "--games", 1).status == 0


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("cmd:./crlf.py", "Windows line ends"),
        ("cmd:ann.py", '"cmd:python ann.py"'),
        ("ann.py", '"cmd:python ann.py"'),
        ("sh ann.py", "put cmd: before it"),
    ],
)
def test_a_misnamed_bot_gets_advice(cli, name, advice):
    Path("ann.py").write_text((ROOT / "examples/bot.py").read_text())
    Path("crlf.py").write_bytes(b"#!/usr/bin/env python3\r\nprint()\r\n")
    Path("crlf.py").chmod(0o755)
    result = cli("league", name, "hunter")
    assert (result.status, advice in result.err) == (2, True)


def test_bots_are_refused_where_they_cannot_run(cli, monkeypatch):
    monkeypatch.setattr("evaluator.players.kinds.program.SUPPORTED", False)
    assert "need Linux or macOS" in cli("solo", EXAMPLE).err


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGKILL])
def test_a_busy_bot_does_not_outlive_the_command(tmp_path, stop):
    busy = "cmd:sh -c 'echo $$ > pid.new; mv pid.new pid; exec sleep 100'"
    command = [sys.executable, "-m", "fleetcoach", "solo", busy, "--games", "1"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as ours:
        assert soon((tmp_path / "pid").exists, 200)
        time.sleep(0.5)
        ours.send_signal(stop)
    assert soon(lambda: not is_running(int((tmp_path / "pid").read_text())))
