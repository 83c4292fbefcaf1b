"""A class's tournament: `league --bots --out`, `check`, `starter` and `replay`."""

import csv
import json
import re
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fleetcoach
from benchmarks.games import logged_games
from evaluator.interface.registry import GAMES
from evolver.league.archive import Archive
from tests.support import ROOT, SAMPLES, rules_of

STARTER = (ROOT / "examples/bot.py").read_text()
ON_ACT = """import json, sys, time
for line in sys.stdin:
    if json.loads(line)["type"] == "act":
        {}
"""
PASSER = ON_ACT.format("""print('{"do": "pass"}', flush=True)""")
BROKEN = {
    "crash.py": ("raise KeyError('oops')", "saying \"KeyError: 'oops'\""),
    "hang.py": (ON_ACT.format("time.sleep(60)"), "withdrawn, out of time in 3 games in a row"),
    "flood.py": ("while True: print('x' * 999, end='')", "it flooded its output"),
    "cheat.py": (ON_ACT.format("""print('{"do": "win"}', flush=True)"""), "do cannot be 'win'"),
    "torn.yaml": ("format: 1", "looks cut off"),
}
TINY = ("--rules", "tiny.yaml", "--games", 2, "--json")


@pytest.fixture
def enter(cli):
    Path("tiny.yaml").write_text("{rows: 5, columns: 5, fleet: [3, 2], max_turns: 12}")
    Path("bots").mkdir()
    return lambda name, source=STARTER: Path("bots", name).write_text(source)


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def games_in(folder):
    return Path(folder, "games.jsonl").read_text().splitlines()


@pytest.mark.slow
def test_each_failure_costs_only_its_own_games_and_is_explained(cli, enter, visit, monkeypatch):
    monkeypatch.setattr("evolver.league.playing.LEAST_FIRST_SECONDS", 3)
    for name in ("=1+1.py", "<script>$x.py", "Zoë.PY"):
        enter(name)
    enter("lazy.py", PASSER)
    enter("notes.txt", "not a bot")
    for name, (source, _) in BROKEN.items():
        enter(name, source)
    result = cli("league", "base=hunter", "--bots", "bots", "--out", "out", "--move-time", 1, *TINY)
    table = {row["player"]: row for row in result.json["table"]}
    broken = {Path(name).stem for name in BROKEN}
    assert set(table) == {"=1+1", "<script>$x", "Zoë", "lazy", "base", *broken}
    assert (
        {name for name, row in table.items() if row["forfeits"]} == broken == set(list(table)[5:])
    )
    assert all(r["wins"] + r["draws"] + r["losses"] == r["games"] == 18 for r in table.values())
    assert len(games_in("out")) == 45 * 2
    assert "'=1+1" in [row["player"] for row in rows_of("out/standings.csv")]
    page = visit(Path("out/index.html"))
    remarks = page.inner_text(".remarks")
    assert [why for _, why in BROKEN.values() if why not in remarks] == []
    assert "It passes in 100%" in remarks
    assert str(result.json["seed"]) not in page.content()
    assert "<script>$x" in page.inner_text(".standings")
    page.locator(".cross tr[data-player='crash'] td[class]").first.click()
    page.click("#last", force=True)
    assert page.inner_text("#ending").startswith("crash forfeits: it exited")
    shown = json.loads(games_in("out")[int(page.inner_text("#line"))])
    assert shown["players"] == page.evaluate("game.players")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_bot_that_is_slow_but_never_late_runs_out_of_game_time(cli, enter):
    enter(
        "slow.py",
        STARTER.replace("        print(", "        __import__('time').sleep(0.05)\n        print("),
    )
    errors = cli("league", "hunter", "--bots", "bots", "--game-time", 0.1, *TINY).json["errors"]
    assert [(e["player"], e["reason"]) for e in errors] == [
        ("slow", "it used more than its 0.1 s for one game.")
    ]


@pytest.mark.slow
def test_a_stopped_tournament_resumes_and_a_late_entry_plays_only_its_own(cli, enter, monkeypatch):
    for name in ("b.py", "c.py"):
        enter(name)
    league, keep, kept = ("league", "hunter", "--bots", "bots", *TINY, "--out"), Archive.keep, []

    def stopping(archive, key, pairing):
        kept.append(sorted(side.name for side in pairing.sides))
        if len(kept) == 2:
            raise KeyboardInterrupt
        keep(archive, key, pairing)

    monkeypatch.setattr(Archive, "keep", stopping)
    assert cli(*league, "parts", "--workers", 1).status == 130
    seed = cli(*league, "parts").json["seed"]
    assert len(kept) == 2 + 2
    enter("a.py")
    cli(*league, "parts")
    assert sorted(kept[4:]) == [["a", "b"], ["a", "c"], ["a", "hunter"]]
    enter("c.py", PASSER)
    parts = cli(*league, "parts").json
    assert sorted(kept[7:]) == [["a", "c"], ["b", "c"], ["c", "hunter"]]
    whole = cli(*league, "whole", "--seed", seed, "--workers", 3).json
    assert games_in("parts") == games_in("whole")
    assert [row["elo"] for row in parts["table"]] == [row["elo"] for row in whole["table"]]
    assert cli(*league, "fresh").json["seed"] != seed
    assert f"has seed {seed}, not 1" in cli(*league, "parts", "--seed", 1).err


@pytest.mark.slow
def test_divisions_are_combined_and_practice_boards_are_never_played(cli, visit):
    divisions = ("--generator", "coastal", "--generator", "convoy", "--games", 4, "--json")
    result = cli(
        "league", "hunter", "circle", "idle", *divisions, "--out", "out", "--log", "log"
    ).json
    assert [each["name"] for each in result["divisions"]] == ["uniform", "coastal", "convoy"]
    assert {row["games"] for row in result["table"]} == {3 * 2 * 4}
    assert "convoy elo" in rows_of("out/standings.csv")[0]
    assert Path("log").read_text().splitlines() == games_in("out")
    practice = Path("out/practice-coastal.jsonl").read_text().splitlines()
    played = [json.dumps(json.loads(line)["boards"][0]) for line in games_in("out")]
    assert (len(practice), set(practice) & set(played)) == (500, set())
    page = visit(Path("out/index.html"))
    page.click("#divisions button:has-text('convoy')")
    assert page.inner_text(".division:visible h2") == "Standings: convoy"
    assert page.evaluate("game.division") == "convoy"
    alone = cli("league", "hunter", "idle", *divisions[2:]).json["divisions"]
    assert [each["name"] for each in alone] == ["convoy"]


def test_a_tournament_of_format_1_takes_a_late_entry(cli, caplog):
    shutil.copytree(SAMPLES / "tournament-1", "out")
    caplog.set_level("INFO", "fleetcoach")
    table = cli("league", "hunter", "idle", "circle", "--out", "out", "--json").json["table"]
    assert "1 of 3 pairings have been played already" in caplog.text
    assert {row["games"] for row in table} == {4}


@pytest.mark.slow
def test_an_entrant_starts_from_the_starter_and_checks_it(cli, enter):
    assert cli("starter", "bots/ann.py").status == 0
    assert "exists already" in cli("starter", "bots/ann.py").err
    assert cli("check", "bots/ann.py", *TINY).json["sound"]
    enter("bob.py", "print('hello', flush=True)\n" + STARTER)
    result = cli("check", "bots/bob.py", *TINY[:-1])
    assert (result.status, "its answer is not JSON: 'hello'" in result.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_replay_marks_where_the_champion_differs_and_only_there(cli, visit, game):
    rules = rules_of(game.replace("battleship471", "471-arena"), 8, 6, [3, 2])
    rival = "aggressive" if game == "battleship471" else "random"
    Path("log").write_text(json.dumps(logged_games(rules, ("champion", rival), 1)[0]))
    page = visit(Path(cli("replay", "log").out.strip()))
    assert page.locator("#marks button").count() == 0
    page.click("#seats button >> nth=1")
    page.click("#marks button >> nth=0")
    assert "champion would: " in page.inner_text("#candidates")
    assert page.locator("#board .target").count() == 2
    page.evaluate("game.steps.forEach((_, index) => show(index))")
    assert "wins" in page.inner_text("#ending")


@pytest.mark.slow
def test_a_game_that_was_forfeited_at_once_can_be_replayed(cli, visit):
    cli("league", "cmd:false", "density", "--rules", "classic", "--games", 2, "--log", "log")
    for game in (0, 1):
        page = visit(fleetcoach.replay("log", game))
        assert "cmd:false forfeits" in page.inner_text("h2")


@pytest.mark.parametrize("preset", ["471-arena", "classic-sunk", "seawars"])
def test_a_line_of_a_log_is_plain_json(cli, preset):
    cli("league", '"events"_0=champion', "simple", "--rules", preset, "--games", 2, "--log", "log")
    for line in Path("log").read_text().splitlines():
        assert json.dumps(json.loads(line)) == line


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("league hunter --bots nowhere", "not a folder of bots"),
        ("league ann=hunter --bots bots", "two entries are called 'ann'"),
        ("league --bots bots", "2 to 64 different players, not 1"),
        ("league hunter idle --out bots", "is not empty"),
        ("league hunter idle --out out --game-time 0", "game_time: expected more than 0"),
        ("league hunter idle --generator convoy --generator convoy", "two divisions"),
        ("replay tiny.yaml", "JSON"),
        ("check nobody.py", "no player, file or folder"),
    ],
)
def test_bad_input_is_explained(cli, enter, arguments, complaint):
    enter("ann.py")
    result = cli(*arguments.split())
    assert (result.status, complaint in result.err) == (2, True), result.err


def kept_by(cli, caplog, *arguments):
    """How many pairings a run of the tournament takes from the earlier runs."""
    caplog.clear()
    caplog.set_level("INFO", "fleetcoach")
    assert cli("league", *arguments, *TINY, "--out", "out").status == 0
    return int(next((r.args[0] for r in caplog.records if "played already" in r.msg), 0))


WRAPPER = f'#!/bin/sh\nexec {sys.executable} "$PWD/bots/in.py"\n'
MIXTURE = (SAMPLES / "release-2/campaigns/mixture/champion.yaml").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "files"),
    [
        ("cmd:./mybot", {"mybot": f"#!{sys.executable}\n{STARTER}"}),
        ("cmd:./wrapper", {"wrapper": WRAPPER, "bots/in.py": STARTER}),
        (f"cmd:{sys.executable} main.py", {"main.py": "import brain\n", "brain.py": STARTER}),
        ("mixed.yaml", {"mixed.yaml": MIXTURE}),
    ],
    ids=["executable", "wrapper", "import", "mixture"],
)
def test_results_are_kept_only_while_an_entry_is_unchanged(cli, enter, caplog, player, files):
    for name, text in files.items():
        Path(name).write_text(text)
        Path(name).chmod(0o755)
    entries = ("hunter", "idle", f"mine={player}")
    assert [kept_by(cli, caplog, *entries) for _ in range(2)] == [0, 3]
    Path(name).write_text(
        text.replace("share: 0", "share: 1", 1) if text == MIXTURE else text + "#"
    )
    assert kept_by(cli, caplog, *entries) == 1
    assert kept_by(cli, caplog, *entries, "--replay", "idle") == 1


def test_an_entry_whose_code_cannot_be_seen_always_plays_again(cli, enter, caplog):
    assert [kept_by(cli, caplog, "hunter", "idle", "cmd:false") for _ in range(2)] == [0, 1]


def test_a_late_entry_plays_in_every_division(cli):
    Path("secret.yaml").write_text("constraints: [{ship: all, edge: true}]")
    cli("league", "hunter", "idle", "--generator", "secret.yaml", "--games", 2, "--out", "out")
    Path("secret.yaml").unlink()
    result = cli("league", "hunter", "idle", "circle", "--out", "out", "--json").json
    assert [each["name"] for each in result["divisions"]] == ["uniform", "secret"]
    assert {row["games"] for row in result["table"]} == {8}


def test_an_older_tournament_keeps_its_divisions_too(cli):
    shutil.copytree(SAMPLES / "release-2/tournament", "out")
    result = cli("league", "hunter", "idle", "--out", "out", "--json").json
    assert [each["name"] for each in result["divisions"]] == ["uniform", "coastal"]


@pytest.mark.slow
def test_an_entry_cannot_hide_a_module_from_the_others(cli, enter):
    for name in ("random.py", "json.py", "__brain.py"):
        enter(name)
    enter("ann.py", "import __brain")
    enter("bob", f"#!{sys.executable}\n{STARTER}")
    Path("bots/bob").chmod(0o755)
    result = cli("league", "--bots", "bots", *TINY).json
    assert (len(result["table"]), result["errors"]) == (4, [])


USES_A_HELPER = """import helper
class Player:
    start = observe = lambda *_: None
    act = lambda *_: helper.ACTION
"""


@pytest.mark.slow
def test_python_players_in_different_folders_keep_their_own_helpers(tmp_path):
    players = []
    for name in ("ann", "bob"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "helper.py").write_text(f"ACTION = {{'do': '{name}'}}")
        (tmp_path / name / "player.py").write_text(USES_A_HELPER)
        players.append(fleetcoach.load_player(f"py:{tmp_path / name}/player.py:Player", "classic"))
        players[-1].start()
    assert [each.act({})["do"] for each in players] == ["ann", "bob"]


@pytest.mark.slow
def test_a_dead_heat_shares_its_place(cli, enter, visit):
    for name in ("ann.py", "bob.py"):
        enter(name, PASSER)
    assert cli("league", "--bots", "bots", "--out", "out", *TINY[:-1]).out.count("1=") == 2
    assert [row["place"] for row in rows_of("out/standings.csv")] == ["1", "1"]
    assert "joint first" in visit(Path("out/index.html")).inner_text(".figures").lower()


class Repeater:
    """Forfeits every other game, by shooting twice at a cell that changes from game to game."""

    games = 0

    def start(self, rules, mode, seat, seed):
        self.games += 1
        self.player = fleetcoach.load_player("density", rules)
        self.player.start(rules, mode, seat, seed)

    def observe(self, event):
        self.player.observe(event)

    def act(self, request):
        stuck = request["phase"] == "shoot" and self.games % 2 == 0
        return {"do": "shoot", "cell": [0, self.games // 2]} if stuck else self.player.act(request)


def test_every_forfeit_is_traceable_and_left_out_of_the_mean(cli):
    result = fleetcoach.league({"r": Repeater, "d": "density"}, "classic", games=16, out="out")
    games = list(map(json.loads, games_in("out")))
    assert len(result.errors) == 8
    for error in result.errors:
        assert games[error.first_game]["forfeit"]["reason"] == error.reason
        assert f"[0, {(error.first_game + 1) // 2}]" in error.reason
    shots = [g["scores"][g["players"].index("r")] for g in games if "forfeit" not in g]
    assert {row.player: row.mean_score for row in result.table}["r"] == sum(shots) / 8
    assert min(fleetcoach.compare(Repeater, "density", "classic", games=16).mean_scores) > 25


def test_a_crash_names_its_line(cli, enter):
    enter("crash.py", "import sys\n\nraise KeyError('oops')")
    (error,) = cli("league", "hunter", "--bots", "bots", *TINY).json["errors"]
    assert error["reason"].endswith("(crash.py, line 3).")


def test_bots_are_refused_where_programs_cannot_run(cli, enter, monkeypatch):
    enter("ann.py")
    monkeypatch.setattr("evaluator.players.kinds.program.SUPPORTED", False)
    result = cli("league", "hunter", "--bots", "bots", *TINY)
    assert (result.status, "need Linux or macOS" in result.err) == (2, True)


@pytest.mark.parametrize("bot", ["while True: pass", "raise SystemExit"])
def test_the_container_recipe_ends_with_its_input_or_its_bot(tmp_path, bot):
    """The recipe's command is run without the container, in a process group of its own."""
    inner = re.search(r"sh -c '(.*)'", (ROOT / "docs/tournament.md").read_text())[1]
    (tmp_path / "bot.py").write_text(bot)
    inner = inner.replace("python /bot.py", f"{sys.executable} {tmp_path}/bot.py")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["sh", "-c", inner], **pipes, start_new_session=True) as container:
        if "while" in bot:
            container.stdin.close()
        assert select.select([container.stdout], [], [], 20)[0]
        assert container.stdout.read() == b""
