"""What the coach makes of its games, beside the coach of another version of fleetcoach.

The runs are kept in a folder, so that the parts share them and a stopped part goes on.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import fleetcoach
from evolver.coach.storage.history import read_history
from evolver.stats.tallies import Sample
from fleetcoach.report.drawing import styled

ROOT = Path(__file__).parents[1]
# This stays the same when the shipped champion changes.
REFERENCE = ROOT / "tests/samples/release-2/champions/471-arena-duel.yaml"
GAMES, PAIRING_GAMES, CHART_GAMES = 4000, 400, 500
CHART_SHARES = (0.03, 0.06, 0.125, 0.25, 0.5, 1)  # of a run's games
# Both coaches run their own `quick` campaign, with these settings.
TRIALS = {
    "471-arena": [],
    "seawars": ["--set", "rules=seawars", "--set", "features=[seawars, seawars-duel]"],
}


@dataclass(frozen=True)
class Runs:
    folder: Path
    seeds: list[int]
    other: Path | None  # a checkout of the other version

    def of(self, checkout: Path, trial: str = "471-arena") -> Iterator[Path]:
        for seed in self.seeds:
            out = self.folder / f"{checkout.name}-{trial}-{seed}"
            command = [sys.executable, "-m", "fleetcoach", "evolve", "quick", "--resume"]
            command += ["--out", str(out), "--seed", str(seed), *TRIALS[trial]]
            environment = os.environ | {"PYTHONPATH": str(checkout)}
            subprocess.run(command, cwd=checkout, env=environment, check=True, capture_output=True)
            yield out


def games_of(run: Path) -> list[int]:
    return [row.games for row in read_history(run / "history.csv")]


def quick(runs: Runs) -> None:
    print("| seed | games | against its generation 0 | against the reference |")
    for seed, run in zip(runs.seeds, runs.of(ROOT), strict=True):
        results = fleetcoach.compare(run, [f"{run}@0", REFERENCE], games=GAMES)
        scores = " | ".join(f"{r.score:.1%} ± {r.score_high - r.score:.1%}" for r in results)
        print(f"| {seed} | {games_of(run)[-1]:,} | {scores} |", flush=True)


def versus(runs: Runs) -> None:
    """Every champion of one coach meets every one of the other. The interval is over seeds."""
    print("| rules | our games | theirs | our score |")
    for trial in TRIALS:
        ours, theirs = (list(runs.of(each, trial)) for each in (ROOT, runs.other))
        scores = np.array(
            [[fleetcoach.compare(a, b, games=PAIRING_GAMES).score for b in theirs] for a in ours]
        )
        reaches = [Sample().add(scores.mean(axis)).interval[1] - scores.mean() for axis in (0, 1)]
        games = " | ".join(f"{games_of(each[0])[-1]:,}" for each in (ours, theirs))
        print(f"| `{trial}` | {games} | {scores.mean():.1%} ± {np.hypot(*reaches):.1%} |")


def improve(runs: Runs) -> None:
    for seed, run in zip(runs.seeds, runs.of(ROOT), strict=True):
        result = fleetcoach.improve(run, out=f"{run}-improved", budget=5 * games_of(run)[-1])
        print(f"seed {seed}: {result.verdict}.", *result.words, flush=True)


def chart(runs: Runs) -> None:
    with styled():
        figure = Figure(figsize=(7, 3.8), layout="constrained")
        axes = figure.subplots()
        for label, checkout in (("evolution strategy", ROOT), ("genetic algorithm", runs.other)):
            games, scores = np.array(list(map(_curve, runs.of(checkout)))).transpose(2, 0, 1)
            axes.plot(games.mean(axis=0), scores.mean(axis=0), "o-", label=label)
            axes.fill_between(games.mean(axis=0), scores.min(axis=0), scores.max(axis=0), alpha=0.2)
        axes.set(xscale="log", xlabel="games played", ylabel="score against the reference, %")
        axes.set_xticks(ticks := [10_000, 30_000, 100_000, 200_000], [f"{t:,}" for t in ticks])
        axes.legend(frameon=False)
        figure.savefig(ROOT / "docs/images/strength-by-games.png", dpi=100)


def _curve(run: Path) -> list[tuple[int, float]]:
    games = games_of(run)
    return [
        (games[at], 100 * fleetcoach.compare(f"{run}@{at}", REFERENCE, games=CHART_GAMES).score)
        for at in np.searchsorted(games, np.multiply(CHART_SHARES, games[-1]))
    ]


def main() -> None:
    parts = {each.__name__: each for each in (quick, versus, improve, chart)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seeds", type=int, nargs="*", default=[1, 2, 3, 4, 5])
    parser.add_argument("--other", type=Path, help="the checkout that `versus` and `chart` need")
    given = parser.parse_args()
    if given.part in ("versus", "chart") and not given.other:
        parser.error(f"{given.part} needs --other")
    other = given.other and given.other.resolve()
    parts[given.part](Runs(given.folder.resolve(), given.seeds, other))


if __name__ == "__main__":
    main()
