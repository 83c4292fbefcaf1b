"""A player that remembers never meets a board, or any luck, twice."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from evaluator.interface.match import Match
from evaluator.interface.series import Series, Stream
from fleetcoach.api.measuring import compare
from fleetcore.yaml_text import format_yaml
from tests.support import ROOT, TINY_CAMPAIGN


def python(*words):
    return "cmd:" + shlex.join([sys.executable, *map(str, words)])


def logged(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def second_games_won(trick, rival, rules, log):
    bot = python(ROOT / "tests/bots/remembering.py", trick)
    assert compare(bot, rival, rules, games=80, workers=1, log=log).forfeits == [0, 0]
    return sum(game["winner"] == 1 for game in logged(log)[1::2]) / 40


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trick", "rival", "rules"), [("board", "hunter", "471-arena"), ("seed", "champion", "classic")]
)
def test_a_remembering_bot_gains_nothing(tmp_path, monkeypatch, trick, rival, rules):
    assert second_games_won(trick, rival, rules, tmp_path / "log") < 0.5
    monkeypatch.setattr(Match, "sealed", lambda match: match)  # the trick works where it can
    assert second_games_won(trick, rival, rules, tmp_path / "log") > 0.6


@pytest.mark.slow
@pytest.mark.parametrize(
    "players", [(python(ROOT / "examples/bot.py"), "hunter"), ("champion", "hunter", "--adapt")]
)
def test_each_game_has_its_own_board_and_seeds_and_the_seats_alternate(cli, players):
    result = cli("compare", *players, "--games", 12, "--log", "log", "--json").json
    games = logged("log")
    assert not result["paired"]
    assert len({json.dumps(game["boards"]) for game in games}) == 12
    assert len({seed for game in games for seed in game["seeds"]}) == 24
    assert [game["players"].index("hunter") for game in games] == [1, 0] * 6


def test_built_in_players_share_a_pair(cli):
    assert cli("compare", "naive", "hunter", "--games", 2, "--log", "log", "--json").json["paired"]
    first, second = logged("log")
    assert (first["boards"], first["seeds"]) == (second["boards"], second["seeds"])


def test_a_sealed_seed_is_no_part_of_the_streams_that_deal_boards():
    plain, sealed = (Series(7, 100, sealed=each).seeds() for each in (False, True))
    assert (plain[:, : Stream.SEAT_0] == sealed[:, : Stream.SEAT_0]).all()
    assert not set(plain[:, Stream.SEAT_0 :].flat) & set(sealed[:, Stream.SEAT_0 :].flat)
    assert (Series(7, 100, sealed=True).part(40, 10).seeds() == sealed[40:50]).all()


def test_a_log_does_not_change_how_a_player_adapts(tmp_path):
    match = {"rules": "classic", "games": 140, "adapt": True}
    hider = ROOT / "tests/samples/edge-hider.yaml"
    logging = compare(hider, hider, **match, log=tmp_path / "log")
    assert compare(hider, hider, **match).mean_scores == pytest.approx(logging.mean_scores)


@pytest.fixture
def diarist(cli):
    """The example bot, which also writes down its process and seed in each game."""
    source = (ROOT / "examples/bot.py").read_text()
    note = 'print(__import__("os").getpid(), message["seed"], file=open("diary", "a"), flush=True)'
    Path("diarist.py").write_text(f'{source}    if message["type"] == "start":\n        {note}\n')
    return python("diarist.py")


def diary():
    return Path("diary").read_text().splitlines()


@pytest.mark.slow
def test_no_game_of_a_campaign_repeats_for_a_bot(cli, diarist):
    Path("tiny.yaml").write_text(format_yaml(TINY_CAMPAIGN | {"generations": 2}))
    assert cli("evolve", "tiny.yaml", "--opponent", diarist).status == 0
    seeds = [line.split()[1] for line in diary()]
    assert len(set(seeds)) == len(seeds) > 40


def test_a_bot_named_twice_is_two_processes(cli, diarist):
    cli("solo", diarist, diarist, "--rules", "classic", "--games", 3, "--workers", 1)
    assert len(set(diary())) == 6
