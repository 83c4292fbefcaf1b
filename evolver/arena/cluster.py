"""Playing games on a Dask cluster."""

import logging
import pickle
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import wait
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, Self

from evaluator.interface.match import Match
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Rules
from evaluator.players.genome import BuiltIn
from evolver.arena.tasks import Task, in_background, play_task, share_out
from fleetcore.compiler.cache import digest_of
from fleetcore.errors import BadInputError, needing_extra, quote

with needing_extra("cluster"):
    from distributed import Client

CONNECT_SECONDS = 4
PATIENCE_SECONDS = 30  # for workers to come, or to come back
POLL_SECONDS = 1
POSITIONS_WORTH_A_THREAD = 50
POSITIONS_WORTH_BALANCING = 1000
NOISY_LOGGERS = ("distributed", "distributed.client", "tornado.application", "asyncio")
PLAYING_CODE = ("fleetcore", "fleetgames", "evaluator", "evolver.arena")

log = logging.getLogger("fleetcoach")


class Cluster:
    def __init__(self, target: Any) -> None:
        """`target` is a scheduler's address, or a Dask client or cluster, which is left open."""
        self._target, self._exits = target, ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as exits:
            exits.enter_context(_dask_silenced())
            self._client = self._target if isinstance(self._target, Client) else self._connect()
            if self._client is not self._target:
                exits.callback(lambda: wait([in_background(self._client.close)], timeout=1))
            self.address = getattr(self._client.scheduler, "address", self._target)
            self._exits = exits.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    def _connect(self) -> Any:
        try:
            return Client(self._target, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError):
            raise BadInputError(
                f"no Dask scheduler answers at {quote(self._target)}. Start one with "
                "`dask scheduler`, and give the address that it prints."
            ) from None

    def play(self, rules: Rules, matches: Sequence[Match]) -> list[Any]:
        players = (each for match in matches for each in match.players if isinstance(each, BuiltIn))
        if not engine_type(rules.game).interpreted and any(p.fingerprints() for p in players):
            raise BadInputError(
                "a measure of your own runs on this machine only, not on a cluster."
            )
        # As bytes, a task is opened only once the worker's version has been checked.
        parcels = [pickle.dumps((rules, task)) for task in self._tasks(matches)]

        def send() -> list[Any]:
            play = partial(play_parcel, digest_of(PLAYING_CODE))
            return self._client.gather(self._client.map(play, parcels, pure=False))

        outcome = in_background(send)
        while not wait([outcome], timeout=POLL_SECONDS).done:
            self._threads()  # with no worker left, Dask would wait in silence for ever
        if (error := outcome.exception()) and not isinstance(error, BadInputError):
            self._threads()  # if the scheduler or the workers have gone, this says so
            raise ConnectionError(f"the cluster failed: {error!r}")
        return outcome.result()

    def _tasks(self, matches: Sequence[Match]) -> Iterator[Task]:
        """A task costs Dask some milliseconds, so a little work goes in few tasks."""
        threads, positions = self._threads(), sum(match.series.count for match in matches)
        used = min(threads, 1 + positions // POSITIONS_WORTH_A_THREAD)
        return share_out(matches, used, 1 + positions // (threads * POSITIONS_WORTH_BALANCING))

    def _threads(self) -> int:
        """Waits a while for there to be any."""
        for waited in range(0, PATIENCE_SECONDS, POLL_SECONDS):
            asking = in_background(self._client.nthreads)
            if not wait([asking], timeout=PATIENCE_SECONDS).done or asking.exception():
                raise ConnectionError(f"the scheduler at {self.address} no longer answers.")
            if threads := sum(asking.result().values()):
                return threads
            if not waited:
                log.warning("The cluster has no workers. Waiting %d s for one.", PATIENCE_SECONDS)
            time.sleep(POLL_SECONDS)
        raise ConnectionError(f"the cluster at {self.address} has no workers.")


@contextmanager
def _dask_silenced() -> Iterator[None]:
    """Dask logs tracebacks for a lost connection, which we report in one sentence instead."""
    loggers = [logging.getLogger(name) for name in NOISY_LOGGERS]
    levels = [each.level for each in loggers]
    for each in loggers:
        each.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for each, level in zip(loggers, levels, strict=True):
            each.setLevel(level)


def play_parcel(code: str, parcel: bytes) -> Any:
    """Runs on a worker."""
    if digest_of(PLAYING_CODE) != code:
        raise BadInputError(
            "a worker runs another version of fleetcoach, and might play differently. "
            "Install the same one everywhere."
        )
    return play_task(*pickle.loads(parcel))
