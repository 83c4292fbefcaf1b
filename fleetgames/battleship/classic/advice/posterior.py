"""Each cell's chance of a ship, over all the fleets that fit a position."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fleetcore.compiler.handles import handle_of
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError
from fleetgames.battleship.boards.grid import cells_of
from fleetgames.battleship.classic.advice.evidence import Evidence, weigh_entries
from fleetgames.battleship.classic.advice.fleet_search import FleetSearch, walk
from fleetgames.battleship.classic.advice.position import ConflictError, ShotEntry
from fleetgames.battleship.reports import Report

# Effort is counted in the search's steps and never in time, so that an answer can be repeated.
FLEETS_A_ROUND = 4000.0
LEAST_ROUNDS, MOST_ROUNDS = 10, 400
WANTED_ERROR = 0.0016  # the standard error of the least certain cell
SAMPLING_STEPS = 550_000
COUNTING_STEPS = 300_000
PROVING_STEPS = 30_000_000
CONFLICT_STEPS = 300_000
WATER_STEPS = 100_000  # for all the cells on which no sampled fleet lay


@dataclass(frozen=True)
class Posterior:
    chances: Doubles  # for each cell, 1 on a hit
    water: list[int]  # the untried cells on which no fleet lies
    fleets: float  # how many fit, each counted by its odds
    error: float  # the largest standard error of a chance: 0 if they were counted
    example: list[int]  # the layout of one of them


def posterior_of(
    rules: Any, entries: Sequence[ShotEntry], odds: Doubles | None = None
) -> Posterior:
    """Refuses a position that no fleet fits, naming the entries that conflict.

    `odds[ship, placement]` must be the same for ships of one length. Without it, all are even.
    """
    evidence = weigh_entries(rules, entries)
    fleets = _Fleets(rules, evidence, odds)
    rounds = [fleets.sums(FLEETS_A_ROUND)]
    if not fleets.search.found:
        _check_possible(fleets, entries)
    if fleets.search.ends <= COUNTING_STEPS * fleets.orders:
        fleets.search.work = COUNTING_STEPS
        counted = fleets.sums(math.inf)
        if fleets.search.work > 0:
            return fleets.posterior(counted, 0.0, _unreached(counted, entries))
    fleets.search.work = PROVING_STEPS
    while len(rounds) < MOST_ROUNDS and not _enough(rounds, PROVING_STEPS - fleets.search.work):
        rounds.append(fleets.sums(FLEETS_A_ROUND))
    sums = np.sum(rounds, axis=0)
    if not sums[-1]:
        raise BadInputError(
            "so few fleets fit this position that they can be neither counted nor drawn."
        )
    return fleets.posterior(
        sums, _error(rounds), _water(fleets, entries, _unreached(sums, entries))
    )


def with_late_hits_first(rules: Any, entries: Sequence[ShotEntry]) -> list[ShotEntry] | None:
    """Returns an order that fits a fleet, if a forgotten hit was entered after its ship sank."""
    sinkings = [at for at, entry in enumerate(entries) if entry.report == Report.SUNK]
    late = [e for e in entries[min(sinkings, default=len(entries)) :] if e.report == Report.HIT]
    for moved in [*([each] for each in reversed(late)), *[late] * (len(late) > 1)]:
        order = [*moved, *(each for each in entries if each not in moved)]
        if _Fleets(rules, weigh_entries(rules, order)).any_fits(CONFLICT_STEPS):
            return order
    return None


def leaves_a_sinking_open(rules: Any, entries: Sequence[ShotEntry], example: list[int]) -> bool:
    """Whether a ship that is only said to be sunk could have another length than in the example."""
    owners = owners_in(example, rules)
    for place, entry in enumerate(entries):
        if entry.report == Report.SUNK:
            length = rules.lengths[owners[entry.cell]]
            others = frozenset(ship for ship in entry.ships if rules.lengths[ship] != length)
            changed = [*entries[:place], replace(entry, ships=others), *entries[place + 1 :]]
            if others and _Fleets(rules, weigh_entries(rules, changed)).any_fits(WATER_STEPS):
                return True
    return False


def owners_in(layout: list[int], rules: Any) -> dict[int, int]:
    """The ship on each cell that has one."""
    return {
        cell: ship
        for ship, placement in enumerate(layout)
        for cell in cells_of(placement, rules.lengths[ship], rules.columns)
    }


class _Fleets:
    """A search that is set up for some evidence."""

    def __init__(self, rules: Any, evidence: Evidence, odds: Doubles | None = None) -> None:
        self.rules, self.search = rules, handle_of(FleetSearch.blank())
        self.groups = sorted(evidence.groups, key=lambda group: len(group.placements))
        search, self.covers = self.search, np.zeros(rules.cells, int)
        search.rows, search.columns, search.touching = rules.rows, rules.columns, rules.touching
        search.groups, search.ships, search.work = len(self.groups), len(rules.fleet), PROVING_STEPS
        for number, (ships, placements, cells) in enumerate(self.groups):
            search.length[number], search.left[number] = cells.shape[1], len(ships)
            search.options[number] = len(placements)
            down, row, column = self._ends(placements)
            np.bitwise_or.at(search.allowed[number], (down, row), 1 << column)
            search.odds[number][down, row, column] = (
                1 if odds is None else odds[ships[0], placements]
            )
            self.covers += np.bincount(cells.ravel(), minlength=rules.cells)
        # The hits with the fewest explanations come first, so that a dead end shows early.
        search.hits = len(evidence.hits)
        for index, cell in enumerate(sorted(evidence.hits, key=self.covers.__getitem__)):
            row, column = search.hit[index] = divmod(cell, rules.columns)
            search.hit_rows[row] |= 1 << column
        self.orders = math.prod(math.factorial(len(group.ships)) for group in self.groups)

    def sums(self, budget: float) -> Doubles:
        """Returns the fleets over each cell, and last, all the fleets."""
        search, sums = self.search, np.zeros(self.rules.cells + 1)
        search.total, search.fleets[: len(self.groups)] = 0, 0
        walk(search, budget, False)
        for tally, (_, placements, cells) in zip(search.fleets, self.groups, strict=False):
            over = np.repeat(tally[self._ends(placements)], cells.shape[1])
            sums += np.bincount(cells.ravel(), over, len(sums))
        sums[-1] = search.total
        return sums

    def any_fits(self, steps: int) -> bool | None:
        """Returns None if the search runs out of steps."""
        if not all(len(group.placements) for group in self.groups):
            return False
        self.search.work = steps
        ended = walk(self.search, math.inf, True)
        return True if self.search.found else False if ended else None

    def posterior(self, sums: Doubles, error: float, water: list[int]) -> Posterior:
        waiting, layout = [iter(group.ships) for group in self.groups], [0] * self.search.ships
        for group, placement in self.search.example[: len(layout)].tolist():
            layout[next(waiting[group])] = placement
        return Posterior((sums[:-1] / sums[-1]).clip(0, 1), water, float(sums[-1]), error, layout)

    def _ends(self, placements: Any) -> tuple[Any, Any, Any]:
        return placements & 1, *np.divmod(placements >> 1, self.rules.columns)


def _enough(rounds: list[Doubles], steps: int) -> bool:
    if len(rounds) < LEAST_ROUNDS:
        return False
    # A tangled position is given several times the usual steps, rather than a poor answer.
    error = _error(rounds)
    return error <= WANTED_ERROR or steps >= SAMPLING_STEPS * (1 if error < 2 * WANTED_ERROR else 8)


def _error(rounds: list[Doubles]) -> float:
    sums = np.array(rounds)
    over, totals = sums[:, :-1], sums[:, -1:]
    if not totals.any():
        return math.inf
    misses = over - totals * over.sum(axis=0) / totals.sum()
    return float(misses.std(axis=0, ddof=1).max() / totals.mean() / math.sqrt(len(rounds)))


def _unreached(sums: Doubles, entries: Sequence[ShotEntry]) -> list[int]:
    return sorted(set(np.flatnonzero(sums == 0).tolist()) - {entry.cell for entry in entries})


def _water(fleets: _Fleets, entries: Sequence[ShotEntry], unreached: list[int]) -> list[int]:
    """A sample may just have missed a cell, so each is proved."""
    doubtful = [cell for cell in unreached if fleets.covers[cell]]

    def is_water(cell: int) -> bool:
        evidence = weigh_entries(fleets.rules, entries, holding=cell)
        return _Fleets(fleets.rules, evidence).any_fits(WATER_STEPS // len(doubtful)) is False

    return [cell for cell in unreached if cell not in doubtful or is_water(cell)]


def _check_possible(fleets: _Fleets, entries: Sequence[ShotEntry]) -> None:
    fits = fleets.any_fits(PROVING_STEPS)
    if fits is None:
        raise BadInputError(
            "no fleet was found that fits this position, and it is too tangled to prove that none "
            "does. Check the latest entries."
        )
    if not fits:
        conflict = _conflict(fleets.rules, entries)
        which = "this entry" if len(conflict) == 1 else "these entries together"
        raise ConflictError(f"no fleet can fit {which}", conflict)


def _conflict(rules: Any, entries: Sequence[ShotEntry]) -> list[ShotEntry]:
    """Leaves out ever smaller runs of entries, for as long as the rest still fit no fleet."""
    kept, run = list(entries), len(entries)
    while run > 1:
        run, start = -(-run // 2), 0
        while start < len(kept):
            rest = kept[:start] + kept[start + run :]
            evidence = weigh_entries(rules, rest, list(set(entries) - set(rest)))
            if _Fleets(rules, evidence).any_fits(CONFLICT_STEPS) is False:
                kept = rest
            else:
                start += run
    return kept
