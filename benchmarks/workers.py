"""The same campaign on one worker and on two: the speed-up, and whether the champions agree."""

import tempfile
from pathlib import Path

from evolver import run_campaign


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        one, two = (
            run_campaign("quick", Path(folder, str(workers)), None, workers, {"generations": 15})
            for workers in (1, 2)
        )
        same = Path(one.champion).read_bytes() == Path(two.champion).read_bytes()
    print(f"1 worker: {one.seconds:.1f} s. 2 workers: {two.seconds:.1f} s.")
    print(f"Speed-up: {one.seconds / two.seconds:.2f}. Same champion: {same}.")


if __name__ == "__main__":
    main()
