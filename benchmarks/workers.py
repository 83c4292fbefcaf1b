"""Campaigns on one worker and on more: the speed-up, and the share of the time spent in games."""

import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from joblib import cpu_count

from evolver import run_campaign
from evolver.arena import table
from fleetgames.jit import unchecked

CAMPAIGNS = {
    "quick": {"generations": 30},
    "classic-solo": {"generations": 2, "games.strength": 2000},
    "seawars-duel": {"generations": 2, "games.strength": 2000},
}


def timed_run(campaign: str, workers: int) -> tuple[float, float, str]:
    """Its seconds, those spent inside batch kernels, and its champion."""
    calls: list[float] = []

    def timed_kernel(*example: Any) -> Any:
        kernel = unchecked(*example)

        def call(*arguments: Any) -> None:
            began = time.perf_counter()
            kernel(*arguments)
            calls.append(time.perf_counter() - began)

        return call

    with tempfile.TemporaryDirectory() as folder, patch.object(table, "unchecked", timed_kernel):
        result = run_campaign(campaign, folder, None, workers, CAMPAIGNS[campaign])
        return result.seconds, sum(calls), Path(result.champion).read_text()


def main() -> None:
    counts = [2**power for power in range(1, max(cpu_count(), 2).bit_length())]
    print("| campaign | on 1 worker | outside games | speed-up, by workers | same champion |")
    for campaign in CAMPAIGNS:
        seconds, in_games, champion = timed_run(campaign, 1)
        others = {workers: timed_run(campaign, workers) for workers in counts}
        gains = ", ".join(f"{workers}: {seconds / run[0]:.2f}" for workers, run in others.items())
        same = all(run[2] == champion for run in others.values())
        outside = 1 - in_games / seconds
        print(f"| `{campaign}` | {seconds:.1f} s | {outside:.1%} | {gains} | {same} |", flush=True)


if __name__ == "__main__":
    main()
