"""Playing tasks on joblib's processes, for games whose Python code threads could not share."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from joblib.externals.loky import get_reusable_executor

from evaluator.interface.match import Match
from evaluator.interface.rules import Rules
from evolver.arena.meter import Meter
from evolver.arena.tasks import play_task, share_out
from fleetcore.errors import BadInputError

IDLE_SECONDS = 60
WATCH_SECONDS = 0.2
# Sending a task takes as long as several games do, so they are larger than for threads.
POSITIONS_PER_TASK, MOST_TASKS = 60, 16


def play_on_processes(
    rules: Rules, matches: Sequence[Match], workers: int, meter: Meter
) -> list[Any]:
    """The processes are kept for the next call, unless the rules or the import path change."""
    surroundings = os.getpid(), rules.document(), list(sys.path)
    pool = get_reusable_executor(
        workers, timeout=IDLE_SECONDS, initializer=_follow_parent, initargs=surroundings
    )
    positions = sum(match.series.count for match in matches)
    finest = min(1 + positions // (workers * POSITIONS_PER_TASK), MOST_TASKS)
    tasks, done = list(share_out(matches, workers, finest)), []
    try:
        for future in [pool.submit(_play, pickle.dumps((rules, task))) for task in tasks]:
            done.append(future.result())
            meter.count(sum(played.results.size for _, played in done[-1]))
    except BaseException as error:
        pool.shutdown(kill_workers=True)
        if isinstance(error, BrokenProcessPool):
            raise BadInputError(
                "a worker died while it played the game. Use one worker to see why."
            ) from None
        if isinstance(error, BadInputError):  # a worker's copy of the code lacks its file's name
            play_task(rules, tasks[len(done)])
        raise
    return done


def _play(parcel: bytes) -> Any:
    return play_task(*pickle.loads(parcel))


def _follow_parent(parent: int, *_: object) -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it even if that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(WATCH_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere a launcher may stand between the two
        threading.Thread(target=watch, daemon=True).start()
