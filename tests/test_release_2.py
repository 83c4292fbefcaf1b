"""Everything that the second release could store opens whole, and plays the games that it did.

Nothing in `samples/release-2` may be edited or made again: a failure here is a broken promise.
"""

import hashlib
import json
import runpy
import shutil
from pathlib import Path

import pytest

import fleetcoach
from evolver.coach.retired import drop_retired
from evolver.coach.storage.checkpoint import decode, encode
from evolver.coach.storage.history import read_history
from fleetcore.yaml_text import read_yaml
from tests.support import SAMPLES

FOLDER = SAMPLES / "release-2"
DIGESTS = dict(line.split() for line in (FOLDER / "digests.txt").read_text().splitlines())
CAMPAIGNS = sorted(FOLDER.glob("campaigns/*"))
GAMES = 6


@pytest.fixture(autouse=True)
def _own_measure():
    runpy.run_path(FOLDER / "measures.py")


def digest_of_games(path):
    """The champion plays itself, or alone. A player that adapts learns from game to game."""
    stored, events = read_yaml(path), []
    players = [fleetcoach.load_player(path) for _ in range(1 + (stored["mode"] == "duel"))]
    for seed in range(GAMES):
        game = fleetcoach.Game(stored["rules"], stored["mode"], seed)
        for seat, player in enumerate(players):
            player.start(game.rules, game.mode, seat, game.seeds[seat])
        while not game.over:
            events.append(game.step(players[game.seat].act(game.request())))
            for player, told in zip(players, events[-1], strict=True):
                for event in told:
                    player.observe(event)
        for player in players:
            player.end({"winner": game.winner})
    return hashlib.sha256(json.dumps(events).encode()).hexdigest()[:16]


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(FOLDER.glob("champions/*")), ids=lambda path: path.stem)
def test_a_champion_plays_the_games_that_it_did(path):
    assert digest_of_games(path) == DIGESTS[path.name]


def holds(new, old):
    """Later releases may add keys, and entries at the end of a feature set."""
    if isinstance(old, dict):
        return all(holds(new[key], each) for key, each in old.items())
    if isinstance(old, list):
        return (
            new[len(old) :] in ([], ["best"]) and len(new) >= len(old) and all(map(holds, new, old))
        )
    return new == old


@pytest.mark.parametrize("sample", CAMPAIGNS, ids=lambda path: path.name)
def test_a_checkpoint_loses_nothing_when_it_is_read(sample):
    text = (sample / "checkpoint.json").read_text()
    stored, again = (json.loads(each)["checkpoint"] for each in (text, encode(decode(text))))
    for document in (stored, again):
        del document["campaign"]["measures"]  # a fingerprint may be taken in a newer way
    drop_retired(stored["campaign"])
    stored["hall_notes"] = [note[:3] for note in stored["hall_notes"]]  # the rest made mixtures
    assert holds(again, stored)


@pytest.mark.slow
@pytest.mark.parametrize("sample", CAMPAIGNS, ids=lambda path: path.name)
def test_a_campaign_goes_on_and_is_reported(cli, sample, brief_report):
    folder = shutil.copytree(sample, Path("copy"))
    assert cli("report", folder).status == 0
    more = read_yaml(sample / "config.yaml")["generations"] + 2
    resumed = cli("evolve", "--resume", "--out", folder, "--set", f"generations={more}", "--json")
    assert resumed.json["generations"] == more
    assert read_history(folder / "history.csv")[:-2] == read_history(sample / "history.csv")
    for path in sample.glob("generations/*"):
        assert (folder / "generations" / path.name).read_text() == path.read_text()


def test_a_tournament_keeps_its_games_and_takes_a_late_entry(cli, caplog):
    shutil.copytree(FOLDER / "tournament", "out")
    caplog.set_level("INFO", "fleetcoach")
    champion = f"champion={FOLDER / 'champions/471-arena-duel.yaml'}"
    entries = ("hunter", champion, "idle", "--bots", FOLDER / "entries")
    result = cli("league", *entries, "--generator", "coastal", "--out", "out", "--json").json
    assert "pairings have been played already" in caplog.text
    assert {row["games"] for row in result["table"]} == {12}
    stored = (FOLDER / "tournament/games.jsonl").read_text().splitlines()
    assert set(stored) <= set(Path("out/games.jsonl").read_text().splitlines())


def test_a_sweep_is_reported(cli):
    shutil.copytree(FOLDER / "sweep", "sweep")
    assert "margin=1" in Path(cli("report", "sweep").out.strip()).read_text()


@pytest.mark.parametrize(("game", "preset"), [(0, "salvo"), (1, "russian")])
def test_a_logged_choice_is_made_again(game, preset):
    log, champion = FOLDER / "log.jsonl", FOLDER / f"champions/{preset}-duel.yaml"
    events = json.loads(log.read_text().splitlines()[game])["events"]
    step = max(step for step, event in enumerate(events) if event["seat"] == 0)
    decision = fleetcoach.explain(champion, log=log, game=game, step=step)
    assert decision.action.items() <= events[step].items()


def test_a_saved_position_is_answered():
    assert fleetcoach.advise(position=FOLDER / "position.txt").best[0].chance > 0.3
