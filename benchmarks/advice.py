"""How true, how quick and how strong `advise` is on 10 x 10."""

import argparse
import time
from functools import cache

import numpy as np
from joblib import Parallel, delayed

from benchmarks.games import logged_games
from evaluator.interface.loading import load_rules
from evolver.stats.tallies import Sample
from fleetcoach.api.advising import adviser_for
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.cells import cell_name
from fleetgames.battleship.classic.advice import posterior
from fleetgames.battleship.classic.advice.position import read_entry, read_position

PRESETS = ("classic", "classic-sunk", "classic-silent", "hackerrank", "russian", "salvo")
DRAWS, MOST_ROUNDS, ENOUGH = 500_000, 12, 200_000


def lines_of(events):
    def line(event):
        ends = "-".join(cell_name(event["cells"][n]) for n in (0, -1)) if "cells" in event else ""
        words = cell_name(event["cell"]), event["result"], event.get("ship"), ends and f"at {ends}"
        return " ".join(filter(None, words))

    return list(map(line, events))


def lone_placements(rules, ship, events):
    """Those that would have given each answer that concerns this ship."""
    name, length = rules.fleet[ship]
    for placement in placements(rules.rows, rules.columns, length):
        cells = [divmod(c, rules.columns) for c in cells_of(placement, length, rules.columns)]
        unhit, fits = set(cells), True
        for event in events:
            if tuple(event["cell"]) not in unhit:
                fits &= event.get("ship") != name
                continue
            unhit.remove(tuple(event["cell"]))
            result = "hit" if unhit or rules.feedback == "silent" else "sunk"
            fits &= (event["result"], event.get("ship", name)) == (result, name)
        if fits:
            yield [row * rules.columns + column for row, column in cells]


def by_rejection(rules, events, rng):
    """Chances over whole fleets that may touch, by a method that shares nothing with `advise`."""

    def halves(cells):
        return np.array(divmod(sum(1 << cell for cell in cells), 2**64), np.uint64)

    options = [list(lone_placements(rules, n, events)) for n in range(len(rules.fleet))]
    masks = [np.array(list(map(halves, each))).T.copy() for each in options]
    hits = halves(
        np.dot(e["cell"], (rules.columns, 1)).item() for e in events if e["result"] != "miss"
    )
    counts, kept = np.zeros(rules.cells), 0
    for _ in range(MOST_ROUNDS):
        picks = [rng.integers(len(each), size=DRAWS) for each in options]
        fits = np.ones(DRAWS, bool)
        for half in range(2):
            taken = np.zeros(DRAWS, np.uint64)
            for mask, pick in zip(masks, picks, strict=True):
                ship = mask[half][pick]
                fits &= taken & ship == 0
                taken |= ship
            fits &= taken & hits[half] == hits[half]
        for cells, pick in zip(options, picks, strict=True):
            counts += np.bincount(np.array(cells)[pick[fits]].ravel(), minlength=rules.cells)
        if (kept := kept + fits.sum()) >= ENOUGH:
            counts[[np.dot(each["cell"], (rules.columns, 1)) for each in events]] = 0
            return counts / kept
    return None


def truth():
    for preset in PRESETS[:3]:
        rules, adviser, gaps = load_rules(preset), adviser_for("champion", preset, "uniform"), []
        logs = logged_games(rules, ["champion"], 4)
        positions = [log["events"][:n] for log in logs for n in range(2, len(log["events"]), 6)]
        for events in positions:
            if (chances := by_rejection(rules, events, np.random.default_rng(1))) is not None:
                advice = adviser.advise(read_position(lines_of(events), rules))
                gaps.append(abs(np.ravel(advice.chances) - chances).max())
        print(f"{preset}: within {max(gaps):.4f}, in {len(gaps)} of {len(positions)} positions")


def speed():
    for preset in PRESETS:
        rules, adviser, seconds, errors = (
            load_rules(preset),
            adviser_for("champion", preset),
            [],
            [],
        )
        adviser.advise([])
        for log in logged_games(rules, ["champion"], 5):
            lines = lines_of(log["events"])
            for step in range(len(lines)):
                began = time.perf_counter()
                errors.append(adviser.advise(read_position(lines[:step], rules)).error)
                seconds.append(time.perf_counter() - began)
        median, most = np.percentile(seconds, [50, 100])
        print(
            f"{preset}: a median of {median:.3f} s and at most {most:.3f} s, in {len(seconds)} "
            f"positions; a standard error of at most {max(errors):.4f}"
        )


@cache
def _hasty_adviser():
    """Sampling only refines the chances shown, and not the cell advised, so it is cut short."""
    posterior.FLEETS_A_ROUND, posterior.LEAST_ROUNDS, posterior.WANTED_ERROR = 100.0, 2, 1.0
    posterior.COUNTING_STEPS = 1000
    return adviser_for("champion", "classic", "uniform")


def _shots_by_advice(board):
    adviser, entries = _hasty_adviser(), []
    unhit = {ship["name"]: set(map(cell_name, ship["cells"])) for ship in board["ships"]}
    while any(unhit.values()):
        cell, answer = adviser.advise(entries).best[0].cell, "miss"
        for ship, cells in unhit.items():
            if cell in cells:
                cells.remove(cell)
                answer = f"{'hit' if cells else 'sunk'} {ship}"
        entries.append(read_entry(f"{cell} {answer}", adviser.rules, len(entries) + 1))
    return len(entries)


def strength(games=2000):
    logs = logged_games(load_rules("classic"), ["champion"], games)
    own = np.array([log["scores"][0] for log in logs])
    advised = np.array(Parallel(-1)(delayed(_shots_by_advice)(log["boards"][0]) for log in logs))
    gap = Sample().add(advised - own)
    print(
        f"advice {advised.mean():.2f} shots, the champion {own.mean():.2f}: "
        f"{gap.mean:+.2f} ± {gap.interval[1] - gap.mean:.2f} over {games:,} games"
    )


if __name__ == "__main__":
    from benchmarks import advice  # by this name, workers can find its functions

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["truth", "speed", "strength"])
    for part in parser.parse_args().parts:
        getattr(advice, part)()
