"""What more workers gain in a campaign, and what a local Dask cluster costs."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from distributed import LocalCluster

from fleetcoach import evolve


class Run(NamedTuple):
    seconds: float
    champion: str


def timed_run(campaign: str, **where: Any) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        result = evolve(campaign, folder, **where)
        return Run(result.seconds, Path(result.champion).read_text())


def processor_time() -> float:
    """Returns that of this process, and of its children that have ended."""
    return sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", default="quick")
    parser.add_argument("--workers", type=int, default=2)
    given = parser.parse_args()
    timed_run(given.campaign, overrides={"generations": 2})  # compiles whatever it needs
    alone, before_threads = timed_run(given.campaign, workers=1), processor_time()
    shared, before_dask = timed_run(given.campaign, workers=given.workers), processor_time()
    with LocalCluster(n_workers=given.workers, threads_per_worker=1, dashboard_address=None) as at:
        on_dask = timed_run(given.campaign, cluster=at)
    cost = (processor_time() - before_dask) / (before_dask - before_threads)
    print(f"One worker takes {alone.seconds:.1f} s.")
    print(f"{given.workers} workers are {alone.seconds / shared.seconds:.2f} times as fast.")
    print(f"They keep {(before_dask - before_threads) / shared.seconds:.2f} cores busy.")
    print(f"Dask takes {cost:.2f} times their processor time, with its start and end.")
    print(f"All give the same champion: {alone.champion == shared.champion == on_dask.champion}")


if __name__ == "__main__":
    main()
