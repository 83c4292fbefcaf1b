"""What ten times the generations, population or games costs, in time and in peak memory."""

import json
import tempfile

from benchmarks.commands import fleetcoach

EVOLVE = "evolve --out run --set rules=classic --set mode=solo"
EVOLVE += " --set games.strength=2"
CASES = {
    "generations": (f"{EVOLVE} --set population=16 --set generations=N", 10),
    "population": (f"{EVOLVE} --set generations=3 --set population=N", 100),
    "games": ("compare density density --rules classic --games N", 20_000),
    "games, with --log": ("compare density density --rules classic --log log --games N", 300),
}


def cost(command: str, size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        run = fleetcoach(*command.replace("N", str(size)).split(), "--json", folder=folder)
    return json.loads(run.out)["seconds"], run.peak_mib


def main() -> None:
    print("| ten times the | from | time | peak memory, MiB |")
    for name, (command, size) in CASES.items():
        (short, small), (long, large) = cost(command, size), cost(command, 10 * size)
        print(
            f"| {name} | {size:,} | x {long / short:.1f} | {small:.0f} to {large:.0f} |", flush=True
        )


if __name__ == "__main__":
    main()
