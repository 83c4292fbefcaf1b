"""Players that reach all of a game's code, and a few games that can be played with the JIT off."""

from benchmarks.games import contestant, logged_games, random_strategy
from evaluator.interface.registry import engine_type
from fleetgames.battleship.belief.settings import BeliefSettings
from fleetgames.battleship.playing.knowledge import with_belief
from tests.support import rules_of

# These cover each game, mode, feedback and kind of turn. Plain Python is slow, so they are short.
SMALL_GAMES = [
    ("471-arena", "duel", {"max_turns": 8}),
    ("471-course", "solo", {"max_actions": 30}),
    ("classic", "duel", {}),
    ("classic-silent", "solo", {}),
    ("russian", "duel", {}),
    ("salvo", "duel", {}),
    ("seawars", "duel", {"max_turns": 12}),
]


def line_ups(rules, mode):
    agent = engine_type(rules.game)
    scored = [
        random_strategy(rules, 1, mode, candidates)
        for candidates in agent.candidate_sets or ["all"]
    ]
    names = [name for name in agent.baselines_in(mode) if name != "learner"]
    players = [contestant(name, rules, mode) for name in ("champion", *names)]
    return [(each, players[0])[: 1 + (mode == "duel")] for each in (*scored, *players)]


def two_block_logs():
    """11 x 11 is more than one block of vectors."""
    logs = []
    for preset, limit in (("471-arena", 12), ("classic-sunk", None), ("seawars", 12)):
        rules = rules_of(preset, 11, 11, [5, 2], **({"max_turns": limit} if limit else {}))
        player = with_belief(random_strategy(rules, 1), BeliefSettings(samples=2))
        logs.append(logged_games(rules, (player, engine_type(rules.game).reference), 1))
    return logs


def adapting_logs():
    rules = rules_of("classic-sunk", 4, 5, [3, 2])
    player = with_belief(random_strategy(rules, 1), BeliefSettings(adapts=True, samples=2))
    return [logged_games(rules, (player, "learner"), 2)]


def sample_logs():
    logs = two_block_logs() + adapting_logs()
    for preset, mode, limits in SMALL_GAMES:
        rules = rules_of(preset, 4, 4, [2, 1], **limits)
        logs += [logged_games(rules, players, 1) for players in line_ups(rules, mode)[:4]]
    return logs
