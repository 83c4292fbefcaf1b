"""Players made from a few weights or at random, and their logged games. The tests use them too."""

import random

from evaluator.interface.loading import new_engine
from evaluator.interface.match import Match
from evaluator.interface.registry import engine_type
from evaluator.interface.series import Series
from evaluator.players.feature_files import load_feature_set
from evaluator.players.genome import Genome
from evaluator.players.roster import find_entrant
from evaluator.scoring.measures import Scope
from evolver.analysis.conditions import Conditions
from evolver.analysis.solo import solo_each


def strategy_of(rules, weights, mode="duel", candidates="all"):
    """From `{kind: {expression: weight}}`."""
    features = {kind: {text[:60]: text for text in table} for kind, table in weights.items()}
    feature_set = load_feature_set(features, rules.game, mode, candidates)
    names = {kind: {text[:60]: w for text, w in table.items()} for kind, table in weights.items()}
    return Genome.of(feature_set, (names[kind][f.name] for kind, f in feature_set.slots))


def random_strategy(rules, seed, mode="duel", candidates="all"):
    """Uses every measure, so that all of a game's code runs."""
    rng, agent = random.Random(seed), engine_type(rules.game)
    weights = {
        kind: {
            f"{measure.name} > {2 if measure.scope is Scope.OPTION else 0.3}": rng.gauss(0, 1)
            for measure in agent.measures
            if measure.exists_for(kind)
        }
        for kind in agent.kinds_in_play(mode, candidates)
        if kind not in agent.explicit_kinds
    }
    return strategy_of(rules, weights, mode, candidates)


def contestant(who, rules, mode):
    return find_entrant(who).under(rules, mode) if isinstance(who, str) else who


def play(rules, match):
    """Plays on this thread, with no arena."""
    return new_engine(rules, match.mode).play(match, lambda games: None)


def logged_games(rules, players, deals, key=1):
    mode = "duel" if len(players) == 2 else "solo"
    seated = tuple(contestant(each, rules, mode) for each in players)
    return play(rules, Match(seated, Series(key, deals), ("a", "b")[: len(players)])).logs


def solo(player, rules=None, games=None):
    return solo_each([player], Conditions(rules=rules, games=games))[0]
