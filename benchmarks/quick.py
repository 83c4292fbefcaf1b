"""How strong the `quick` campaign's champion is, seed by seed."""

import argparse
import tempfile

from fleetcoach import evolve
from fleetcoach.api.measuring import compare

BASELINES = ("hunter", "naive", "aggressive", "circle", "idle")
GAMES = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="*", default=[1, 2, 3, 4, 5])
    print("| seed | its generation 0 |", " | ".join(BASELINES), "| shipped champion |")
    for seed in parser.parse_args().seeds:
        with tempfile.TemporaryDirectory() as folder:
            evolve("quick", folder, seed=seed)
            rivals = (f"{folder}@0", *BASELINES, "champion")
            scores = (f"{compare(folder, rival, games=GAMES).score:.1%}" for rival in rivals)
            print(f"| {seed} |", " | ".join(scores), "|", flush=True)


if __name__ == "__main__":
    main()
