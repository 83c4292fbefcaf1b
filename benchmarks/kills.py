"""Kills one campaign at random moments, and checks that it ends like an unbroken one."""

import argparse
import csv
import random
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.commands import FLEETCOACH
from fleetcore.yaml_text import format_yaml

CAMPAIGN = {
    "rules": {"rows": 6, "columns": 6, "fleet": [["long", 3], ["short", 2]], "max_turns": 30},
    "population": 16,
    "games": {"strength": 100},
}
SIGNALS = (signal.SIGKILL, signal.SIGINT, signal.SIGKILL, signal.SIGTERM)


def outcome_of(folder: Path) -> Any:
    """Everything that a campaign produced, timings aside."""
    with (folder / "history.csv").open() as file:
        history = [{**row, "seconds": None} for row in csv.DictReader(file)]
    files = [folder / "champion.yaml", *sorted(folder.glob("generations/*"))]
    return history, {path.name: path.read_text() for path in files}


def interrupt(command: list[Any], sent: signal.Signals, delay: float) -> tuple[int, str, float]:
    """Signals a campaign so long after its first generation. Gives its status, words and lag."""
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as run:
        assert run.stderr
        next((line for line in run.stderr if "±" in line), None)
        time.sleep(delay)
        run.send_signal(sent)
        began = time.perf_counter()
        return run.wait(), run.stderr.read(), time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("method", nargs="?", default="ga")
    settings, rng = (
        CAMPAIGN | {"method": parser.parse_args().method, "generations": 150},
        random.Random(1),
    )
    with tempfile.TemporaryDirectory() as name:
        folder, evolve = Path(name), [*FLEETCOACH, "evolve"]
        (folder / "campaign.yaml").write_text(format_yaml(settings))
        command = [*evolve, folder / "campaign.yaml", "--resume", "--out"]
        stops = [
            interrupt(
                [*command, folder / "broken", "--workers", str(1 + kill % 3)],
                SIGNALS[kill % 4],
                rng.uniform(0, 0.25),
            )
            for kill in range(20)
        ]
        for out in ("broken", "whole"):
            subprocess.run([*command, folder / out], check=True, capture_output=True)
        same = outcome_of(folder / "broken") == outcome_of(folder / "whole")
    print(f"{sum(status != 0 for status, _, _ in stops)} kills. Identical: {same}.")
    print(f"Slowest stop: {max(seconds for *_, seconds in stops):.2f} s.")


if __name__ == "__main__":
    main()
