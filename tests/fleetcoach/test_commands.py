import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.games import logged_games
from evaluator.interface.loading import load_rules
from fleetcore.yaml_text import format_yaml
from fleetgames.battleship.games import new_referee
from tests.support import ROOT, SAMPLES, TINY_CAMPAIGN, started


def test_evolve_writes_a_new_folder_each_time(cli):
    Path("tiny.yaml").write_text(format_yaml(TINY_CAMPAIGN))
    first, second = (cli("evolve", "tiny.yaml", "--json", "--set", "GA.elite=1") for _ in range(2))
    assert (first.json["out"], second.json["out"]) == ("populations/tiny", "populations/tiny-2")
    assert first.json["generations"] == first.err.count(" against hunter ") == 4
    assert "elite: 1" in Path("populations/tiny/config.yaml").read_text()
    assert Path("populations/tiny/history.csv").read_text().startswith("generation,")
    assert cli("compare", "populations/tiny", "populations/tiny@3", "--games", 2).status == 0


def test_a_player_against_itself_is_exactly_level(cli):
    result = cli("compare", "circle", "circle", "--games", 99, "--json").json
    assert (result["games"], result["pairs"], result["elo"], result["los"]) == (
        100,
        [0, 0, 50, 0, 0],
        0,
        0.5,
    )
    assert result["elo_low"] == pytest.approx(-result["elo_high"])


def test_a_sweep_has_a_lower_bound_and_no_infinities(cli):
    result = cli("compare", "hunter", "idle", "--games", 100, "--json").json
    assert (result["wins"], result["elo"], result["elo_high"]) == (100, None, None)
    assert "+562 to +inf" in cli("compare", "hunter", "idle", "--games", 100).out


def test_the_log_adds_up_to_the_result(cli):
    result = cli("compare", "circle", "hunter", "--games", 120, "--log", "a.jsonl", "--json").json
    games = [json.loads(line) for line in Path("a.jsonl").read_text().splitlines()]
    seats = [game["players"].index("circle") for game in games]
    assert seats == [0, 1] * 60
    assert [game["boards"] for game in games[::2]] == [game["boards"] for game in games[1::2]]
    assert result["wins"] == sum(g["winner"] == seat for g, seat in zip(games, seats, strict=True))
    mine = sum(game["scores"][seat] for game, seat in zip(games, seats, strict=True))
    assert result["mean_scores"][0] == pytest.approx(mine / 120)
    assert (
        cli("compare", "circle", "hunter", "--games", 120, "--json").json["pairs"]
        == result["pairs"]
    )


def test_solo_plays_given_boards_once_in_order(cli):
    boards = [game["boards"][0] for game in logged_games(load_rules("471-arena"), ["naive"], 3)]
    Path("boards.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, boards)))
    assert (
        cli("solo", "hunter", "--boards", "boards.jsonl", "--log", "log", "--json").json["games"]
        == 3
    )
    assert [
        json.loads(line)["boards"][0] for line in Path("log").read_text().splitlines()
    ] == boards
    refused = cli("solo", "hunter", "--boards", "boards.jsonl", "--log", "boards.jsonl")
    assert (refused.status, "is not a log" in refused.err) == (2, True)


def test_unfinished_solo_games_are_counted(cli):
    Path("short.yaml").write_text("max_actions: 5")
    result = cli("solo", "naive", "--rules", "short.yaml", "--games", 1, "--json").json
    assert (result["unfinished"], result["stdev"]) == (1, None)


def test_the_bot_answers_each_act_over_several_games(cli, monkeypatch):
    messages, expected = [], []
    for preset, players in (("471-arena", ["champion", "hunter"]), ("471-course", ["champion"])):
        rules, game = load_rules(preset), logged_games(load_rules(preset), players, 1)[0]
        twin, wire = (
            started(rules, "champion", game["mode"], seed=3),
            new_referee(rules, "duel").wire,
        )
        messages.append(
            {"type": "start", "rules": game["rules"], "mode": game["mode"], "seat": 0, "seed": 3}
        )
        for step, event in enumerate(game["events"][:30]):
            request = {"phase": ("peek", "shoot", "block")[step % 3] if players[1:] else "any"}
            if event["seat"] == 0:
                messages.append({"type": "act", **request})
                expected.append(twin.act(request))
            told = event if event["seat"] == 0 else wire.for_opponent(event)
            messages.append({"type": "event", **told})
            twin.observe(told)
        messages.append({"type": "end", "winner": None})
    lines = "\n".join(map(json.dumps, messages)).encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert [json.loads(line) for line in cli("bot", "champion").out.splitlines()] == expected


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ('{"type": "act", "phase": "peek"}', "Send `start` first"),
        ("peek", "line 1: not valid JSON"),
        (
            '{"type": "start", "rules": {}}\n'
            '{"type": "event", "seat": 0, "do": "shoot", "cell": [10, 0]}',
            "line 2: a cell",
        ),
    ],
)
def test_the_bot_refuses_bad_messages(cli, monkeypatch, lines, complaint):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    result = cli("bot", "hunter")
    assert (result.status, complaint in result.err) == (2, True)


def test_list_names_everything(cli):
    out = cli("list").out
    assert all(name in out for name in ("471-course", "quick", "hunter", "ship_chance"))
    assert list(cli("list", "players", "--json").json) == ["players"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("evolve --set populaton=8", "unknown key 'populaton'. Did you mean 'population'?"),
        ("evolve --set ga.elit=1", "ga: unknown key 'elit'. Did you mean 'elite'?"),
        ("evolve --set population=many", "population: expected a whole number, found 'many'"),
        ("evolve --set population=1", "population: expected at least 2"),
        ("evolve --set ga.mutation_rate=no", "expected a number"),
        ("evolve --set method=gaa", "Did you mean 'ga'?"),
        ("evolve --set rules.rows=33", "rows: expected at most 32"),
        ("evolve --set rules.rows=4 --set rules.columns=4", "cannot fit"),
        ("evolve --set features.mine=tunr>1", "unknown measure 'tunr'. Did you mean 'turn'?"),
        ("evolve --set opponents.fixed=huntr", "Did you mean 'hunter'?"),
        ("evolve --set seed", "KEY=VALUE"),
        ("evolve --workers 0", "workers must be"),
        ("evolve quik", "Did you mean 'quick'?"),
        ("evolve --resume", "needs --out"),
        ("evolve --resume --out nowhere", "holds no campaign"),
        ("compare hunter missing.yaml", "no player, file or folder called 'missing.yaml'"),
        ("compare hunter naive --rules 471-arna", "Did you mean '471-arena'?"),
        ("compare hunter naive --games 0", "games must be"),
        ("compare hunter naive --seed -1", "seed must be"),
        ("compare hunter .", "not a campaign folder"),
        (f"compare 471-arena-duel {SAMPLES}/champion-1.yaml", "different rules"),
        ("compare 471-arena-duel density --rules classic", "is a champion of battleship471"),
        ("solo density", "density does not play battleship471"),
        ("export density --out bot.py", "Only a champion"),
        ("compare hunter naive --sprt 10,0", "LOW below HIGH"),
        ("compare hunter naive --sprt 10", "LOW,HIGH"),
        ("league hunter hunter", "2 to 64 different players"),
        ("evolve --set population=99999", "at most 2000"),
        ("evolve --set method=cma --set feature_search.rate=1", "only with `method: es`"),
        ("solo idle", "idle does not play battleship471 in solo mode"),
        ("solo hunter --boards none.jsonl", "none.jsonl: there is no such file"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(cli, arguments, complaint):
    result = cli(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert complaint in result.err
    assert not list(Path().iterdir())


def test_a_missing_generation_names_those_there_are(cli, tiny_campaign):
    assert "it has 0 to 3" in cli("solo", f"{tiny_campaign}@4").err


@pytest.mark.slow
def test_the_wheel_evolves_in_an_empty_folder(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path / "site", ROOT], check=True)
    data = tmp_path / "site/fleetcore/data"
    assert {path.name for path in (data / "populations").iterdir()} == {
        "champions",
        "networks",
    }
    (tmp_path / "empty").mkdir()
    small = ["--set", "generations=1", "--set", "population=2", "--set", "start_from=champion"]
    code = "import fleetgames, fleetcoach.cli; print(fleetgames.__file__); fleetcoach.cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "evolve", *small],
        cwd=tmp_path / "empty",
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert (tmp_path / "empty/populations/quick/champion.yaml").exists()


def test_users_objects_are_finalised_when_the_command_ends(tmp_path):
    code = """
from fleetcoach.cli import main

class Bot:
    def __init__(self):
        self.log, self.itself = open("log", "w"), self
        self.log.write("kept")

    def __del__(self):
        self.log.close()

bot = Bot()
main(["--version"])
"""
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "log").read_text() == "kept"
