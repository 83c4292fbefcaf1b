"""Running a CP-SAT model, in a thread of its own so that Ctrl-C and other searches are heard."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, TypeAlias

from ortools.sat.python import cp_model

from fleetgames.battleship.puzzle.problem import Answer, Cell, Puzzle, Ship

WAIT = 0.02  # seconds between looks at the clock

Flag: TypeAlias = cp_model.IntVar
Watch = Callable[[], None]
Builder = Callable[[cp_model.CpModel, Puzzle, Watch], dict[Ship, Flag]]


class SatSearch:
    """`build` gives each ship's flag. It calls `watch_clock` often, which may raise."""

    def __init__(self, build: Builder, puzzle: Puzzle, count: bool, watch_clock: Watch) -> None:
        model = cp_model.CpModel()
        self._tally = _Tally(build(model, puzzle, watch_clock))
        self._solver = cp_model.CpSolver()
        settings = self._solver.parameters
        # Linear relaxations cost several times what they save on these puzzles.
        settings.num_workers, settings.linearization_level = 1, 0
        settings.enumerate_all_solutions, settings.catch_sigint_signal = count, False
        thread = ThreadPoolExecutor(1)
        self._status = thread.submit(self._solver.solve, model, self._tally)
        thread.shutdown(wait=False)

    @property
    def done(self) -> bool:
        if not self._status.done():
            return False
        if (status := self._status.result()) not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
            raise RuntimeError(f"CP-SAT gave up: {status}")
        return True

    @property
    def answers(self) -> int:
        return self._tally.answers

    @property
    def answer(self) -> Answer:
        return self._tally.first

    def advance(self) -> None:
        wait([self._status], WAIT)

    def stop(self) -> None:
        while not self._status.done():  # a solver that has yet to start ignores the request
            self._solver.stop_search()
            self.advance()


class _Tally(cp_model.CpSolverSolutionCallback):
    def __init__(self, laid: dict[Ship, Flag]) -> None:
        super().__init__()
        self.laid, self.answers = laid, 0
        self.first: Answer = ()

    def on_solution_callback(self) -> None:
        if not self.answers:
            self.first = tuple(ship for ship, flag in self.laid.items() if self.value(flag))
        self.answers += 1


def add_sum(model: cp_model.CpModel, flags: list[Any], total: int) -> None:
    model.add_linear_constraint(cp_model.LinearExpr.sum(flags), total, total)


def add_totals(model: cp_model.CpModel, puzzle: Puzzle, filled: dict[Cell, Any]) -> None:
    for axis, totals in enumerate((puzzle.rows, puzzle.columns)):
        for index, total in enumerate(totals):
            if total is not None:
                add_sum(
                    model, [flag for cell, flag in filled.items() if cell[axis] == index], total
                )
