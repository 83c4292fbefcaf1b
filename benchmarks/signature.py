"""One number for the logs of a fixed set of games. A pure speed-up must not change it."""

import hashlib
import json

from benchmarks.games import logged_games, random_strategy
from evaluator.interface.loading import load_rules
from evaluator.interface.registry import engine_type
from fleetcore.shipped import DataFolder

DEALS = 10


def signature() -> str:
    """The random players use every measure, and do not change when champions are retrained."""
    digest = hashlib.sha256()
    for rules in map(load_rules, DataFolder.PRESET.files()):
        agent = engine_type(rules.game)
        for mode in rules.modes:
            fixed = [name for name in agent.baselines_in(mode) if name != "neural"]
            scored = [
                random_strategy(rules, 1, mode, each) for each in agent.candidate_sets or ["all"]
            ]
            for player in (*scored, *fixed):
                players = (player, agent.reference)[: 1 + (mode == "duel")]
                digest.update(json.dumps(logged_games(rules, players, DEALS)).encode())
    return digest.hexdigest()[:12]


if __name__ == "__main__":
    print(f"Signature: {signature()}")
