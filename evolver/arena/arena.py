"""Sharing games out among workers. The results never depend on how they were shared."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from joblib import Parallel, cpu_count, delayed

from evaluator.agent import agent_type
from evaluator.players.kinds.program import MOVE_SECONDS
from evaluator.players.roster import Baseline
from evolver.arena.batch_runner import BatchRunner, Match, Played
from evolver.arena.bot_pool import BotPool
from evolver.arena.meter import Meter
from evolver.arena.streams import Series
from fleetcore.errors import BadInputError, quote
from fleetgames.boards.generator import generator_for
from fleetgames.games import new_referee
from fleetgames.rules import Mode, Rules

if TYPE_CHECKING:
    from evolver.arena.cluster import Cluster

MAX_WORKERS = 256
SMALLEST_SHARE = 32  # no task is below one part in this many of a worker's games

Task = list[tuple[int, Match]]
_local = threading.local()


def checked_workers(workers: int | None) -> int:
    if workers is None:
        return min(cpu_count(), MAX_WORKERS)
    if not isinstance(workers, int | np.integer) or not 1 <= workers <= MAX_WORKERS:
        raise BadInputError(f"workers must be from 1 to {MAX_WORKERS}, not {quote(workers)}.")
    return int(workers)


class Arena:
    """Plays matches under fixed rules. Entering it compiles the game and starts the workers.

    A bot that cannot give a first answer is bad input, unless the arena is `tolerant`.
    """

    def __init__(
        self,
        rules: Rules,
        mode: Mode,
        workers: int | None = None,
        cluster: "Cluster | None" = None,
        move_time: float = MOVE_SECONDS,
        generator: Any = None,
        tolerant: bool = False,
    ) -> None:
        self.rules, self.mode, self.workers = rules, mode, checked_workers(workers)
        self.referee = new_referee(rules, mode)
        self.generator = None if generator is None else generator_for(self.referee, generator)
        self.seats = 2 if mode == "duel" else 1
        self.games = 0
        self._cluster = cluster
        self.bots = BotPool(move_time, tolerant)
        self.meter = Meter()
        self._exits = ExitStack()

    def __enter__(self) -> Self:
        if self._cluster:
            return self
        self._warm_up()
        self.meter.begin("Playing")
        threads = Parallel(self.workers, backend="threading", batch_size=1, pre_dispatch="all")
        self._parallel = self._exits.enter_context(threads)
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.meter.stopped = True
        self.bots.dismiss(at_once=failure is not None)
        self._exits.close()

    def deals_for(self, games: int) -> int:
        return -(-games // self.seats)

    def play(self, matches: Sequence[Match]) -> list[Played]:
        matches = list(map(self._prepared, matches))
        if self._cluster:
            done = self._cluster.play(self.rules, self.mode, matches)
        else:
            job = partial(
                delayed(play_task),
                self.rules,
                self.mode,
                bots=self.bots,
                meter=self.meter,
            )
            done = self._parallel(map(job, share_out(matches, self.workers)))
        parts: list[list[Played]] = [[] for _ in matches]
        for finished in done:
            for index, played in finished:
                parts[index].append(played)
        self.games += self.seats * sum(match.series.count for match in matches)
        return [Played.joined(each) for each in parts]

    def _prepared(self, match: Match) -> Match:
        if self.generator:
            match = match._replace(series=replace(match.series, generator=self.generator))
        return match.sealed() if match.has_bot else match

    def _warm_up(self) -> None:
        """Compiles on another thread, so that this one can answer Ctrl-C."""
        baseline = Baseline(self.rules.game, agent_type(self.rules.game).reference)
        match = Match((baseline,) * self.seats, Series(0, 1))
        in_background(lambda: BatchRunner(self.rules, self.mode).play(match)).result()


def in_background(work: Callable[[], Any]) -> Future[Any]:
    """On a thread that, unlike an executor's, does not hold up the program's exit."""
    outcome: Future[Any] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def share_out(matches: Sequence[Match], workers: int) -> Iterator[Task]:
    """Tasks that shrink towards the end, so that the workers finish together."""
    left = sum(match.series.count for match in matches)
    smallest = max(left // (workers * SMALLEST_SHARE), 1)
    task: Task = []
    room = 0
    for index, match in enumerate(matches):
        start = 0
        while start < match.series.count:
            room = room or max(left // (2 * workers), smallest)
            part = match.series.part(start, room)
            task.append((index, match._replace(series=part)))
            start, room, left = start + part.count, room - part.count, left - part.count
            if not room or not left:
                yield task
                task = []


def play_task(
    rules: Rules,
    mode: Mode,
    task: Task,
    bots: BotPool | None = None,
    meter: Meter | None = None,
) -> list[tuple[int, Played]]:
    if getattr(_local, "game", None) != (rules, mode):
        _local.runner, _local.game = BatchRunner(rules, mode), (rules, mode)

    def play(match: Match) -> Played:
        if bots and meter and match.has_bot:
            return bots.play(_local.runner.referee, match, meter)
        return _local.runner.play(match, meter)

    return [(index, play(match)) for index, match in task]
