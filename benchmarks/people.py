"""Fitting where people hide, and what expecting that is worth.

The file holds ten rows of ten counts: how many of some people's standard fleets lay on each cell.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from benchmarks.games import contestant
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evolver.arena.arena import Arena
from evolver.stats.tallies import Sample
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.classic.people import WEIGHTS

RULES = load_rules("classic")
FITTED_FLEETS, GAMES = 400_000, 200_000


def draw_fleets(log_odds: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Returns layouts and their cells. A fleet's log odds are the sum of its cells'."""
    rng, layouts, taken = np.random.default_rng(0), [], np.zeros((4 * count, RULES.cells), np.int8)
    for length in RULES.lengths:
        codes = np.array(placements(RULES.rows, RULES.columns, length), np.int32)
        covers = np.array(
            [np.isin(range(RULES.cells), cells_of(at, length, RULES.columns)) for at in codes]
        )
        picks = rng.choice(len(codes), len(taken), p=softmax(covers @ log_odds))
        taken += covers[picks]
        layouts.append(codes[picks])
    legal = np.flatnonzero(taken.max(axis=1) == 1)[:count]
    return np.transpose(layouts)[legal], taken[legal]


def fitted(shares: np.ndarray, traits: np.ndarray) -> np.ndarray:
    """Returns the weights of the cells' traits under which fleets have people's mean of each."""
    weights = np.zeros(traits.shape[1])
    for _ in range(2):  # the second sample is drawn near the answer, and so is more exact
        sums = (draw_fleets(traits @ weights, FITTED_FLEETS)[1] @ traits.astype(np.float32)) - (
            shares @ traits
        ).astype(np.float32)

        def loss(change: np.ndarray, sums: np.ndarray = sums) -> tuple[float, np.ndarray]:
            powers = (sums @ change.astype(np.float32)).astype(float)
            return logsumexp(powers), softmax(powers).astype(np.float32) @ sums

        weights += minimize(loss, 0 * weights, jac=True, method="L-BFGS-B").x
    return weights


def fit(shares: np.ndarray) -> None:
    row, column = np.divmod(np.arange(RULES.cells), RULES.columns)
    gaps = np.array([row, column, RULES.rows - 1 - row, RULES.columns - 1 - column])
    traits = [*((gaps <= reach).sum(axis=0) for reach in range(3)), (gaps == 0).sum(axis=0) == 2]
    doublings = fitted(shares, np.transpose(traits).astype(float)) / np.log(2)
    print(dict(zip(WEIGHTS, doublings.round(3).tolist(), strict=True)))


def shots(shares: np.ndarray) -> None:
    """People's fleets are drawn with a weight for every cell, so they match all hundred counts."""
    layouts, cells = draw_fleets(fitted(shares, np.eye(RULES.cells)), GAMES)
    print(f"The fleets match each cell's share to {abs(cells.mean(axis=0) - shares).max():.3f}.")
    key = derive(2026, Purpose.MATCH)
    boards = {
        "people's": Series(key, len(layouts), positions=layouts[:, None]),
        "uniform": Series(key, GAMES),
    }
    with Arena(RULES, "solo") as arena:
        for name in ("adviser", "champion"):
            for kind, series in boards.items():
                (played,) = arena.play([Match((contestant(name, RULES, "solo"),), series)])
                sample = Sample().add(played.results["scores"][:, 0, 0])
                reach = sample.interval[1] - sample.mean
                print(f"| `{name}` | {kind} fleets | {sample.mean:.2f} ± {reach:.2f} |")


def main() -> None:
    parts = {"fit": fit, "shots": shots}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("counts", type=Path)
    given = parser.parse_args()
    counts = np.loadtxt(given.counts, delimiter=",", encoding="utf-8-sig").ravel()
    parts[given.part](counts * sum(RULES.lengths) / counts.sum())


if __name__ == "__main__":
    main()
