"""Campaigns on one worker and on more: the speed-up, and the share of the time spent in games."""

import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from unittest.mock import patch

from joblib import cpu_count

from fleetcoach import evolve
from fleetcore.compiler.jit import unchecked
from fleetgames.battleship.playing import batch_runner

ROUNDS = 3  # each runs every number of workers, so that all feel the same changes in the machine
CAMPAIGNS = {
    "quick": {"generations": 15},
    "classic-solo": {"generations": 2, "games.strength": 2000},
    "seawars-duel": {"generations": 1, "games.strength": 2000},
}

# The kernel is kept from one campaign to the next, so all must report to one list.
calls: list[float] = []


class Run(NamedTuple):
    seconds: float
    in_games: float  # the seconds spent inside batch kernels
    champion: str


def timed_kernel(*example: Any) -> Any:
    kernel = unchecked(*example)

    def call(*arguments: Any) -> None:
        began = time.perf_counter()
        kernel(*arguments)
        calls.append(time.perf_counter() - began)

    return call


def timed_run(campaign: str, workers: int) -> Run:
    calls.clear()
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(batch_runner, "unchecked", timed_kernel),
    ):
        result = evolve(campaign, folder, seed=None, workers=workers, overrides=CAMPAIGNS[campaign])
        return Run(result.seconds, sum(calls), Path(result.champion).read_text())


def main() -> None:
    counts = [2**power for power in range(1, max(cpu_count(), 2).bit_length())]
    print("| campaign | on 1 worker | outside games | speed-up, by workers | same champion |")
    for campaign in CAMPAIGNS:
        rounds = [{n: timed_run(campaign, n) for n in (1, *counts)} for _ in range(ROUNDS)]
        seconds = median(runs[1].seconds for runs in rounds)
        outside = median(1 - runs[1].in_games / runs[1].seconds for runs in rounds)
        gains = ", ".join(
            f"{n}: {median(runs[1].seconds / runs[n].seconds for runs in rounds):.2f}"
            for n in counts
        )
        same = len({run.champion for runs in rounds for run in runs.values()}) == 1
        print(f"| `{campaign}` | {seconds:.1f} s | {outside:.1%} | {gains} | {same} |", flush=True)


if __name__ == "__main__":
    main()
