"""A mistake in a user's game is shown with its file and line, and loses nothing."""

import re
from pathlib import Path

import pytest

import fleetcoach

pytestmark = pytest.mark.slow

GAME = """\
import random
class Race:
    def start(self, rng):
        return [int(rng.integers(3)), 0]
    def to_move(self, state):
        return state[1] if state[0] < 9 else None
    def actions(self, view):
        return [1, 2]
    def play(self, state, action, rng):
        return [state[0] + action, 1 - state[1]]
    def scores(self, state):
        return [state[1], 1 - state[1]]
    features = {"long": lambda view, action: action == 2}
    measures = {"reach": lambda view, action: view[0] + action}
    def planes(self, view):
        return {"done": [[n < view[0] for n in range(12)]]}
    def cell(self, view, action):
        return 0, view[0] + action
"""
STEP = "return [state[0] + action, 1 - state[1]]"
SHORT = "--set", "population=4", "--set", "games.strength=2"


@pytest.mark.parametrize(
    ("old", "new", "line", "complaint"),
    [
        ("action == 2", "1 / (view[0] - 4) > 0", 13, "ZeroDivisionError"),
        ("action == 2", "random.choice([])", 13, "IndexError"),
        ("action == 2", "float('nan')", 13, "long must return true or false, but gave NaN"),
        ("action == 2", "view.append(1)", 13, "long changed the state in place"),
        ("lambda view, action: action == 2", "lambda view: 1", 13, "function of view and action"),
        ("view[0] + action}", "None}", 14, "reach must return a finite number"),
        ("if state[0] < 9 else None", "", 5, "did not end in 10,000 moves"),
        ("return state[1] if", "return 2 if", 5, "must return 0, 1 or None"),
        ("[1, 2]", "[1, 2] * (view[0] < 5)", 7, "empty list"),
        ("[1, 2]", "{1, 2}", 7, "must return a list"),
        (STEP, "state[0] += action; return state", 9, "play changed the state in place"),
        (STEP, "pass", 9, "must return the next state"),
        (STEP, "raise SystemExit", 10, "SystemExit"),
        ("+ action, 1 -", "+ random.randint(1, 2), 1 -", 3, "same seed gave two different games"),
        ("[state[1], 1 - state[1]]", "[float('nan'), 0]", 11, "two finite numbers"),
        ("[state[1], 1 - state[1]]", "1", 11, "two finite numbers"),
        ('{"done": [[', '{"flat": [1], "done": [[', 15, "boards of one shape"),
        ("return 0, view", "return 1, view", 17, "off a board"),
        ("return 0, view", "return view", 17, r"must return \(row, column\)"),
    ],
)
def test_a_mistake_is_shown_before_a_folder_is_made(cli, old, new, line, complaint):
    endless = GAME.replace("view[0] + action\n", "action\n") if "did not end" in complaint else GAME
    Path("race.py").write_text(endless.replace(old, new))
    result = cli("evolve", "--rules", "py:race.py:Race", "--out", "run")
    assert result.status == 2
    assert re.search(f"race.py, line {line}: .*{complaint}", result.err), result.err
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("Rase", "", "", "Choose from: Race"),
        ("Race", "def scores", "def score", "it has no scores"),
        ("Race", "def cell", "def place", "both `planes` and `cell`"),
        ("Race", '"long"', '"2 long"', "cannot be a name"),
        ("Race", '"long"', '"Reach"', "both a feature and a measure"),
        (
            "Race",
            "    def start",
            "    def __init__(self, n): ...\n    def start",
            "needs arguments",
        ),
    ],
)
def test_what_is_not_a_game_is_refused(cli, name, old, new, complaint):
    Path("race.py").write_text(GAME.replace(old, new))
    result = cli("evolve", "--rules", f"py:race.py:{name}")
    assert (result.status, complaint in result.err) == (2, True), result.err


def test_a_feature_may_return_anything_true_or_false(cli):
    Path("race.py").write_text(GAME.replace("action == 2", "[None, 'yes', ()][action % 3]"))
    result = cli("evolve", "--rules", "py:race.py:Race", *SHORT, "--set", "generations=2")
    assert result.status == 0, result.err


@pytest.mark.parametrize("workers", [1, 2])
def test_a_late_mistake_loses_no_generation(cli, tmp_path, workers):
    late = f"float('nan') if __import__('os').path.exists({str(tmp_path / 'late')!r}) else "
    Path("race.py").write_text(GAME.replace("action == 2", late + "action == 2"))
    evolve = "evolve", "--rules", "py:race.py:Race", "--out", "run", "--workers", workers, *SHORT
    assert cli(*evolve, "--set", "generations=2").status == 0
    with pytest.raises(fleetcoach.BadInputError, match=r"race.py, line 13: .* NaN"):
        fleetcoach.evolve(
            out="run",
            resume=True,
            overrides={"generations": 5},
            workers=workers,
            on_generation=lambda row: Path("late").touch(),
        )
    Path("late").unlink()
    assert cli(*evolve, "--resume", "--json").json["generations"] == 5
    assert len(Path("run/history.csv").read_text().splitlines()) == 6
