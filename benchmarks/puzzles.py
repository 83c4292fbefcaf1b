"""Checks and times the puzzle models on the public puzzles, and prints Markdown tables."""

import argparse
import re
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.puzzle_checker import faults
from fleetgames.battleship.puzzle.branching import Guess, Order
from fleetgames.battleship.puzzle.generating import generate
from fleetgames.battleship.puzzle.obstacles import obstacle
from fleetgames.battleship.puzzle.problem import Puzzle
from fleetgames.battleship.puzzle.reading import read_puzzles
from fleetgames.battleship.puzzle.ships import Hunt, ShipSearch
from fleetgames.battleship.puzzle.solving import Clock, Model, Solver, SolverResult, solve

SETS = ("csplib", "solbat", "toronto", "ist")
MODELS: tuple[Model, ...] = ("auto", "ships", "placements", "cells")
LISTED = "csplib/unsolvable_for_csplib.txt"
LIMIT = 10
ORDER_LIMIT = 1
ORDER_SAMPLE = 10  # one CSPLib puzzle in this many, as the worst order is slow
GENERATED = {20: 7, 32: 10}  # the side, and the longest ship


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f}"


def checked(puzzle: Puzzle, model: Model, count: bool = False) -> SolverResult:
    result = solve(puzzle, model, count, LIMIT)
    if result.status == "solved" and (wrong := faults(puzzle, [s.cells for s in result.ships])):
        raise SystemExit(f"{model} gave a wrong answer ({', '.join(wrong)}) to {puzzle}")
    return result


def read_sets(folder: Path) -> dict[str, list[Puzzle]]:
    sets = {
        name: [each for path in sorted((folder / name).iterdir()) for each in read_puzzles(path)]
        for name in SETS[1:]
    }
    listed = read_puzzles(folder / LISTED)
    if listed != read_puzzles(folder / "csplib/battleship_instances.pl"):
        raise SystemExit("CSPLib's two files were read differently.")
    return {"csplib": listed} | sets


def generated() -> list[Puzzle]:
    """One of the longest ship, two of the next, and so on."""
    fleets = {
        side: tuple(length for length in range(1, most + 1) for _ in range(most + 1 - length))
        for side, most in GENERATED.items()
    }
    return [generate((side, side), fleet, False, 0, Clock(120)) for side, fleet in fleets.items()]


def show_counts(folder: Path, puzzles: list[Puzzle]) -> None:
    published = re.findall(r"^Solutions: (\d+)", (folder / LISTED).read_text(), re.MULTILINE)
    results = [checked(replace(each, hints=()), "auto", count=True) for each in puzzles]
    equal = sum(
        (result.status, result.found) == ("solved", int(count))
        for result, count in zip(results, published, strict=True)
    )
    heading("Counting CSPLib without hints", "equal to published", "answers", "seconds")
    answers, seconds = sum(r.found for r in results), sum(r.seconds for r in results)
    row(f"{equal} of {len(puzzles)}", f"{answers:,}", f"{seconds:.1f}")
    if equal < len(puzzles):
        raise SystemExit("Some counts differ from the published ones.")


Trial = tuple[Puzzle, dict[Model, SolverResult]]


def trial(puzzle: Puzzle) -> Trial:
    results = {model: checked(puzzle, model) for model in MODELS}
    if {"solved", "impossible"} <= {result.status for result in results.values()}:
        raise SystemExit(f"The models disagree about {puzzle}")
    return puzzle, results


def show_default(trials: dict[str, list[Trial]]) -> None:
    columns = ("set", "solved", "impossible", "default, ms", "`placements`, ms", "times as fast")
    heading("The default against `placements`, over each whole set", *columns)
    for name in SETS:
        statuses = [results["auto"].status for _, results in trials[name]]
        default, placements = (
            sum(results[model].seconds for _, results in trials[name])
            for model in ("auto", "placements")
        )
        counts = map(statuses.count, ("solved", "impossible"))
        row(name, *counts, ms(default), ms(placements), f"{placements / default:.0f}")


def show_sizes(trials: list[Trial]) -> None:
    by_size = defaultdict(list)
    for puzzle, results in trials:
        if not obstacle(puzzle):
            by_size[puzzle.height, puzzle.width].append(results)
    names = (f"`{model}`" for model in MODELS[1:])
    heading("Median ms to build + to solve", "board", "puzzles", *names)
    for (height, width), group in sorted(by_size.items()):
        timings = (timing([results[model] for results in group]) for model in MODELS[1:])
        row(f"{height} x {width}", len(group), *timings)


def timing(results: list[SolverResult]) -> str:
    build = median(each.build_seconds for each in results)
    search = median(each.seconds - each.build_seconds for each in results)
    timeouts = sum(each.status == "timeout" for each in results)
    return f"{ms(build)} + {ms(search)}" + f" ({timeouts} timed out)" * bool(timeouts)


def effort(start: Callable[[Puzzle], Solver], puzzles: Sequence[Puzzle]) -> str:
    unfinished, began = 0, time.process_time()
    for puzzle in puzzles:
        search, deadline = start(puzzle), time.process_time() + ORDER_LIMIT
        while not search.done and time.process_time() < deadline:
            search.advance()
        unfinished += not search.done
    return ms(time.process_time() - began) + f" ({unfinished} unfinished)" * bool(unfinished)


def show_orders(sets: dict[str, list[Puzzle]]) -> None:
    bare = [replace(each, hints=()) for each in sets["csplib"][::ORDER_SAMPLE]]
    solbat = [each for each in sets["solbat"] if not obstacle(each)]
    title = f"Order of search in `ships`: processor ms in all, up to {ORDER_LIMIT} s a puzzle"
    jobs = (f"count {len(bare)} of CSPLib, no hints", "count CSPLib", "solve solbat")
    heading(title, "order", *jobs, "solve solbat, likeliest place first")
    for name, order in (
        ("shortest ship first", Order.SHORTEST),
        ("longest ship first", Order.LONGEST),
        ("most constrained first", Order.CONSTRAINED),
    ):
        every = partial(ShipSearch, order=order)
        one, guided = partial(every, wanted=1), partial(every, wanted=1, guess=Guess.SHIP_CELLS)
        counting = effort(every, bare), effort(every, sets["csplib"])
        row(name, *counting, effort(one, solbat), effort(guided, solbat))
    row("orders in turn, with restarts", "-", "-", "-", effort(Hunt, solbat))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds the folders {', '.join(SETS)}")
    folder = parser.parse_args().folder
    sets = read_sets(folder) | {"generated": generated()}
    show_counts(folder, sets["csplib"])
    trials = {name: [trial(each) for each in puzzles] for name, puzzles in sets.items()}
    show_default(trials)
    show_sizes([each for group in trials.values() for each in group])
    show_orders(sets)


if __name__ == "__main__":
    main()
