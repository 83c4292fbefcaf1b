"""Evolves a counter to each duel champion, against it alone, and gives the counter's score.

A counter starts as a copy of its target, so it only has to find what that one gets wrong.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from evaluator.players.roster import CHAMPION_FILE
from evolver import compare, run_campaign
from fleetgames.shipped import DataFolder

GAMES = 10_000
# The games for each of 24 players, in each of 25 generations.
EFFORT = {
    "471-arena-duel": 400,
    "classic-duel": 800,
    "classic-sunk-duel": 400,
    "classic-silent-duel": 120,
    "hackerrank-duel": 600,
    "seawars-duel": 240,
}


def evolve_counter(campaign: str, target: str, out: Path) -> int:
    settings = {
        "name": f"{campaign}-counter",
        "start_from": target,
        "reference": target,
        "opponents": {"population": 0, "hall_of_fame": 0, "fixed": target},
        "generations": 25,
        "population": 24,
        "method": "cma",
        "cma": {"sigma": 0.35},
        "placement_limit": 6,
        "games": {"fitness": EFFORT[campaign], "rounds": 1, "title": 1000, "strength": 2},
    }
    return run_campaign(campaign, out, 2, None, settings).games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("champions", nargs="*", default=list(EFFORT))
    parser.add_argument("--keep", type=Path, help="a folder in which to save the counters")
    arguments = parser.parse_args()
    print("| champion | games of evolution | counter's score | 95% interval |")
    for name in arguments.champions:
        target = str(DataFolder.CHAMPION.find(name))
        with tempfile.TemporaryDirectory() as folder:
            games = evolve_counter(name, target, Path(folder))
            match = compare(folder, target, games=GAMES)
            if arguments.keep:
                shutil.copyfile(
                    Path(folder, CHAMPION_FILE), arguments.keep / f"{name}-counter.yaml"
                )
        interval = f"{match.score_low:.1%} to {match.score_high:.1%}"
        print(f"| `{name}` | {games:,} | {match.score:.1%} | {interval} |", flush=True)


if __name__ == "__main__":
    main()
