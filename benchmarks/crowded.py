"""How evenly and how fast crowded fleets are drawn.

These boards are too large to count. So each ship length's chance of each placement is estimated a
second way, by importance sampling, which has no bias. The table gives the largest gap between the
two in standard errors, and the chi-square for each degree of freedom, which is 1 if they agree.
"""

import time

import numpy as np

from evaluator.interface.loading import load_rules
from fleetgames.battleship.boards.grid import placements
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.rules import FleetRules

BOARDS = 40_000
BATCHES, BATCH = 100, 10_000
FLEETS = [
    (10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
    (10, [5, 5, 4, 4, 3, 3, 2, 2, 2, 1]),
    (10, [3] * 10),
    (10, [2] * 14),
    (9, [5, 4, 3, 3, 3, 2, 2, 2, 2]),
    (8, [4, 3, 3, 2, 2, 2, 2, 1, 1]),
]


def weighted_batch(rules: FleetRules, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Lays each ship evenly among its free places, and weighs a fleet by its numbers of choices."""
    free = np.ones((BATCH, rules.cells), np.float32)
    layouts, weights = np.zeros((BATCH, len(rules.fleet)), int), np.ones(BATCH)
    row, column = np.divmod(np.arange(rules.cells), rules.columns)
    for ship, length in enumerate(rules.lengths):
        options = np.array(placements(rules.rows, rules.columns, length))[:, None]
        top, left = np.divmod(options >> 1, rules.columns)
        bottom, right = top + (length - 1) * (options & 1), left + (length - 1) * (1 - options % 2)
        distance = np.max([top - row, row - bottom, left - column, column - right], axis=0)
        fits = (free @ (distance <= 0).T.astype(np.float32)) == length
        chosen = (fits * (1 + rng.random(fits.shape, np.float32))).argmax(axis=1)
        weights *= fits.sum(axis=1)
        layouts[:, ship] = options[chosen, 0]
        free *= distance[chosen] > 1
    return layouts, weights


def tally(rules: FleetRules, layouts: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weight on each placement of each length."""
    bins = layouts + 2 * rules.cells * np.array(rules.lengths)
    size = 2 * rules.cells * (max(rules.lengths) + 1)
    return np.bincount(bins.ravel(), weights.repeat(len(rules.fleet)), size)


def main() -> None:
    print("| board | fleet | moves | ms a board | largest gap | chi-square |")
    rng = np.random.default_rng(0)
    for side, fleet in FLEETS:
        rules = load_rules({"base": "russian", "rows": side, "columns": side, "fleet": fleet})
        referee = new_referee(rules, "solo")
        referee.deal(np.zeros(1, np.uint64))
        began = time.perf_counter()
        drawn = referee.deal(np.arange(BOARDS, dtype=np.uint64))[:, 0]
        pace = 1000 * (time.perf_counter() - began) / BOARDS
        batches = [weighted_batch(rules, rng) for _ in range(BATCHES)]
        sums = np.array([tally(rules, *each) for each in batches])
        totals = np.array([[weights.sum()] for _, weights in batches])
        truth = sums.sum(axis=0) / totals.sum()
        variance = (sums - truth * totals).var(axis=0) / totals.mean() ** 2 / BATCHES
        variance += truth * (1 - truth) / BOARDS
        seen = truth * BOARDS > 20
        gaps = (tally(rules, drawn, np.ones(BOARDS)) / BOARDS - truth)[seen] / variance[seen] ** 0.5
        print(
            f"| {side} x {side} | {fleet} | {referee.sampler.chain.moves} | {pace:.2f} "
            f"| {abs(gaps).max():.1f} | {(gaps**2).mean():.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
