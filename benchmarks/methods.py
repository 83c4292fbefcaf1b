"""Search methods side by side, from random weights, over five seeds at an equal number of games."""

import argparse
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.games import solo
from evolver.stats.tallies import Sample
from fleetcoach import evolve
from fleetcoach.api.measuring import compare

SEEDS = range(1, 6)
FEW = {"strength": 2}
NO_EXPLOITERS = {}  # they would be bred by `ga`, whatever the method
GENERAL = {"ga": {}, "cma": {"method": "cma"}}
# For each trial: the campaign, what each method changes in it, and the opponent that measures it.
TRIALS: dict[str, tuple[dict[str, Any], dict[str, dict[str, Any]], str | None]] = {
    "471-arena": (
        {"generations": 25, "population": 32, "games": {"fitness": 32, **FEW}},
        GENERAL,
        "simple",
    ),
    "classic": (
        {
            "mode": "solo",
            "generations": 20,
            "population": 24,
            "games": {"fitness": 400, **FEW},
        },
        GENERAL,
        None,
    ),
    # A bubble sort of 24 players takes 552 games, and 24 games for each take 576.
    "seawars": (
        {"generations": 30, "population": 24, "games": {"fitness": 24, **FEW}},
        GENERAL | {"seawars": {"method": "seawars", "generations": 32}},
        "gunner",
    ),
}


def head_to_head(ours: list[str], theirs: list[str]) -> str:
    """Every champion of one method against every one of the other. The interval is over seeds."""
    scores = np.array([[compare(a, b, games=200).score for b in theirs] for a in ours])
    reaches = [Sample().add(scores.mean(axis=axis)).interval[1] - scores.mean() for axis in (0, 1)]
    return f"{scores.mean():.1%} ± {100 * np.hypot(*reaches):.0f}"


def trial(preset: str, folder: Path) -> None:
    campaign, methods, rival = TRIALS[preset]
    form, champions = ".1%" if rival else ".2f", {}
    for method, changes in methods.items():
        results = [
            evolve(
                {"rules": preset, **campaign},
                folder / f"{method}-{seed}",
                seed=seed,
                overrides=changes | NO_EXPLOITERS,
            )
            for seed in SEEDS
        ]
        champions[method] = [each.champion for each in results]
        figures = [
            compare(each, rival, games=1000).score if rival else solo(each, games=40_000).mean
            for each in champions[method]
        ]
        met = rival and method != "ga"
        row = (
            f"`{preset}`",
            method,
            f"{np.mean([each.games for each in results]):,.0f}",
            ", ".join(f"{figure:{form}}" for figure in figures),
            f"{np.mean(figures):{form}}",
            head_to_head(champions["ga"], champions[method]) if met else "",
        )
        print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=list(TRIALS))
    print("| preset | method | games | seeds 1 to 5 | mean | `ga` against it |")
    for preset in parser.parse_args().trials:
        with tempfile.TemporaryDirectory() as folder:
            trial(preset, Path(folder))


if __name__ == "__main__":
    main()
