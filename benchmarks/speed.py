"""Games per second on one worker, beside a C density player timed in the same run."""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from evolver import compare
from evolver.solo import solo

ROUNDS = 5
# What is timed: the preset, its players, and about a second's games.
CASES = [
    ("471-arena", ("champion", "champion"), 4000),
    ("classic", ("density",), 60_000),
    ("classic", ("champion",), 20_000),
    ("seawars", ("champion", "champion"), 1000),
]


def games_per_second(preset: str, players: tuple[str, ...], games: int) -> float:
    play = compare if len(players) == 2 else solo
    return games / play(*players, rules=preset, games=games, workers=1).seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", type=Path, help="a C program that prints games_per_second")
    source = parser.parse_args().yardstick
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "yardstick")
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", program], check=True)
        print("| preset | players | games a second | yardstick | ratio |")
        for preset, players, games in CASES:
            ours, theirs = [], []
            for _ in range(ROUNDS):  # in turn, so that both feel the same changes in the machine
                report = subprocess.check_output([program, "100000"])
                theirs.append(json.loads(report)["games_per_second"])
                ours.append(games_per_second(preset, players, games))
            ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
            speeds = f"{statistics.median(ours):,.0f} | {statistics.median(theirs):,.0f}"
            print(f"| {preset} | {' v '.join(players)} | {speeds} | {ratio:.4f} |", flush=True)


if __name__ == "__main__":
    main()
