"""How long a command takes with an empty compile cache and a full one, and its peak memory."""

import tempfile

from benchmarks.commands import fleetcoach

MATCHES = {"471-arena": "hunter", "classic": "density", "seawars": "gunner"}
REPEATS = 3


def main() -> None:
    print(f"--help: {min(fleetcoach('--help').seconds for _ in range(REPEATS)):.2f} s")
    print("| compare, 100 games | cold | its peak memory | warm | its peak memory |")
    for preset, rival in MATCHES.items():
        command = ("compare", "champion", rival, "--rules", preset, "--games", 100)
        with tempfile.TemporaryDirectory() as cache:
            cold, *warm = (fleetcoach(*command, FLEETCOACH_CACHE=cache) for _ in range(1 + REPEATS))
        runs = (cold, min(warm, key=lambda run: run.seconds))
        figures = " | ".join(f"{run.seconds:.1f} s | {run.peak_mib:.0f} MiB" for run in runs)
        print(f"| `{preset}` | {figures} |", flush=True)


if __name__ == "__main__":
    main()
