"""Each duel champion against opponents that it never trained against."""

import argparse

from fleetcoach.api.measuring import compare
from fleetcore.shipped import DataFolder

RIVALS = {
    "471-arena": (4000, "hunter", "idle"),
    "classic": (20_000, "density"),
    "classic-sunk": (20_000, "density"),
    "classic-silent": (6000, "density"),
    "hackerrank": (10_000, "density"),
    "russian": (10_000, "density"),
    "salvo": (10_000, "density"),
    "seawars": (4000, "gunner"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(RIVALS))
    for preset in parser.parse_args().presets:
        games, *baselines = RIVALS[preset]
        raiders = [name for name in DataFolder.CHAMPION.files() if name == f"{preset}-raider"]
        for rival in (*baselines, "simple", *raiders):
            match = compare("champion", rival, preset, games=games)
            reach = 50 * (match.score_high - match.score_low)
            print(f"| `{preset}` | `{rival}` | {match.score:.1%} ± {reach:.1f} |", flush=True)


if __name__ == "__main__":
    main()
