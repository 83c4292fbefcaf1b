"""Search methods side by side, from random weights, over five seeds at an equal number of games."""

import argparse
import statistics
import tempfile
from typing import Any

from benchmarks.games import solo
from evolver import compare, run_campaign

SEEDS = range(1, 6)
FEW = {"progress": 2, "strength": 2, "rounds": 1}
NO_EXPLOITERS = {"exploiters.share": 0}  # they would be bred by `ga`, whatever the method
GENERAL = {"ga": {}, "cma": {"method": "cma"}}
# For each trial: the campaign, what each method changes in it, and the opponent that measures it.
TRIALS: dict[str, tuple[dict[str, Any], dict[str, dict[str, Any]], str | None]] = {
    "471-arena": (
        {"generations": 25, "population": 32, "games": {"fitness": 32, "title": 40, **FEW}},
        GENERAL,
        "simple",
    ),
    "classic": (
        {
            "mode": "solo",
            "generations": 20,
            "population": 24,
            "games": {"fitness": 400, "title": 1000, **FEW},
        },
        GENERAL,
        None,
    ),
    # A bubble sort of 24 players takes 552 games, and 24 games for each take 576.
    "seawars": (
        {"generations": 30, "population": 24, "games": {"fitness": 24, "title": 24, **FEW}},
        {"seawars": {"method": "seawars", "generations": 32}, **GENERAL},
        "gunner",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=list(TRIALS))
    print("| preset | method | games | seeds 1 to 5 | mean |")
    for preset in parser.parse_args().trials:
        campaign, methods, rival = TRIALS[preset]
        form = ".1%" if rival else ".2f"
        for method, changes in methods.items():
            games, figures = [], []
            for seed in SEEDS:
                with tempfile.TemporaryDirectory() as folder:
                    result = run_campaign(
                        {"rules": preset, **campaign}, folder, seed, None, changes | NO_EXPLOITERS
                    )
                    games.append(result.games)
                    figures.append(
                        compare(folder, rival, games=1000).score
                        if rival
                        else solo(folder, games=40_000).mean
                    )
            each = ", ".join(f"{figure:{form}}" for figure in figures)
            mean = f"{statistics.mean(figures):{form}}"
            print(
                f"| `{preset}` | {method} | {statistics.mean(games):,.0f} | {each} | {mean} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
