"""A class of thirty bots, some of them broken, and the cost of logging a match."""

import argparse
import json
import statistics
import tempfile
import time
from pathlib import Path

import fleetcoach
from benchmarks.commands import fleetcoach as command

STARTER = (Path(__file__).parent.parent / "examples/bot.py").read_text()
BROKEN = {
    "crash": "raise KeyError('oops')",
    "hang": "import time; time.sleep(1000)",
    "flood": "while True: print('x' * 1000, end='')",
}
BOTS = 30
LOGGED_GAMES, ROUNDS = 5000, 5


def class_of_thirty(folder: Path, kind: str, games: int) -> None:
    """The sound bots are all the starter, which hardly thinks, or all an exported champion."""
    (folder / "bots").mkdir(parents=True)
    rules, source = "471-arena", STARTER
    if kind == "exported":
        fleetcoach.load_champion("classic-duel").export(folder / "exported.py")
        rules, source = "classic", (folder / "exported.py").read_text()
    names = ["=1+1", *(f"student{n}" for n in range(BOTS - len(BROKEN) - 1))]
    for name, text in (BROKEN | dict.fromkeys(names, source)).items():
        (folder / "bots" / f"{name}.py").write_text(text)
    options = ("--rules", rules, "--games", games, "--move-time", 2, "--workers", 1, "--json")
    run = command("league", "--bots", "bots", "--out", "out", *options, folder=folder)
    outside = 1 - json.loads(run.out)["bot_seconds"] / run.seconds
    print(f"Thirty bots, {kind}: {run.seconds:.0f} s, {outside:.0%} outside the bots")


def logging(folder: Path) -> None:
    def by_command(*log: object) -> float:
        match = ("champion", "density", "--rules", "classic", "--games", LOGGED_GAMES)
        return command("compare", *match, *log).seconds

    def by_function(*log: object) -> float:
        began = time.perf_counter()
        fleetcoach.compare(
            "champion", "density", "classic", games=LOGGED_GAMES, log=log[-1] if log else None
        )
        return time.perf_counter() - began

    for name, timed in (("The command", by_command), ("Its games alone", by_function)):
        timed()
        ratios = [timed("--log", folder / "log") / timed() for _ in range(ROUNDS)]
        print(f"{name}: {statistics.median(ratios):.1f} times as long with a log", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="for each two bots")
    parser.add_argument("parts", nargs="*", default=["logging", "exported", "starter"])
    given = parser.parse_args()
    for part in given.parts:
        with tempfile.TemporaryDirectory() as folder:
            if part == "logging":
                logging(Path(folder))
            else:
                class_of_thirty(Path(folder), part, given.games)


if __name__ == "__main__":
    main()
