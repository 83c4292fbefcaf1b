"""In simulated matches: how often the 95% interval holds the truth, and how often SPRT errs."""

import numpy as np

from evolver.stats.elo import score_interval, score_of, sprt_verdict

MATCHES = 2000
BOUNDS = (0, 30)


def pair_odds(elo: float, draws: float) -> np.ndarray:
    """Two independent games, of which this share is drawn."""
    wins = score_of(elo) - draws / 2
    game = [1 - wins - draws, draws, wins]
    return np.convolve(game, game)


def coverage(elo: float, draws: float, pairs: int, rng: np.random.Generator, matches: int) -> float:
    intervals = map(score_interval, rng.multinomial(pairs, pair_odds(elo, draws), matches).tolist())
    return sum(low <= score_of(elo) <= high for low, high in intervals) / matches


def error_rate(
    elo: float, bounds: tuple[float, float], rng: np.random.Generator, matches: int
) -> float:
    wrong, odds = 0, pair_odds(elo, 0.1)
    for _ in range(matches):
        pairs, verdict = [0] * 5, None
        while verdict is None:
            for kind in rng.choice(5, 200, p=odds).tolist():
                pairs[kind] += 1
                if verdict := sprt_verdict(pairs, *bounds):
                    break
        wrong += (verdict == "better") == (elo == bounds[0])
    return wrong / matches


def main() -> None:
    rng = np.random.default_rng(1)
    for elo, draws, pairs in [(0, 0, 50), (0, 0.8, 200), (100, 0.1, 200), (400, 0.02, 500)]:
        held = coverage(elo, draws, pairs, rng, MATCHES)
        print(f"Elo {elo}, {draws:.0%} draws, {pairs} pairs: covered in {held:.1%}", flush=True)
    for elo in BOUNDS:
        print(f"SPRT {BOUNDS} at Elo {elo}: wrong in {error_rate(elo, BOUNDS, rng, MATCHES):.1%}")


if __name__ == "__main__":
    main()
