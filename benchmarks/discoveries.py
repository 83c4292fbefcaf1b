"""Draws what a classic solo campaign discovered, and when: its habits, and its best patterns."""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

import fleetcoach
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.champion import load_champion
from evaluator.players.roster import generation_path, saved_generations
from evolver.arena.arena import Arena
from fleetcoach.report.drawing import styled
from fleetcore.messages import Message

IMAGES = Path(__file__).parents[1] / "docs/images"
GAMES, WORTH_GAMES = 1000, 20_000
GENERATIONS = (0, 1, 2, 3, 5, 7, 10, 14, 20, 28, 40, 55, 80, 110, 150, 200, 250, 300)
SHOWN = 12
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
COLOURS = {"*": "#ffd54a", "X": "#ef8a73", "S": "#c6a0d8", "o": "#d5d9de", "~": "#a9d3f0"}
COLOURS |= {"?": "#d6ecfa", "#": "#9aa3ad", ".": "white"}
HABITS = (
    "after one hit, it shoots beside it",
    "after two in a line, it follows the line",
    "a hunting shot is not beside a miss",
    "a hunting shot is on the game's usual colour",
)


def habits_in(log: Message, kept: Counter[str], chances: Counter[str]) -> None:
    """Counts the chances to show each habit in one game, and how often it was shown."""
    hits: set[tuple[int, int]] = set()
    misses: set[tuple[int, int]] = set()
    colours = [0, 0]

    def note(habit: int, shown: bool) -> None:
        chances[HABITS[habit]] += 1
        kept[HABITS[habit]] += shown

    for event in log["events"]:
        row, column = cell = tuple(event["cell"])
        around = {(row + down, column + right) for down, right in STEPS}
        if len(hits) == 1:
            note(0, bool(around & hits))
        elif len(hits) == 2 and (ends := _open_ends(hits, misses)):
            note(1, cell in ends)
        elif not hits:
            note(2, not around & misses)
            colours[(row + column) % 2] += 1
        (misses if event["result"] == "miss" else hits).add(cell)
        hits -= set(map(tuple, event.get("cells", ())))
    chances[HABITS[3]] += sum(colours)
    kept[HABITS[3]] += max(colours)


def _open_ends(hits: set[tuple[int, int]], misses: set[tuple[int, int]]) -> set[tuple[int, int]]:
    (r0, c0), (r1, c1) = hits
    ends = {(2 * r0 - r1, 2 * c0 - c1), (2 * r1 - r0, 2 * c1 - c0)} - misses
    beside = abs(r0 - r1) + abs(c0 - c1) == 1
    return {each for each in ends if beside and min(each) >= 0 and max(each) < 10}


def draw_habits(folder: Path) -> Figure:
    champion, shots, shares = load_champion(folder / "champion.yaml"), [], []
    generations = [each for each in GENERATIONS if each in saved_generations(folder)]
    with Arena(champion.rules, "solo") as arena:
        for generation in generations:
            player = load_champion(generation_path(folder, generation)).player
            (played,) = arena.play([Match((player,), Series(1, GAMES), ("it",))])
            kept, chances = Counter[str](), Counter[str]()
            for log in played.logs:
                habits_in(log, kept, chances)
            shots.append(played.results["scores"][:, 0, 0].mean())
            shares.append([100 * kept[each] / max(chances[each], 1) for each in HABITS])
            print(f"| {generation} | {shots[-1]:.1f} | {np.round(shares[-1]).tolist()} |")
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    left, right = figure.subplots(1, 2)
    left.plot(generations, shots)
    right.plot(generations, shares, label=HABITS)
    right.legend(loc="lower right", frameon=False)
    for axes, title in ((left, "Shots to sink the fleet"), (right, "Habits, % of the time")):
        axes.set_xscale("symlog", linthresh=5)
        axes.set_xticks(ticks := [0, 2, 5, 10, 20, 50, 100, 300], list(map(str, ticks)))
        axes.set(title=title, xlabel="generation", xlim=(0, generations[-1]))
    right.set_ylim(0, 103)
    return figure


def draw_patterns(folder: Path) -> Figure:
    births: dict[str, int] = {}
    for generation in range(load_champion(folder / "champion.yaml").provenance["generation"] + 1):
        features = load_champion(generation_path(folder, generation)).document()["features"]
        births = {each: births.get(each, generation) for each in features.values()}
    rows = fleetcoach.explain(folder, games=WORTH_GAMES).weights
    best = sorted((row for row in rows if row.pictures), key=lambda row: -row.worth)[:SHOWN]
    figure = Figure(figsize=(10, 6.6), layout="constrained")
    best.sort(key=lambda row: births[row.expression])
    for axes, row in zip(figure.subplots(3, SHOWN // 3).flat, best, strict=False):
        _draw_pattern(axes, row, births[row.expression])
        print(f"| {births[row.expression]} | {row.expression} | {row.weight} | {row.worth:.2f} |")
    return figure


def _draw_pattern(axes: Any, row: Any, born: int) -> None:
    picture = row.pictures[0]
    for (down, right), symbol in np.ndenumerate(np.array(picture)):
        x, y = right - len(picture[0]) / 2, len(picture) / 2 - down
        colour = COLOURS.get(symbol, "#f1efe8")
        axes.fill([x, x + 1, x + 1, x], [y, y, y - 1, y - 1], color=colour, ec="#c3c8ce")
        axes.text(x + 0.5, y - 0.5, symbol, ha="center", va="center", size=12)
    conditions = row.expression.partition(") and ")[2].replace(" and ", "\nand ")
    axes.text(0, -1.7, f"if {conditions}" * bool(conditions), ha="center", va="top", size=8.5)
    title = f"generation {born}\nweight {row.weight:+.1f}, worth {row.worth:.1f} shots"
    axes.set(xlim=(-3.5, 3.5), ylim=(-3, 1.7), aspect="equal")
    axes.set_title(title, size=9.5, loc="center")
    axes.set_axis_off()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of a run of classic-sight-solo")
    folder = parser.parse_args().folder
    with styled():
        draw_habits(folder).savefig(IMAGES / "habits.png", dpi=100)
        draw_patterns(folder).savefig(IMAGES / "discoveries.png", dpi=100)


if __name__ == "__main__":
    main()
