"""Cutting matches into tasks, and playing a task on whichever worker takes it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache
from typing import Any

from evaluator.interface.engine import Engine
from evaluator.interface.loading import new_engine
from evaluator.interface.match import Match, Played
from evaluator.interface.rules import Rules
from evolver.arena.bot_pool import BotPool
from evolver.arena.meter import Meter

ENGINES_KEPT = 32  # by each worker. One takes about a megabyte, and a few milliseconds to make.
SMALLEST_SHARE = 32  # no task is below one part in this many of a worker's games
Task = list[tuple[int, Match]]


def in_background(work: Callable[[], Any]) -> Future[Any]:
    """Runs the work on a thread that, unlike an executor's, does not hold up the program's exit."""
    outcome: Future[Any] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def share_out(
    matches: Sequence[Match], workers: int, finest: int = SMALLEST_SHARE
) -> Iterator[Task]:
    """Yields tasks that shrink towards the end, so that the workers finish together.

    Matches that are played in the caller's own thread are left out.
    """
    shared = [(index, match) for index, match in enumerate(matches) if not match.in_process]
    left = sum(match.series.count for _, match in shared)
    smallest = max(left // (workers * finest), 1)
    task: Task = []
    room = 0
    for index, match in shared:
        start = 0
        while start < match.series.count:
            room = room or max(left // (2 * workers), smallest)
            part = match.series.part(start, _uncut(match) if match.adapts else room)
            task.append((index, match._replace(series=part)))
            start, room, left = start + part.count, max(room - part.count, 0), left - part.count
            if not room or not left:
                yield task
                task = []


def in_process_parts(matches: Sequence[Match]) -> Iterator[tuple[int, Match]]:
    for index, match in enumerate(matches):
        for start in range(0, match.series.count, _uncut(match)) if match.in_process else ():
            yield index, match._replace(series=match.series.part(start, _uncut(match)))


def _uncut(match: Match) -> int:
    """A memory lasts for one part, so an adapting match is cut only where its series says."""
    return match.series.match_positions or match.series.count


class _Worker(threading.local):
    """Each thread keeps the engines of the last few rules that it has played."""

    rules: Rules | None = None

    def engine(self, rules: Rules, match: Match) -> Engine:
        if self.rules != rules:
            self.rules, self._engine = rules, lru_cache(ENGINES_KEPT)(new_engine)
        return self._engine(match.rules or rules, match.mode)


_worker = _Worker()


def play_task(
    rules: Rules, task: Task, bots: BotPool | None = None, meter: Meter | None = None
) -> list[tuple[int, Played]]:
    count_games = meter.count if meter else lambda games: None

    def play(match: Match) -> Played:
        engine = _worker.engine(rules, match)
        if bots and not match.built_in:
            return bots.play(engine, match, count_games)
        return engine.play(match, count_games)

    return [(index, play(match)) for index, match in task]
