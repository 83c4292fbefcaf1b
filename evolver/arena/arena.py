"""Playing matches on a pool of workers. The results never depend on how they were shared."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from joblib import cpu_count

from evaluator.interface.contestant import MOVE_SECONDS
from evaluator.interface.loading import new_engine
from evaluator.interface.match import Match, Played
from evaluator.interface.rules import Mode, Rules
from evaluator.interface.series import MATCH_GAMES, Series
from evolver.arena.bot_pool import BotPool
from evolver.arena.conduct import Limits
from evolver.arena.meter import Meter
from evolver.arena.processes import play_on_processes
from evolver.arena.tasks import in_background, in_process_parts, play_task, share_out
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError, quote

if TYPE_CHECKING:
    from evolver.arena.cluster import Cluster

MAX_WORKERS = 256


def checked_workers(workers: int | None) -> int:
    if workers is None:
        return min(cpu_count(), MAX_WORKERS)
    if not isinstance(workers, int | np.integer) or not 1 <= workers <= MAX_WORKERS:
        raise BadInputError(f"workers must be from 1 to {MAX_WORKERS}, not {quote(workers)}.")
    return int(workers)


def connection(cluster: Any) -> AbstractContextManager["Cluster | None"]:
    """Connects to a Dask scheduler's address, or a Dask client or cluster, if one is given."""
    if cluster is None:
        return nullcontext()
    from evolver.arena.cluster import Cluster

    return Cluster(cluster)


class Arena:
    """An arena plays matches under fixed rules. Entering it starts the workers.

    A bot that cannot give a first answer is bad input, unless the arena has a league's `limits`.
    Where a player adapts, `play` cuts a series into matches of `match_games`.
    """

    def __init__(
        self,
        rules: Rules,
        mode: Mode,
        workers: int | None = None,
        cluster: "Cluster | None" = None,
        move_time: float = MOVE_SECONDS,
        generator: Any = None,
        limits: Limits | None = None,
        match_games: int = MATCH_GAMES,
    ) -> None:
        self.rules, self.mode, self.workers = rules, mode, checked_workers(workers)
        self.engine = new_engine(rules, mode)
        self.generator = None if generator is None else self.engine.generator(generator)
        self.seats = 2 if mode == "duel" else 1
        self.games, self.match_positions = 0, self.positions_for(match_games)
        self._cluster = cluster
        self.bots = BotPool(move_time, limits)
        self.meter = Meter()
        self._exits = ExitStack()
        self._map: Callable[..., Iterable[Any]] = map

    def __enter__(self) -> Self:
        if self._cluster:
            return self
        # Compiling on another thread leaves this one free to answer Ctrl-C.
        in_background(partial(self.engine.warm_up, self.workers > 1)).result()
        self.meter.begin("Playing")
        if self.workers > 1:
            # joblib would poll for results, and an executor's threads would hold up the exit.
            self._map = self._exits.enter_context(ThreadPool(self.workers)).imap
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.meter.stopped = True
        self.bots.dismiss(at_once=failure is not None)
        self._exits.close()

    @property
    def score_range(self) -> tuple[float, float]:
        """The least and the greatest mean score: points a game in a duel, else the game's own."""
        return (0, 1) if self.mode == "duel" else self.engine.solo_range

    def positions_for(self, games: int) -> int:
        return -(-games // self.seats)

    def play(self, matches: Sequence[Match]) -> list[Played]:
        matches = list(map(self._prepared, matches))
        if self._cluster:
            done = self._cluster.play(self.rules, matches)
        elif self.engine.interpreted and self.workers > 1 and all(m.built_in for m in matches):
            done = play_on_processes(self.rules, matches, self.workers, self.meter)
        else:
            job = partial(play_task, self.rules, bots=self.bots, meter=self.meter)
            done = list(self._map(job, list(share_out(matches, self.workers))))
            # One object plays all its games in order, so that the workers cannot change them.
            here = list(in_process_parts(matches))
            done.append(play_task(self.rules, here, self.bots, self.meter))
        parts: list[list[Played]] = [[] for _ in matches]
        for finished in done:
            for index, played in finished:
                parts[index].append(played)
        self.games += sum(len(match.players) * match.series.count for match in matches)
        return [Played.joined(each) for each in parts]

    def scales(self, series: Series) -> Doubles:
        """Returns a factor for each position, to compare its scores with the arena's own rules'."""
        return np.ones(series.count)

    def play_on(self, match: Match) -> Played:
        """Plays one part of a long match. The result holds the players for the next part."""
        if not match.adapts:
            return self.play([match])[0]._replace(players=match.players)
        return self.play_here(match)

    def play_here(self, match: Match) -> Played:
        """Does as `play_on` does, but on this thread, so that a bot keeps its process."""
        task = [(0, self._prepared(match._replace(ongoing=True)))]
        self.games += len(match.players) * match.series.count
        ((_, played),) = play_task(self.rules, task, self.bots, self.meter)
        return played._replace(players=played.players or match.players)

    def _prepared(self, match: Match) -> Match:
        if self.generator:
            match = match._replace(series=replace(match.series, generator=self.generator))
        if match.adapts and not match.series.match_positions:
            match = match._replace(
                series=replace(match.series, match_positions=self.match_positions)
            )
        # A solo series never repeats a position, and only a program could misuse its seeds.
        exposed = match.remembered if self.mode == "duel" else not match.built_in
        return match.sealed() if exposed else match
