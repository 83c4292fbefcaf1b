"""Small things that many tests need."""

import random
from importlib.util import find_spec
from pathlib import Path

import pytest

from evaluator.agent import agent_type
from evaluator.players.player import Player
from evaluator.players.roster import find_entrant
from evaluator.players.strategy import Strategy
from evaluator.scoring.feature_sets import load_feature_set
from evaluator.scoring.measures import Scope
from evolver.arena.batch_runner import BatchRunner, Match
from evolver.arena.streams import Series
from fleetgames.games import load_rules

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"

TINY_CAMPAIGN = {
    "rules": {"rows": 5, "columns": 5, "fleet": [["long", 3], ["short", 2]], "max_turns": 25},
    "generations": 4,
    "population": 8,
    "games": {"fitness": 8, "rounds": 2, "title": 8, "progress": 8, "strength": 20},
}


def rules_of(base, rows=10, columns=10, lengths=None, **more):
    fleet = {"fleet": [[f"s{n}", length] for n, length in enumerate(lengths)]} if lengths else {}
    return load_rules({"base": base, "rows": rows, "columns": columns, **fleet, **more})


def strategy_of(rules, weights, mode="duel", candidates="all"):
    """From `{kind: {expression: weight}}`."""
    features = {kind: {text[:60]: text for text in table} for kind, table in weights.items()}
    feature_set = load_feature_set(features, rules.game, mode, candidates)
    names = {kind: {text[:60]: w for text, w in table.items()} for kind, table in weights.items()}
    return Strategy.of(feature_set, (names[kind][f.name] for kind, f in feature_set.slots))


def random_strategy(rules, seed, mode="duel", candidates="all"):
    """Uses every measure, so that all of a game's code runs."""
    dice, agent = random.Random(seed), agent_type(rules.game)
    weights = {
        kind: {
            f"{measure.name} > {2 if measure.scope is Scope.OPTION else 0.3}": dice.gauss(0, 1)
            for measure in agent.measures
            if measure.exists_for(kind)
        }
        for kind in agent.kinds_in_play(mode, candidates)
    }
    return strategy_of(rules, weights, mode, candidates)


def contestant(who, rules, mode):
    return find_entrant(who).contestant(rules, mode) if isinstance(who, str) else who


def logged_games(rules, players, deals, key=1):
    mode = "duel" if len(players) == 2 else "solo"
    seated = tuple(contestant(each, rules, mode) for each in players)
    return (
        BatchRunner(rules, mode)
        .play(Match(seated, Series(key, deals), ("a", "b")[: len(players)]))
        .logs
    )


def started(rules, who, mode="duel", seat=0, seed=0, events=()):
    player = Player(contestant(who, rules, mode))
    player.start(rules, mode, seat, seed)
    for event in events:
        player.observe(event)
    return player


def state_of(player):
    return player._agent.state


def measure_of(player, name):
    """A measure as the last decision left it: a number, or a row over the candidates."""
    measure, candidates = player._agent.measures[name], state_of(player).candidates
    return (
        candidates.rows[measure]
        if measure.scope is Scope.CANDIDATE
        else candidates.position[measure]
    )


def owners(board):
    return {tuple(cell): ship["name"] for ship in board["ships"] for cell in ship["cells"]}


needs_ortools = pytest.mark.skipif(not find_spec("ortools"), reason="OR-Tools is not installed")
