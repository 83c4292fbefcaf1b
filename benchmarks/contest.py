"""The champion against entries of the Stack Overflow Battleship contest, with a plot of each match.

They only measure us: nothing is trained against them or tuned to them. The build is a program that
takes an entry's class name, and speaks the bot protocol for it.
"""

import argparse
import shlex
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evolver.analysis.conditions import Conditions
from evolver.stats.elo import mean_score, score_interval
from evolver.stats.tallies import DuelTally, points

PLOT = Path("docs/images/contest.png")
PLAYERS = {"champion+adapt": "#c8452d", "champion": "#51708c"}
KEY = derive(2026, Purpose.MATCH)
WINDOW = 100


class Entry(NamedTuple):
    name: str
    class_name: str
    feedback: str = "sunk"
    games: int = 1000


ENTRIES = (
    Entry("Dreadnought", "Dreadnought"),
    Entry("Nebuchadnezzar", "ZionControlCenter", "revealed", 400),
    Entry("BSKiller4", "BSKiller4"),
    Entry("Farnsworth", "FarnsworthOpponent"),
)


def play(build: Path, entry: Entry, player: str) -> np.ndarray:
    """One match, against one process. Our player is shown no board."""
    runner = ["mono"] if build.suffix == ".exe" else []
    bot = "cmd:" + shlex.join([*runner, str(build.absolute()), entry.class_name])
    # The champion is named in full, since `revealed` would choose one for another fleet.
    ours = player.replace("champion", "classic-sunk-duel")
    rules = {"base": "classic-sunk", "feedback": entry.feedback}
    arena, _, players = Conditions(rules=rules, workers=1, move_time=60).set_up((ours, bot), "duel")
    with arena:
        results = arena.play_on(Match(players, Series(KEY, entry.games // 2))).results
    tally = DuelTally().add(results)
    low, high = score_interval(tally.pairs)
    figure = f"{mean_score(tally.pairs):.1%} ± {50 * (high - low):.1f}"
    print(f"| {entry.name} | {entry.games} | `{player}` | {figure} | forfeits {tally.forfeits} |")
    return points(results).ravel()


def draw(taken: dict[tuple[Entry, str], np.ndarray], path: Path) -> None:
    entries = list(dict.fromkeys(entry for entry, _ in taken))
    figure = Figure(figsize=(11, 3.2), layout="constrained")
    panels = figure.subplots(1, len(entries), sharey=True, squeeze=False)[0]
    for entry, axes in zip(entries, panels, strict=True):
        axes.axhline(0.5, color="#999", linewidth=0.8)
        for player, colour in PLAYERS.items():
            games = np.arange(WINDOW, entry.games + 1)
            running = np.convolve(taken[entry, player], np.full(WINDOW, 1 / WINDOW), "valid")
            axes.plot(games, running, color=colour, label=player, linewidth=1.5)
        axes.set(title=entry.name, xlabel="game", xlim=(0, entry.games), ylim=(0.2, 1.01))
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set(ylabel=f"score in the last {WINDOW} games")
    panels[0].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(
        *panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=2, frameon=False
    )
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="such as contest.exe")
    parser.add_argument("entries", nargs="*", help="default: all")
    parser.add_argument("--plot", type=Path, default=PLOT)
    given = parser.parse_args()
    entries = [each for each in ENTRIES if each.name in given.entries or not given.entries]
    if not (given.build.is_file() and entries):
        parser.error(f"give a build that exists, and any of: {', '.join(e.name for e in ENTRIES)}")
    pairings = [(entry, player) for entry in entries for player in PLAYERS]
    played = Parallel(2, backend="threading")(delayed(play)(given.build, *p) for p in pairings)
    draw(dict(zip(pairings, played, strict=True)), given.plot)


if __name__ == "__main__":
    main()
