"""What Python costs: a class as a player, a measure of one's own, and an exported champion."""

import argparse
import runpy
import statistics
import tempfile
from pathlib import Path

import fleetcoach
from benchmarks.speed import YARDSTICK, build_yardstick

EXAMPLES = Path(__file__).parent.parent / "examples"
ROUNDS = 5
EXPORTED_GAMES = 1000


class Trivial:
    """Lays its ships in the first rows, and shoots in reading order."""

    def start(self, rules, mode, seat, seed):
        self.rows, self.cells = iter(range(10)), iter(range(100))

    def observe(self, event):
        pass

    def act(self, request):
        if request["phase"] == "shoot":
            return {"do": "shoot", "cell": divmod(next(self.cells), 10)}
        cell = [next(self.rows), 0]
        return {"do": "place", "ship": request["ship"], "cell": cell, "down": False}


def object_speed(folder: Path) -> None:
    yardstick = build_yardstick(YARDSTICK, folder)
    for name, play in {
        "solo": lambda: fleetcoach.solo(Trivial, "classic", games=400),
        "against `champion`": lambda: fleetcoach.compare(Trivial, "champion", "classic", games=400),
    }.items():
        play()
        rounds = [((r := play()).games / r.seconds, yardstick()) for _ in range(ROUNDS)]
        speed, ratio = (
            statistics.median(each) for each in ([a for a, _ in rounds], [a / b for a, b in rounds])
        )
        print(
            f"A trivial object, {name}: {speed:,.0f} games a second, {ratio:.2g} of the yardstick"
        )


def measure_cost(folder: Path) -> None:
    runpy.run_path(str(EXAMPLES / "measures.py"))

    def speed(mode: str, test: str, number: int) -> float:
        features = ["classic", {"shoot": {"near": test}}]
        campaign = {"rules": "classic", "mode": mode, "generations": 4, "features": features}
        out = folder / f"{mode}-{test.split()[0]}-{number}"
        result = fleetcoach.evolve(campaign | {"games": {"fitness": 200}}, out, workers=1)
        return result.games / result.seconds

    for mode in ("solo", "duel"):
        ratios = [
            speed(mode, "last_shot_distance <= 2", n) / speed(mode, "edge_distance <= 2", n)
            for n in range(ROUNDS + 1)
        ]
        print(f"A {mode} campaign with one's own measure: {statistics.median(ratios[1:]):.2f}")


def exported_strength(folder: Path) -> None:
    for preset in ("classic", "classic-sunk", "hackerrank"):
        for mode in ("solo", "duel"):
            champion = fleetcoach.load_champion(f"{preset}-{mode}")
            champion.export(folder / "bot.py")
            exported = runpy.run_path(str(folder / "bot.py"))["Player"]
            if mode == "solo":
                r = fleetcoach.solo([champion, exported], games=EXPORTED_GAMES)[1]
                figure = f"{r.difference:+.2f} ± {r.difference_high - r.difference:.2f} shots"
            else:
                r = fleetcoach.compare(exported, champion, games=EXPORTED_GAMES)
                figure = f"{r.score:.1%} ± {50 * (r.score_high - r.score_low):.1f}"
            print(f"| `{champion.name}`, exported, against itself | {figure} |", flush=True)


def main() -> None:
    parts = {"object": object_speed, "measure": measure_cost, "export": exported_strength}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    for name in parser.parse_args().parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
