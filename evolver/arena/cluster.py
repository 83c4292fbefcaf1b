"""Playing games on a Dask cluster, through joblib."""

import logging
import pickle
import time
from collections.abc import Sequence
from concurrent.futures import wait
from typing import Any, Self

from joblib import Parallel, delayed

from evolver.arena.arena import in_background, play_task, share_out
from evolver.arena.batch_runner import Match
from fleetcore.compiler.cache import source_digest
from fleetcore.errors import BadInputError, needing_extra, quote
from fleetgames.rules import Mode, Rules

with needing_extra("cluster"):
    from distributed import Client
    from joblib._dask import DaskDistributedBackend

CONNECT_SECONDS = 4
PATIENCE_SECONDS = 30  # for workers to come, or to come back
POLL_SECONDS = 1

log = logging.getLogger("fleetcoach")


class _AlwaysRemote(DaskDistributedBackend):  # type: ignore[misc]
    def effective_n_jobs(self, n_jobs: int) -> int:
        """With one worker thread, joblib would quietly play on this machine instead."""
        return 2


class Cluster:
    def __init__(self, address: str) -> None:
        self.address = address

    def __enter__(self) -> Self:
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client = Client(self.address, timeout=CONNECT_SECONDS)
        except (OSError, ValueError, TypeError):
            raise BadInputError(
                f"no Dask scheduler answers at {quote(self.address)}. Start one with "
                "`dask scheduler`, and give the address that it prints."
            ) from None
        return self

    def __exit__(self, *_: object) -> None:
        wait([in_background(self._client.close)], timeout=1)

    def play(self, rules: Rules, mode: Mode, matches: Sequence[Match]) -> list[Any]:
        # As bytes, a task travels whole with each attempt. joblib would otherwise park its parts
        # on one worker, and they would be lost with it.
        parcels = [
            pickle.dumps((rules, mode, task)) for task in share_out(matches, self._threads())
        ]
        code = _code_digest(rules.game)

        def send() -> list[Any]:
            jobs = (delayed(play_parcel)(rules.game, code, parcel) for parcel in parcels)
            backend = _AlwaysRemote(client=self._client)
            return Parallel(-1, backend=backend, batch_size=1, pre_dispatch="all")(jobs)

        outcome = in_background(send)
        while not wait([outcome], timeout=POLL_SECONDS).done:
            self._threads()  # with no worker left, Dask would wait in silence for ever
        if (error := outcome.exception()) and not isinstance(error, BadInputError):
            raise ConnectionError(f"the cluster failed: {error!r}")
        return outcome.result()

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


def play_parcel(game: str, code: str, parcel: bytes) -> Any:
    """Runs on a worker."""
    if _code_digest(game) != code:
        raise BadInputError(
            "a worker runs another version of fleetcoach, and might play differently. "
            "Install the same one everywhere."
        )
    return play_task(*pickle.loads(parcel))


def _code_digest(game: str) -> str:
    modules = (f"evolver.arena.batches.{game}", f"evaluator.{game}.agent", "evolver.arena.arena")
    return "".join(map(source_digest, modules))
