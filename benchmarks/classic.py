"""The classic solo champions beside `density`, under each preset."""

import argparse

from benchmarks.games import solo

SOLO_GAMES = {
    "classic": 200_000,
    "classic-sunk": 400_000,
    "classic-silent": 100_000,
    "hackerrank": 200_000,
}


def shots(player: str, preset: str) -> str:
    result = solo(player, preset, SOLO_GAMES[preset])
    return f"{result.mean:.2f} ± {result.mean_high - result.mean:.2f} ({result.median:g})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(SOLO_GAMES))
    print("| preset | boards | density (median) | solo champion |")
    for preset in parser.parse_args().presets:
        print(
            f"| `{preset}` | {SOLO_GAMES[preset]:,} | {shots('density', preset)} "
            f"| {shots('champion', preset)} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
