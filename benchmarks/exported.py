"""The exported `champion+adapt` beside the real one, as a program that has no packages."""

import argparse
import gc
import runpy
import shlex
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import fleetcoach

RULES, PLAYER = "classic-sunk", "champion+adapt"
GAMES, TIMED_GAMES = 1000, 100


def strength(path: Path, rival: str) -> None:
    """Both run as programs, so that both are shown each fleet afterwards."""
    commands = {
        "real": [sys.executable, "-m", "fleetcoach", "bot", PLAYER],
        "exported": [sys.executable, "-I", "-S", str(path)],
    }
    for name, command in commands.items():
        bot = f"cmd:{shlex.join(command)}"
        match = fleetcoach.compare(bot, rival, RULES, games=GAMES, workers=1, move_time=120)
        reach = 50 * (match.score_high - match.score_low)
        print(
            f"| {name} | {rival} | {match.score:.1%} ± {reach:.1f} | {match.forfeits} |", flush=True
        )


class Timed:
    """Notes the processor time behind each answer, which includes learning between games."""

    def __init__(self, player: Any) -> None:
        self.player, self.seconds = player, [0.0]

    def start(self, *arguments: Any) -> None:
        self._timed(self.player.start, *arguments)

    def observe(self, event: Any) -> None:
        self._timed(self.player.observe, event)

    def act(self, request: Any) -> Any:
        action = self._timed(self.player.act, request)
        self.seconds.append(0.0)
        return action

    def _timed(self, method: Any, *arguments: Any) -> Any:
        began, answer = time.thread_time(), method(*arguments)
        self.seconds[-1] += time.thread_time() - began
        return answer


def slowest_move(path: Path) -> float:
    timed = Timed(runpy.run_path(str(path))["Player"]())
    gc.freeze()  # or the collector's passes over fleetcoach's own objects would count too
    fleetcoach.compare(timed, "simple", RULES, games=TIMED_GAMES, workers=1)
    return max(timed.seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", help="players, such as simple or cmd:COMMAND")
    rivals = parser.parse_args().rivals
    with tempfile.TemporaryDirectory() as folder:
        fleetcoach.load_champion(PLAYER, RULES).export(path := Path(folder, "bot.py"))
        print(
            f"{path.stat().st_size:,} bytes; a slowest move of {1000 * slowest_move(path):.0f} ms"
        )
        for rival in rivals:
            strength(path, rival)


if __name__ == "__main__":
    main()
