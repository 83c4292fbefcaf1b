"""The classic solo champions beside `density`, under each preset."""

import argparse

from benchmarks.games import solo
from evaluator.players.roster import DEEP, SHIPPED
from fleetcore.shipped import DataFolder

SOLO_GAMES = {
    "classic": 1_000_000,
    "classic-sunk": 1_000_000,
    "classic-silent": 100_000,
    "hackerrank": 200_000,
}


def shots(player: str, preset: str) -> str:
    result = solo(player, preset, SOLO_GAMES[preset])
    return f"{result.mean:.2f} ± {result.mean_high - result.mean:.2f} ({result.median:g})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(SOLO_GAMES))
    print("| preset | boards | density (median) | champion | champion-deep |")
    for preset in parser.parse_args().presets:
        deep = f"{preset}-solo{DEEP}" in DataFolder.CHAMPION.files()
        row = [shots(each, preset) for each in ("density", SHIPPED, SHIPPED + DEEP)[: 2 + deep]]
        print(f"| `{preset}` | {SOLO_GAMES[preset]:,} | {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
