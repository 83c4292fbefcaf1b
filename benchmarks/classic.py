"""The classic champions beside `density`, under each preset."""

import argparse

from benchmarks.games import solo
from evaluator import load_player
from evolver import compare
from fleetgames.games import load_rules

SOLO_GAMES = {
    "classic": 200_000,
    "classic-sunk": 400_000,
    "classic-silent": 100_000,
    "hackerrank": 200_000,
}
DUEL_GAMES = 20_000
FLEETS = 1000


def different_fleets(preset: str) -> int:
    player, rules, fleets = load_player("champion"), load_rules(preset), set()
    for seed in range(FLEETS):
        player.start(rules, "duel", 0, seed)
        fleets.add(str([player.act({"phase": "place", "ship": name}) for name in rules.names]))
    return len(fleets)


def shots(player: str, preset: str) -> str:
    result = solo(player, preset, SOLO_GAMES[preset])
    return f"{result.mean:.2f} ± {result.mean_high - result.mean:.2f} ({result.median:g})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(SOLO_GAMES))
    print("| preset | boards | density (median) | solo champion | duel score | fleets in 1,000 |")
    for preset in parser.parse_args().presets:
        duel = compare("champion", "density", preset, DUEL_GAMES)
        print(
            f"| `{preset}` | {SOLO_GAMES[preset]:,} | {shots('density', preset)} "
            f"| {shots('champion', preset)} "
            f"| {duel.score:.1%} ± {100 * (duel.score_high - duel.score):.1f} "
            f"| {different_fleets(preset)} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
