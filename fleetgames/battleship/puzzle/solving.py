"""Solving or counting a puzzle with one of the models, against the clock."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Literal, Protocol

from fleetcore.errors import needing_extra
from fleetgames.battleship.puzzle.obstacles import obstacle
from fleetgames.battleship.puzzle.problem import Answer, Puzzle

Model = Literal["auto", "ships", "placements", "cells"]
Status = Literal["solved", "impossible", "timeout"]

HEAD_START = 0.5  # seconds that `auto` gives to `ships` alone
FEW_ANSWERS = 100  # CP-SAT is too slow at counting to help with more
NO_LAYOUT = "no way of laying the fleet fits the totals and the hints"


@dataclass(frozen=True)
class SolverResult:
    status: Status
    model: str | None  # None if the puzzle needed no search
    ships: Answer
    found: int  # how many answers were met: all of them, after a count that finished
    reason: str | None
    seconds: float
    build_seconds: float


class Solver(Protocol):
    @property
    def done(self) -> bool: ...
    @property
    def answers(self) -> int: ...
    @property
    def answer(self) -> Answer: ...
    def advance(self) -> None: ...


class OutOfTimeError(Exception):
    pass


@dataclass
class Clock:
    limit: float
    began: float = field(default_factory=time.perf_counter)

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self.began

    def watch(self) -> None:
        if self.seconds > self.limit:
            raise OutOfTimeError

    @contextmanager
    def paused(self) -> Iterator[None]:
        before = time.perf_counter()
        yield
        self.began += time.perf_counter() - before


def solve(
    puzzle: Puzzle, model: Model = "auto", count: bool = False, limit: float = 60
) -> SolverResult:
    if model in ("placements", "cells"):
        _load(model)
    clock = Clock(limit)
    if reason := obstacle(puzzle):
        return SolverResult("impossible", None, (), 0, reason, clock.seconds, 0.0)
    race = _Race(puzzle, count, clock)
    with race.exits:
        with suppress(OutOfTimeError):
            race.run(model)
        return race.result()


@cache
def _load(model: str) -> None:
    if model == "ships":
        import_module("fleetgames.battleship.puzzle.ships").compile_search()
    else:
        with needing_extra("puzzle"):
            import_module(f"fleetgames.battleship.puzzle.{model}")


class _Race:
    """The models at work on one puzzle. The first to finish gives the result."""

    def __init__(self, puzzle: Puzzle, count: bool, clock: Clock) -> None:
        self.puzzle, self.count, self.clock = puzzle, count, clock
        self.solvers: dict[str, Solver] = {}
        self.first_model, self.build_seconds = "", 0.0
        self.exits = ExitStack()

    def run(self, model: Model) -> None:
        self.first_model = "ships" if model == "auto" else model
        first, may_join = self.enter(self.first_model), model == "auto"
        while not any(solver.done for solver in self.solvers.values()):
            self.clock.watch()
            if may_join and self.clock.seconds > HEAD_START:
                may_join = False
                if first.answers <= FEW_ANSWERS and find_spec("ortools"):
                    self.enter("placements")
            first.advance()

    def enter(self, model: str) -> Solver:
        with self.clock.paused():
            _load(model)
        before = self.clock.seconds
        try:
            self.solvers[model] = self.build(model)
        finally:
            self.build_seconds += self.clock.seconds - before
        return self.solvers[model]

    def build(self, model: str) -> Solver:
        if model == "ships":
            from fleetgames.battleship.puzzle.ships import Hunt, ShipSearch

            return ShipSearch(self.puzzle) if self.count else Hunt(self.puzzle)
        from fleetgames.battleship.puzzle.sat import SatSearch

        builder = import_module(f"fleetgames.battleship.puzzle.{model}").build
        search = SatSearch(builder, self.puzzle, self.count, self.clock.watch)
        self.exits.callback(search.stop)
        return search

    def result(self) -> SolverResult:
        times = (self.clock.seconds, self.build_seconds)
        if not self.solvers:
            return SolverResult("timeout", self.first_model, (), 0, None, *times)
        model, best = max(self.solvers.items(), key=lambda each: (each[1].done, each[1].answers))
        if best.done and not best.answers:
            return SolverResult("impossible", model, (), 0, NO_LAYOUT, *times)
        ships = tuple(sorted(best.answer, key=lambda ship: (-ship.length, ship)))
        return SolverResult(
            "solved" if best.done else "timeout", model, ships, best.answers, None, *times
        )
