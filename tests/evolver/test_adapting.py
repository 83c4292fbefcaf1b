"""Players that adapt, in every kind of series."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.games import contestant
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.champion import load_champion
from evaluator.players.roster import load_named_champion
from evolver.arena.arena import Arena
from evolver.coach.random_opponents import random_opponents
from evolver.coach.storage.folder import Folder
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from fleetgames.battleship.playing.knowledge import belief_of
from tests.support import ROOT

RULES = load_rules("classic")
MEMORY_CAMPAIGN = {
    "rules": "classic",
    "features": ["classic-duel", "classic-memory"],
    "start_from": "classic-duel",
    "adapt": True,
    "memory_only": True,
    "generations": 6,
    "population": 4,
    "games": {"match": 6, "fitness": 12, "strength": 6},
    "opponents": {"strangers": 2},
    "exploiters": {"features": "classic-teacher"},
}


def test_the_flag_and_the_name_mean_the_same():
    flagged = compare("champion", "simple", "classic", games=100, adapt=True)
    named = compare("Champion+Adapt", "simple", "classic", games=100)
    assert (flagged.pairs, flagged.mean_scores) == (named.pairs, named.mean_scores)
    assert named.players[0] == "champion+adapt"
    assert named.score > 0.7


def test_either_seat_can_adapt_and_so_can_a_league(cli):
    assert compare("simple", "champion+adapt", "classic", games=100).score < 0.3
    players = ("champion", "simple", "champion+adapt")
    table = cli("league", *players, "--rules", "classic", "--json").json["table"]
    assert table[0]["player"] == "champion+adapt"


@pytest.mark.slow
def test_a_sweep_and_a_report_play_matches_of_the_campaigns_length(cli, monkeypatch):
    play, lengths = Arena.play, set()

    def watched(arena, matches):
        lengths.update(arena.match_positions for each in matches if each.adapts)
        return play(arena, matches)

    monkeypatch.setattr(Arena, "play", watched)
    monkeypatch.setattr("fleetcoach.report.trials.Trials.attack", lambda *_: None)
    Path("memory.yaml").write_text(json.dumps(MEMORY_CAMPAIGN))
    sweep = ("sweep", "memory.yaml", "--vary", "generations=1", "--seeds", 1, "--games", 12)
    (row,) = cli(*sweep, "--out", "sweep", "--json").json["table"]
    assert cli("report", row["runs"][0]).status == 0
    assert lengths == {3}


def test_a_series_is_cut_into_whole_matches_whatever_the_workers():
    players = tuple(contestant(name, RULES, "duel") for name in ("champion+adapt", "learner"))
    with Arena(RULES, "duel", 3, match_games=10) as arena:
        (whole,) = arena.play([Match(players, Series(1, 15))])
        last = arena.play_on(Match(players, Series(1, 5, 10)))
    assert whole.results["scores"][10:].tolist() == last.results["scores"].tolist()


def test_the_471_champion_learns_a_generator():
    match = compare("471-arena-raider+adapt", "471-arena-raider", games=800, generator="coastal")
    assert match.score_low > 0.55


@pytest.mark.slow
def test_a_bot_meets_an_adapting_player_in_one_process(cli):
    source = (ROOT / "examples/bot.py").read_text()
    Path("bot.py").write_text(f'print("began", file=open("diary", "a"), flush=True)\n{source}')
    bot = "cmd:" + shlex.join([sys.executable, "bot.py"])
    Path("tiny.yaml").write_text("{rows: 3, columns: 3, fleet: [2], max_turns: 2}")
    options = ("--rules", "tiny.yaml", "--games", 500, "--workers", 4, "--log", "log")
    assert cli("compare", "champion+adapt", bot, *options).status == 0
    assert Path("diary").read_text() == "began\n"


@pytest.mark.slow
def test_the_bot_command_saves_its_memory_and_goes_on_from_it(tmp_path):
    kept, start = tmp_path / "kept.yaml", {"type": "start", "rules": "classic"}
    game = "".join(json.dumps(each) + "\n" for each in (start, {"type": "end", "winner": 0}))
    for player in ("champion+adapt", kept):
        command = [sys.executable, "-m", "fleetcoach", "bot", player, "--remember", kept]
        subprocess.run(command, input=game * 2, text=True, check=True)
    assert belief_of(load_champion(kept).player).memory.games == 4


@pytest.mark.slow
def test_a_memory_campaign_changes_nothing_else_and_resumes_exactly(tmp_path):
    evolve(MEMORY_CAMPAIGN, tmp_path / "whole", workers=1)
    evolve(MEMORY_CAMPAIGN | {"generations": 2}, tmp_path / "broken", workers=3)
    evolve(out=tmp_path / "broken", overrides={"generations": 6}, resume=True)
    whole, broken = (Folder(tmp_path / name).load() for name in ("whole", "broken"))
    assert (whole.upcoming.population, whole.hall) == (broken.upcoming.population, broken.hall)
    safe = load_named_champion("classic-duel").player.by_gene()
    for player in (whole.champion, *whole.players):
        assert player.adapts
        assert player.tables[0].by_gene().items() > safe.items()
    assert (
        whole.upcoming.population[-1].vector[whole.champion.tables[0].feature_set.of_memory].any()
    )
    assert any("habit_games" in member.player.tables[0].parameter_values() for member in whole.hall)
    drawn = random_opponents(whole.campaign, whole.champion, 4, 1)
    assert [each.adapts for each in drawn] == [True, False] * 2
    assert len({each.tables[0].genes for each in drawn}) == 4


@pytest.mark.slow
def test_an_adapting_player_is_attacked_over_matches_by_a_teacher_too(cli):
    options = ("--rules", "classic", "--effort", 3000, "--match", 20, "--out", "attack", "--json")
    result = cli("exploit", "champion+adapt", *options).json
    scores = {row["name"]: row["score"] for row in result["attacks"]}
    assert "teacher of a habit" in scores
    assert scores["worst board, with a learned prior"] < 0.3


def test_the_shipped_memory_is_what_its_campaign_made():
    rules = load_rules("classic-sunk")
    made, played = (contestant(n, rules, "duel") for n in ("classic-sunk-memory", "champion+adapt"))
    assert made.tables[0].by_gene() == played.tables[0].by_gene()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("solo density+adapt --rules classic", "only a champion can learn"),
        ("solo champoin+adapt", "Did you mean 'champion'"),
        ("solo champion --rules classic --remember m", "Add +adapt"),
        ("solo learner --rules classic --remember m", "only a champion"),
        ("compare champion+adapt hunter idle --remember m", "takes one match"),
        ("exploit champion+adapt --match 1", "a match must be"),
        ("play champion+adapt --port 0", "asks whether it may remember you"),
        ("evolve seawars --set adapt=true", "has no memory"),
        ("evolve classic --set memory_only=true", "this needs `adapt: true`"),
    ],
)
def test_bad_input_is_explained(cli, arguments, complaint):
    result = cli(*arguments.split())
    assert (result.status, complaint in result.err) == (2, True), result.err
