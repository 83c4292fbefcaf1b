"""Compiling in a process apart. In this one, numba's lock would hold up every other tab."""

import pickle
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress

from fleetcore.compiler.cache import NotCompiledError, only_loading

UNSENDABLE = (pickle.PicklingError, AttributeError, TypeError)


class Warmer:
    def __init__(self) -> None:
        self.compiling: list[str] = []  # the games
        self._locks: defaultdict[Hashable, threading.Lock] = defaultdict(threading.Lock)
        self._warm: set[Hashable] = set()

    def warm(self, game: str, need: Hashable, rehearsal: Callable[[], object]) -> None:
        """`rehearsal` calls every kernel that is needed, and is run once for each `need`."""
        with self._locks[game, need]:
            if (game, need) not in self._warm:
                try:
                    with only_loading():
                        rehearsal()
                except NotCompiledError:
                    self._compile(game, rehearsal)
                self._warm.add((game, need))

    def _compile(self, game: str, rehearsal: Callable[[], object]) -> None:
        self.compiling.append(game)
        try:
            with suppress(*UNSENDABLE):
                command, job = [sys.executable, "-P", "-m", __name__], pickle.dumps(rehearsal)
                subprocess.run(command, input=job, capture_output=True, check=False)
            rehearsal()  # loads what that process left in the cache, and compiles any rest
        finally:
            self.compiling.remove(game)


if __name__ == "__main__":
    pickle.load(sys.stdin.buffer)()
