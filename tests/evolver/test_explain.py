import json
import math
from pathlib import Path

import pytest

from benchmarks.games import contestant, play, random_strategy
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from fleetgames.battleship.cells import cell_name
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.support import SAMPLES

SAMPLE = SAMPLES / "champion-1.yaml"


def mismatches(rules, players, games):
    """How many decisions there were, and how many were explained wrongly."""
    logs = play(rules, Match(tuple(players), Series(1, games // 2), ("0", "1"))).logs
    explainers, decisions, wrong = [Player(each) for each in players], 0, 0
    for log in logs:
        game = LoggedGame.of(log)
        for seat, name in enumerate(log["players"]):
            for step, request in game.turns(explainers[int(name)], seat):
                (first,) = explainers[int(name)].decide(request, 1).candidates
                adds_up = math.isclose(sum(first.features.values()), first.score, abs_tol=1e-6)
                decisions += 1
                wrong += not (adds_up and first.action.items() <= game.events[step].items())
    return decisions, wrong


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "candidates"),
    [("471-arena", "all"), ("hackerrank", "all"), ("seawars", "all"), ("seawars", "commands")],
)
def test_the_action_ranked_first_is_the_one_played(preset, candidates):
    rules = load_rules({"base": preset, **({} if preset == "hackerrank" else {"max_turns": 40})})
    players = (contestant("champion", rules, "duel"), random_strategy(rules, 1, "duel", candidates))
    decisions, wrong = mismatches(rules, players, games=4)
    assert (decisions > 200, wrong) == (True, 0)


@pytest.mark.slow
def test_a_champions_weights_are_shown_with_their_use_and_worth(cli):
    spare = SAMPLE.read_text().replace("  base: always", "  base: always\n  never: turn < 0")
    Path("mine.yaml").write_text(spare.replace("dear: 0.25", "dear: 0.25, never: 5"))
    rows = {
        row["feature"]: row
        for row in cli("explain", "mine.yaml", "--games", 200, "--json").json["weights"]
    }
    assert [rows["never"][key] for key in ("true", "decides", "worth")] == [0, 0, 0]
    assert (rows["dear"]["true"], rows["base"]["true"]) == (pytest.approx(0.2), 1)
    assert rows["likeliest"]["decides"] > 0.2
    assert rows["likely and left"]["worth_low"] > 100
    assert "ship_chance > 0.5 and tenths_left > 1" in cli("explain", "mine.yaml", "--games", 2).out


def test_solo_worth_is_in_shots(cli):
    result = cli(
        "explain", "champion", "--rules", "classic", "--mode", "solo", "--games", 1500, "--json"
    ).json
    assert (result["unit"], {row["kind"] for row in result["weights"]}) == ("shots", {"shoot"})
    assert max(row["worth_low"] for row in result["weights"]) > 0


def test_one_decision_of_a_log(cli):
    cli("compare", "density", "champion", "--rules", "classic", "--games", 2, "--log", "log")
    event = json.loads(Path("log").read_text().splitlines()[1])["events"][40]
    arguments = ("explain", "champion", "--log", "log", "--game", 1, "--step")
    result = cli(*arguments, 40, "--json").json
    assert (result["played"], result["candidates"][0]["action"]["cell"]) == (event, event["cell"])
    assert f"Shooting {cell_name(event['cell'])}" in cli(*arguments, 40).out
    assert "drawn" in cli(*arguments, 2).out
    assert "there is no step 999" in cli(*arguments, 999).err
    assert "no game 7" in cli("explain", "champion", "--log", "log", "--game", 7).err


def test_two_champions_show_what_changed(cli):
    edits = {
        "dear: 0.25": "dear: 1",
        "paid == 5": "paid > 3",
        "  pass: {base: 1}": "  block: {base: 2}",
    }
    text = SAMPLE.read_text()
    for old, new in edits.items():
        text = text.replace(old, new)
    Path("new.yaml").write_text(text)
    assert [
        list(each.values()) for each in cli("explain", SAMPLE, "new.yaml", "--json").json["changes"]
    ] == [
        ["block", "base", None, 2, None],
        ["pass", "base", 1, None, None],
        ["peek", "dear", 0.25, 1, "paid == 5 -> paid > 3"],
    ]


@pytest.mark.parametrize("name", ["<script>", "=1+1", "[red]", ":smile:"])
def test_odd_names_show_as_text(cli, name):
    words = f"words: {{'{name}': '{name}'}}\nweights:"
    odd = SAMPLE.read_text().replace("likeliest", f"'{name}'").replace("weights:", words)
    Path("odd.yaml").write_text(odd)
    cli("solo", "odd.yaml", "--games", 1, "--log", "log")
    for arguments in (("--games", 2), (SAMPLE,), ("--log", "log")):
        assert name in cli("explain", "odd.yaml", *arguments).out
    Path(name).write_text(SAMPLE.read_text())
    assert name in cli("compare", name, "idle", "--games", 2).out
