"""Counting games as the workers finish them, so that long work is never silent and can stop."""

import logging
import threading
import time

QUIET_SECONDS = 5.0

log = logging.getLogger("fleetcoach")


class Meter:
    def __init__(self) -> None:
        self.stopped = False
        self._lock = threading.Lock()
        self.begin("Playing")

    def begin(self, work: str, games: int | None = None) -> None:
        """Names the work that follows, with its number of games if that is known."""
        self._work, self._total, self._done, self._spoke = work, games, 0, time.monotonic()

    def count(self, games: int) -> None:
        """Workers call this often, so it is also where they learn that they should stop."""
        if self.stopped:
            raise InterruptedError
        with self._lock:
            self._done += games
            if time.monotonic() - self._spoke >= QUIET_SECONDS:
                self._spoke = time.monotonic()
                of_all = f" of {self._total:,}" if self._total else ""
                log.info("%s: %s%s games", self._work, f"{self._done:,}", of_all)
