"""Compiling likely parts in a second process, while this one compiles the kernel that calls them.

numba compiles one function at a time, so a thread would not help. The two meet only in the cache:
whatever the second has not finished is compiled on demand, as it would have been.
"""

import importlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress

from fleetcore.compiler.cache import SOURCE_ROOT, NotCompiledError, only_loading
from fleetcore.compiler.parts import load_likely_parts


def rehearse_with_help(rehearsal: Callable[[], object], module: str) -> None:
    """Runs `rehearsal`, whose kernels are those of `module`. It may be begun twice."""
    with suppress(NotCompiledError), only_loading():
        rehearsal()
        return
    with ExitStack() as exits:
        with suppress(OSError):  # help is welcome, not needed
            helper = exits.enter_context(_start_helper(module))
            exits.callback(helper.kill)
        rehearsal()


def _start_helper(module: str) -> subprocess.Popen[bytes]:
    path = os.pathsep.join([str(SOURCE_ROOT), *map(str, sys.path)])  # so it imports the same files
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, module],
        env=os.environ | {"PYTHONPATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # nothing is sent, so this waits for the pipe to close
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    importlib.import_module(sys.argv[1])
    load_likely_parts()
