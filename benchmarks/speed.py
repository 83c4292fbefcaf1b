"""Games per second on one worker, beside a C density player and OpenSpiel timed in the same run."""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from evaluator.interface.contestant import Contestant
from evaluator.interface.loading import RulesSource, load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.champion import read_genome
from evaluator.players.roster import find_entrant
from evolver.arena.arena import Arena

YARDSTICK = Path(__file__).with_name("density.c")
ROUNDS = 5
SECONDS = 0.4  # of each timing
GAMES = [
    ("471-arena", "champion", "champion"),
    ("471-course", "champion"),
    ("classic", "density"),
    ("classic", "champion"),
    ("classic", "champion-deep"),
    ({"base": "classic", "feedback": "revealed"}, "classic-sight-solo"),
    ("classic-sunk", "champion"),
    ("classic-sunk", "champion-deep"),
    ("classic-silent", "champion"),
    ("hackerrank", "champion"),
    ("seawars", "champion", "champion"),
]
FEATURE_COUNTS = (1, 30, 60, 200)
SIDES = (6, 16, 32)
OPEN_SPIEL = {
    "board_width": 10,
    "board_height": 10,
    "ship_sizes": "[5;4;3;3;2]",
    "ship_values": "[1;1;1;1;1]",
    "num_shots": 100,
    "allow_repeated_shots": False,
}


def pace(play: Callable[[int], int], count: int = 1) -> float:
    """`play` is given ever larger counts until one takes long enough, and returns its games."""
    while True:
        began = time.perf_counter()
        games = play(count)
        if (seconds := time.perf_counter() - began) >= SECONDS:
            return games / seconds
        count = int(count * min(1.3 * SECONDS / seconds, 30)) + 1


def our_pace(source: RulesSource, *who: str | Contestant) -> float:
    rules, mode = load_rules(source), "duel" if len(who) == 2 else "solo"
    players = tuple(
        find_entrant(each).under(rules, mode) if isinstance(each, str) else each for each in who
    )
    with Arena(rules, mode, workers=1) as arena:
        return pace(lambda deals: arena.play([Match(players, Series(1, deals))])[0].results.size)


def open_spiel_games(count: int) -> int:
    import pyspiel  # it is not built for every Python, and nothing else here needs it

    game = pyspiel.load_game("battleship", OPEN_SPIEL)
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
    return count


def with_features(count: int) -> Contestant:
    steps = {f"step{n}": f"chance_ratio >= {1 - n / count}" for n in range(count)}
    return read_genome("classic", "all", steps, {"shoot": dict.fromkeys(steps, 1)})


def cases() -> dict[str, Callable[[], float]]:
    timed = {
        f"`{rules}`, {' v '.join(who)}": partial(our_pace, rules, *who) for rules, *who in GAMES
    }
    for count in FEATURE_COUNTS:
        timed[f"`classic`, features: {count}"] = partial(our_pace, "classic", with_features(count))
    for side in SIDES:
        rules = {"base": "classic", "rows": side, "columns": side}
        timed[f"`classic`, champion, {side} x {side}"] = partial(our_pace, rules, "champion")
    return timed | {"OpenSpiel, random v random, from Python": partial(pace, open_spiel_games)}


def build_yardstick(source: Path, folder: Path) -> Callable[[], float]:
    """Compiles the C player, and gives a function that times it."""
    program = folder / "yardstick"
    subprocess.run(["cc", "-O3", "-march=native", source, "-o", program], check=True)
    return lambda: json.loads(subprocess.check_output([program, "50000"]))["games_per_second"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", nargs="?", default=YARDSTICK)
    source = parser.parse_args().yardstick
    with tempfile.TemporaryDirectory() as folder:
        yardstick = build_yardstick(source, Path(folder))
        print("| games | a second | yardstick | ratio |")
        for name, timing in cases().items():
            ours, theirs = [], []
            for _ in range(ROUNDS):  # in turn, so that both feel the same changes in the machine
                theirs.append(yardstick())
                ours.append(timing())
            ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
            speeds = f"{statistics.median(ours):,.0f} | {statistics.median(theirs):,.0f}"
            print(f"| {name} | {speeds} | {ratio:.3g} |", flush=True)


if __name__ == "__main__":
    main()
