import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from benchmarks.games import logged_games, solo, strategy_of
from fleetgames.battleship.belief.settings import BeliefSettings, NetworkShape
from fleetgames.battleship.classic.neural.fitting import Fitter
from fleetgames.battleship.classic.solvers.network import symmetries
from fleetgames.battleship.playing.knowledge import with_belief
from tests.support import measure_of, rules_of, started, state_of

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("rows", "depth", "planes"), [(5, 1, 2), (4, 3, 3)])
def test_the_kernel_agrees_with_the_network_that_was_trained(rows, depth, planes):
    rules = rules_of("classic", rows, 5, [3, 1])
    board = {"rows": rows, "columns": 5, "fleet": rules.fleet}
    fitter = Fitter(NetworkShape(**board, depth=depth, channels=18, side=3, planes=planes), 1)
    fitter._parameters["dense"] += np.random.default_rng(1).normal(
        0, 3, fitter._parameters["dense"].shape
    )
    strategy = strategy_of(rules, {"shoot": {"network_ratio == 1": 1}}, "solo")
    events = logged_games(rules, ["random"], 1)[0]["events"][:-1]
    player = started(
        rules, with_belief(strategy, BeliefSettings(network=fitter.stored())), "solo", events=events
    )
    player.act({"phase": "shoot"})
    marks, turns = state_of(player).belief.mark[: rules.cells], symmetries(rows, 5)
    logits = np.zeros(turns.shape)
    np.put_along_axis(logits, turns, fitter.logits(fitter._parameters, marks[turns]), axis=1)
    expected = (marks == 0) / (1 + np.exp(-logits.mean(axis=0)))
    assert len(set(map(tuple, turns.tolist()))) == (8 if rows == 5 else 4)
    assert measure_of(player, "network_chance")[: rules.cells] == pytest.approx(expected, abs=1e-3)


def test_training_makes_a_player_that_beats_hunting(cli):
    Path("small.yaml").write_text(
        "{base: classic-silent, rows: 6, columns: 6, fleet: [[long, 4], [short, 3]]}"
    )
    sizes = ("--rounds", 2, "--games", 100, "--positions", 15_000, "--channels", 8, "--side", 5)
    assert len(cli("train", "--rules", "small.yaml", *sizes, "--json").json["rounds"]) == 2
    assert solo("neural.yaml").mean < solo("hunt", "small.yaml").mean - 3


def test_the_shipped_network_plays_well_without_jax():
    code = "import sys; from benchmarks.games import solo; "
    code += "print(solo('neural', 'classic-silent', 200).median, 'jax' in sys.modules)"
    median, imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert (float(median) < 52, imported) == (True, "False")
