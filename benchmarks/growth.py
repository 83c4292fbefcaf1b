"""What growth reaches from random patterns: `classic-quick`, and games with known exact answers."""

import argparse
import tempfile

import fleetcoach

DUELS = 10_000
TINY_GAMES = 2_000_000
# Mean shots on 4 x 4 when a sinking is reported: optimal play, and always the likeliest cell.
# The figures are from Canon-Regularis/mayflower.
EXACT = {(3,): (5.625, 5.750), (2, 2): (8.6696, 8.7411), (3, 2): (8.7538, 8.9091)}
GROWING = {"generations": 101, "games.fitness": 100}
FIXED = {"generations": 30, "games.fitness": 60, "feature_search.rate": 0}


def quick(seeds: list[int]) -> None:
    print("| seed | games | seconds | generation 0 | a tenth of the way | `density` |")
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            run = fleetcoach.evolve("classic-quick", folder, seed=seed)
            rivals = [f"{folder}@0", f"{folder}@{run.generations // 10}", "density"]
            results = fleetcoach.compare(run, rivals, games=DUELS)
            scores = " | ".join(f"{r.score:.1%} ± {r.score_high - r.score:.1%}" for r in results)
            print(f"| {seed} | {run.games:,} | {run.seconds:.0f} | {scores} |", flush=True)


def tiny(seeds: list[int]) -> None:
    print("| fleet | optimal | greedy | with growth | with fixed features |")
    for fleet, (optimal, greedy) in EXACT.items():
        evolved = " | ".join(tiny_shots(fleet, seeds[0], each) for each in (GROWING, FIXED))
        print(f"| {list(fleet)} | {optimal:.3f} | {greedy:.3f} | {evolved} |", flush=True)


def tiny_shots(fleet: tuple[int, ...], seed: int, changes: dict[str, int]) -> str:
    rules = {"base": "classic-sunk", "rows": 4, "columns": 4, "fleet": fleet}
    changes = changes | {"games.strength": 2}
    with tempfile.TemporaryDirectory() as folder:
        run = fleetcoach.evolve(
            "classic-plain-solo", folder, rules=rules, seed=seed, overrides=changes
        )
        result = fleetcoach.solo(run, games=TINY_GAMES)
    return f"{result.mean:.3f} ± {result.mean_high - result.mean:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["quick", "tiny"])
    parser.add_argument("seeds", type=int, nargs="*", default=[1, 2, 3])
    arguments = parser.parse_args()
    {"quick": quick, "tiny": tiny}[arguments.part](arguments.seeds)


if __name__ == "__main__":
    main()
