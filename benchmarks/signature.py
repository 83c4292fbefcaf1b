"""One number for the logs of a fixed set of games. A pure speed-up must not change it."""

import hashlib
import json

from benchmarks.games import logged_games, random_strategy
from fleetcore.shipped import DataFolder
from fleetgames.battleship.agent import agent_type
from fleetgames.battleship.games import load_rules

DEALS = 10


def signature() -> str:
    """The random players use every measure, and do not change when champions are retrained."""
    digest = hashlib.sha256()
    for rules in map(load_rules, DataFolder.PRESET.files()):
        agent = agent_type(rules.game)
        for mode in rules.modes:
            fixed = [name for name in agent.baselines_in(mode) if name not in agent.networks]
            scored = [random_strategy(rules, 1, mode, each) for each in agent.candidate_sets]
            for player in (*scored, *fixed):
                players = (player, agent.reference)[: 1 + (mode == "duel")]
                digest.update(json.dumps(logged_games(rules, players, DEALS)).encode())
    return digest.hexdigest()[:12]


if __name__ == "__main__":
    print(f"Signature: {signature()}")
