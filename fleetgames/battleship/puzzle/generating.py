"""Making a puzzle that has exactly one answer, and few hints.

Effort is measured in steps of search, never in time, so that a seed gives the same puzzle anywhere.
"""

import random
from dataclasses import replace

from fleetcore.errors import BadInputError
from fleetgames.battleship.puzzle.branching import Guess, Order
from fleetgames.battleship.puzzle.obstacles import obstacle
from fleetgames.battleship.puzzle.problem import Answer, Cell, CellKind, Hint, Puzzle, parts
from fleetgames.battleship.puzzle.ships import STRETCH, ShipSearch, compile_search
from fleetgames.battleship.puzzle.solving import Clock

SCATTERINGS = 300
PACKING_STEPS = 200_000
PACKING_ORDERS = (Order.LONGEST, Order.TROUBLED)
PROOF_STEPS = 20_000  # a hint is added, or kept, if doing without it takes more to justify
CANDIDATES = 6  # layouts to try, keeping the one that needs fewest hints
CANDIDATE_STEPS = 300_000  # after which no further layout is tried


def generate(
    size: tuple[int, int], fleet: tuple[int, ...], touching: bool, seed: int, clock: Clock
) -> Puzzle:
    blank = Puzzle((None,) * size[0], (None,) * size[1], tuple(sorted(fleet)[::-1]), touching)
    if reason := obstacle(blank):
        raise BadInputError(f"{reason}. Use a larger board or a smaller fleet.")
    with clock.paused():
        compile_search()
    maker = _Maker(random.Random(seed), clock)
    candidates: list[Puzzle] = []
    while len(candidates) < CANDIDATES and maker.steps < CANDIDATE_STEPS:
        if answer := maker.layout(blank):
            candidates.append(maker.puzzle_for(blank, answer))
        else:
            break
    if not candidates:
        raise BadInputError(
            f"found no way to lay the fleet on a {blank.height} x {blank.width} board. "
            "Use a larger board or a smaller fleet."
        )
    return min(candidates, key=lambda puzzle: len(puzzle.hints))


class _Maker:
    def __init__(self, rng: random.Random, clock: Clock) -> None:
        self.rng, self.clock, self.steps = rng, clock, 0

    def layout(self, blank: Puzzle) -> Answer:
        """Scatters the fleet at random, or failing that packs it. No ships, if both fail."""
        search = ShipSearch(blank, 1, seed=self.rng.getrandbits(64))
        attempts = [(Order.LONGEST, Guess.SHIP_CELLS, 4 * len(blank.fleet))] * SCATTERINGS
        attempts += [(order, Guess.FIRST, PACKING_STEPS) for order in PACKING_ORDERS]
        for order, guess, steps in attempts:
            search.restart(order, guess)
            self.run(search, search.steps + steps)
            if search.done:
                break
        return search.answer

    def puzzle_for(self, blank: Puzzle, answer: Answer) -> Puzzle:
        truth = parts(answer)
        rows = tuple(sum(row == line for row, _ in truth) for line in range(blank.height))
        columns = tuple(sum(column == line for _, column in truth) for line in range(blank.width))
        puzzle = replace(blank, rows=rows, columns=columns)
        while doubts := self.doubts(puzzle, truth):
            cell = self.rng.choice(doubts)
            hint = Hint(*cell, truth.get(cell, CellKind.WATER))
            puzzle = replace(puzzle, hints=(*puzzle.hints, hint))
        for hint in puzzle.hints:
            fewer = replace(puzzle, hints=tuple(each for each in puzzle.hints if each != hint))
            if not self.doubts(fewer, truth):
                puzzle = fewer
        return replace(puzzle, hints=tuple(sorted(puzzle.hints)))

    def doubts(self, puzzle: Puzzle, truth: dict[Cell, CellKind]) -> list[Cell]:
        """Ship cells at which a hint would help: none, once `truth` is proved the only answer."""
        search = ShipSearch(puzzle, 1, guess=Guess.SHIP_CELLS)
        self.run(search, PROOF_STEPS)
        if parts(search.answer) == truth:
            search.wanted = 2
            self.run(search, PROOF_STEPS)
        other = parts(search.answer)
        if other == truth and search.done:
            return []
        hinted = {(row, column) for row, column, _ in puzzle.hints}
        differing = [cell for cell in truth if other.get(cell) != truth[cell]]
        return sorted(set(differing or truth) - hinted)

    def run(self, search: ShipSearch, until_step: int) -> None:
        before = search.steps
        while not search.done and search.steps < until_step:
            self.clock.watch()
            search.advance(min(STRETCH, until_step - search.steps))
        self.steps += search.steps - before
