"""Small things that many tests need."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from benchmarks.games import contestant
from evaluator.interface.loading import load_rules
from evaluator.scoring.measures import Scope
from fleetcoach.export.standalone.shots import LUCKY_ROWS
from fleetgames.battleship.measuring.luck import Draw, luck, write_cell_luck, write_lucky_lattice
from fleetgames.battleship.playing.player import Player

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"

TINY_CAMPAIGN = {
    "rules": {"rows": 5, "columns": 5, "fleet": [["long", 3], ["short", 2]], "max_turns": 25},
    "generations": 4,
    "population": 8,
    "games": {"fitness": 8, "strength": 20},
}


def rules_of(base, rows=10, columns=10, lengths=None, **more):
    fleet = {"fleet": [[f"s{n}", length] for n, length in enumerate(lengths)]} if lengths else {}
    return load_rules({"base": base, "rows": rows, "columns": columns, **fleet, **more})


def started(rules, who, mode="duel", seat=0, seed=0, events=()):
    player = Player(contestant(who, rules, mode))
    player.start(rules, mode, seat, seed)
    for event in events:
        player.observe(event)
    return player


def state_of(player):
    return player._seat.agent.state


def density_of(player):
    return player._seat.agent.chances()


def measure_of(player, name):
    """A measure as the last decision left it: a number, or a row over the candidates."""
    measure, candidates = player._seat.agent.measures[name], state_of(player).candidates
    return (
        candidates.rows[measure]
        if measure.scope is Scope.CANDIDATE
        else candidates.position[measure]
    )


def owners(board):
    return {tuple(cell): ship["name"] for ship in board["ships"] for cell in ship["cells"]}


needs_ortools = pytest.mark.skipif(not find_spec("ortools"), reason="OR-Tools is not installed")


def luck_of(strategy, rules, seed):
    """The draws that a classic player makes from a seed, as an exported player holds them."""
    state = state_of(started(rules, strategy, seed=seed))
    candidates, rows = state.candidates, np.zeros((3, rules.cells))
    with np.errstate(over="ignore"):  # hashing is meant to
        write_cell_luck(candidates, state.grid, rows[0])
        for spacing in (2, 3):
            write_lucky_lattice(candidates, state.grid, spacing, rows[spacing - 1])
        return {
            "game_luck": luck(candidates.seed, Draw.GAME, 0),
            "luck": [luck(candidates.seed, Draw.DECISION, n) for n in range(rules.cells)],
        } | dict(zip(LUCKY_ROWS, rows.tolist(), strict=True))
