"""A user's own measures."""

import json
import sys
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

import fleetcoach
from benchmarks.games import logged_games, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.scoring.freezing import Frozen
from evaluator.scoring.own_measures import DECLARED
from evaluator.scoring.records import FIRST_OWN_MEASURE
from fleetcoach import BadInputError, measure
from fleetgames.battleship.measuring.sight import plain_view
from fleetgames.battleship.playing.player import Player
from fleetgames.battleship.playing.replay import LoggedGame
from tests.support import ROOT, rules_of, state_of

pytestmark = pytest.mark.slow

CAMPAIGN = {
    "rules": "classic",
    "mode": "solo",
    "generations": 2,
    "population": 4,
    "games": {"fitness": 4, "strength": 4},
    "features": {"near": "last_shot_distance <= 1", "best": "chance_ratio == 1"},
}


def everything(view):
    boards = view.chance + 2 * view.shots + 3 * view.order + 5 * view.hits + 7 * view.named
    boards += 11 * view.peeks + 13 * view.rival_shots + 17 * view.own_ships + 19 * view.in_sight
    numbers = view.fired + 2 * view.last_row + 3 * view.last_column + view.rows * view.columns
    return boards + view.row - 2 * view.column + numbers + (view.lengths * view.sunk).sum()


def board_of(rules, events, value=lambda event: 1):
    board = np.zeros((rules.rows, rules.columns))
    for event in events:
        board[tuple(event["cell"])] += value(event)
    return board


def test_the_view_holds_what_the_seat_was_told_in_every_game():
    measure(everything)
    for preset in ("classic", "471-arena", "seawars"):
        rules = rules_of(preset, 8, 5, [3, 2])
        player = Player(strategy_of(rules, {"shoot": {"everything > 50": 1}}))
        game = LoggedGame.of(logged_games(rules, ("champion", "champion"), 1)[0])
        for step, request in game.turns(player, 0):
            player.act(request)
            if request["phase"] == "place":
                continue
            view, before = plain_view(state_of(player).sight.lines), game.events[:step]
            ours, theirs = (
                [e for e in before if (e["seat"], e["do"]) == (seat, "shoot")] for seat in (0, 1)
            )
            hits = board_of(rules, ours, lambda e: e.get("tenths", e.get("result") != "miss"))
            peeks = [e for e in before if (e["seat"], e["do"]) == (0, "peek")]
            assert (view.shots == board_of(rules, ours)).all()
            assert (view.hits == hits).all()
            assert (view.peeks == board_of(rules, peeks)).all()
            assert (view.rival_shots == board_of(rules, theirs) * (preset != "seawars")).all()
            assert [view.last_row, view.last_column] == (ours[-1]["cell"] if ours else [-1, -1])
            assert view.order.max() == view.fired == len(ours)
            assert view.sunk.sum() == sum(e.get("result") == "sunk" for e in ours)
            assert view.own_ships.sum() == (0 if preset == "471-arena" else 5)
            assert view.in_sight.sum() == len(request.get("view", {}).get("enemy", ()))
            compiled = state_of(player).candidates.rows[FIRST_OWN_MEASURE, : rules.cells]
            assert compiled == pytest.approx(everything(view).ravel())


def test_a_measure_of_the_position_steers_a_player():
    @measure(of="position", span=(0, 50))
    def shots_so_far(view):
        return view.fired

    rules = load_rules("classic")
    weights = {"corner == 1 and shots_so_far >= 3": 2, "corner == 0": 1}
    events = logged_games(rules, [strategy_of(rules, {"shoot": weights}, "solo")], 1)[0]["events"]
    assert [set(e["cell"]) <= {0, 9} for e in events[:8]] == [0, 0, 0, 1, 1, 1, 1, 0]


def too_few_rows(view):
    return view.chance[:5]


def not_a_number(view):
    return view.chance / view.chance


def past_the_edge(view):
    return view.chance * view.lengths[np.array([1, view.fired * 10**6])].sum()


def misspelt(view):
    return view.chanse


def one_number(view):
    return view.chance.sum()


def meddling(view):
    view.chance[0, 0] = 1
    return view.chance


@pytest.mark.parametrize(
    ("function", "complaint"),
    [
        (too_few_rows, r"returned the shape \(5, 10\)"),
        (not_a_number, "NaN or infinity for the cell"),
        (past_the_edge, r"after 1 shots, in line \d+: IndexError"),
        (misspelt, r"in line \d+: AttributeError: .*'chanse'"),
        (one_number, 'declare it with of="position"'),
        (meddling, "read-only"),
    ],
)
def test_a_mistake_is_a_clear_error(function, complaint):
    measure(function)
    champion = fleetcoach.load_champion("simple", "classic")
    champion.features["own"], champion.weights["shoot"]["own"] = f"{function.__name__} > 0", 0.1
    with pytest.raises(BadInputError, match=f"the measure {function.__name__} .*{complaint}"):
        fleetcoach.solo(champion, games=2)


def test_code_runs_only_when_named_and_a_change_is_noticed(cli, brief_report):
    source = (ROOT / "examples/measures.py").read_text()
    Path("mine.py").write_text(source)
    Path("campaign.yaml").write_text(json.dumps(CAMPAIGN | {"feature_search": {"rate": 0.3}}))
    assert "unknown measure 'last_shot_distance'" in cli("evolve", "campaign.yaml").err
    assert cli("evolve", "campaign.yaml", "--measures", "mine.py", "--out", "run").status == 0
    assert "mine" not in Path("run/champion.yaml").read_text()
    assert "latest shot" in cli("list", "measures").out
    DECLARED.clear()
    for command in (("solo", "run"), ("evolve", "--resume", "--out", "run"), ("report", "run")):
        assert "needs the measure 'last_shot_distance'" in cli(*command).err
    Path("mine.py").write_text(
        source.replace("    row, column =", "    # A remark.\n    row, column =")
    )
    assert cli("explain", "run", "--games", 4, "--measures", "mine.py").status == 0
    Path("mine.py").write_text(source.replace("fired > 0", "fired > 1"))
    assert "'last_shot_distance' has changed" in cli("solo", "run", "--measures", "mine.py").err


def test_a_fingerprint_covers_helpers_and_constants():
    def made(scale, power):
        def helper(x):
            return x**power

        return lambda view: scale * helper(view.chance)

    assert len({Frozen(made(*each)).fingerprint for each in ((1, 2), (2, 2), (1, 3), (1, 2))}) == 3


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("import nothing_here", "mine.py, line 1: ModuleNotFoundError"),
        ("def f(:", "SyntaxError"),
        ("import fleetcoach\n@fleetcoach.measure\ndef edge(view): ...", "a built-in measure"),
        ("import fleetcoach\n@fleetcoach.measure\ndef f(a, b): ...", "a function of one view"),
        ("import fleetcoach\n@fleetcoach.measure(span=3)\ndef f(a): ...", "span must be"),
    ],
)
def test_a_bad_file_is_explained(cli, source, complaint):
    Path("mine.py").write_text(source)
    result = cli("solo", "champion", "--measures", "mine.py")
    assert (result.status, complaint in result.err) == (2, True), result.err


MEASURE = """
import fleetcoach
import settings

LIMIT = {limit}

@fleetcoach.measure(game="classic")
def far(view):
    return beyond(view.row)

def beyond(row, slack={slack}):
    return row > LIMIT + slack + settings.MORE
"""


def test_a_measure_plays_the_very_code_that_its_fingerprint_names(monkeypatch):
    settings, names = ModuleType("settings"), {"__name__": __name__}
    monkeypatch.setitem(sys.modules, "settings", settings)
    rules, first_rows = load_rules("classic"), {}
    for limit, slack, settings.MORE in [(3, 0, 0), (3, 2, 0), (3, 2, 2), (1, 2, 2)]:
        exec(MEASURE.format(limit=limit, slack=slack), names)
        player = strategy_of(rules, {"shoot": {"far > 0": 1}}, "solo")
        fingerprint = player.fingerprints()["far"]
        names["LIMIT"] = -5  # the fingerprint has been taken, so this must not reach the game
        (log,) = logged_games(rules, [player], 1)
        favoured = log["events"][: 10 * (9 - limit - slack - settings.MORE)]
        first_rows[fingerprint] = min(event["cell"][0] for event in favoured)
    assert list(first_rows.values()) == [4, 6, 8, 6]


def test_a_measure_that_cannot_be_compiled_is_interpreted_with_a_note(caplog):
    def shots_of(function):
        measure(function)
        champion = fleetcoach.load_champion("simple", "classic")
        champion.features["own"] = f"{function.__name__} > 0.5"
        champion.weights["shoot"]["own"] = 0.5
        return fleetcoach.solo(champion, games=20, workers=2).mean

    def compiled(view):
        return view.row % 2

    def interpreted(view, *, odd=frozenset("13579")):
        return [[json.dumps(row) in odd] * view.columns for row in range(view.rows)]

    plain = fleetcoach.solo("simple", "classic", games=20).mean
    assert shots_of(compiled) == shots_of(interpreted) != plain
    assert caplog.text.count("runs as plain Python") == 1
