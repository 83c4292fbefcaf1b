"""What users stored with format 1 opens whole, and plays the games that it played then.

Nothing in `samples/format-1` may be edited or made again: a failure here is a broken promise.
"""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from fleetcore.yaml_text import read_yaml
from tests.support import SAMPLES

FOLDER = SAMPLES / "format-1"
PINS = [line.split() for line in (FOLDER / "digests.txt").read_text().splitlines()]
GAMES = 20
PLAY = ("seeds", "boards", "events", "winner", "scores", "unfinished")


def digest_of_games(cli, player, preset, opponent):
    """A solo game has `-` for its opponent."""
    frozen = FOLDER / "champions" / player
    who = frozen if frozen.exists() else player
    command = ("solo", who) if opponent == "-" else ("compare", who, opponent)
    result = cli(*command, "--rules", preset, "--games", GAMES, "--seed", 1, "--log", "log")
    assert result.status == 0, result.err
    games = map(json.loads, Path("log").read_text().splitlines())
    played = [[game[key] for key in PLAY] for game in games]
    return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:16]


@pytest.mark.slow
@pytest.mark.parametrize(("player", "preset", "opponent", "digest"), PINS)
def test_a_player_plays_the_games_that_it_did(cli, player, preset, opponent, digest):
    assert digest_of_games(cli, player, preset, opponent) == digest


def test_every_frozen_champion_is_pinned():
    assert {path.name for path in FOLDER.glob("champions/*")} <= {pin[0] for pin in PINS}


@pytest.mark.slow
@pytest.mark.parametrize("sample", sorted(FOLDER.glob("campaigns/*")), ids=lambda path: path.name)
def test_a_campaign_goes_on_and_is_reported(cli, sample, brief_report):
    folder = shutil.copytree(sample, Path("copy"))
    assert cli("report", folder).status == 0
    more = read_yaml(sample / "config.yaml")["generations"] + 1
    resumed = cli("evolve", "--resume", "--out", folder, "--set", f"generations={more}", "--json")
    assert resumed.json["generations"] == more
    rows = (folder / "history.csv").read_text().splitlines()
    stored = (sample / "history.csv").read_text().splitlines()
    assert len(rows) == len(stored) + 1
    assert all(row.startswith(old) for row, old in zip(rows, stored, strict=False))
    for path in sample.glob("generations/*"):
        assert (folder / "generations" / path.name).read_text() == path.read_text()
    assert cli("league", folder, "--games", 2).status == 0


@pytest.mark.parametrize(
    ("game", "preset"), [(1, "471-arena"), (3, "classic-sunk"), (5, "seawars")]
)
def test_a_logged_choice_is_made_again(cli, game, preset):
    log, champion = FOLDER / "log.jsonl", FOLDER / f"champions/{preset}-duel.yaml"
    events = json.loads(log.read_text().splitlines()[game])["events"]
    step = max(step for step, event in enumerate(events) if event["seat"] == 1)
    shown = cli("explain", champion, "--log", log, "--game", game, "--step", step, "--json").json
    assert shown["action"].items() <= events[step].items()
