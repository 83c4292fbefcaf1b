"""Running `fleetcoach` in a process of its own, as a user would."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

FLEETCOACH = [sys.executable, "-m", "fleetcoach"]


class Finished(NamedTuple):
    out: str
    seconds: float
    peak_mib: float


def fleetcoach(
    *arguments: object, folder: Path | str | None = None, **environment: str
) -> Finished:
    began, command = time.perf_counter(), [*FLEETCOACH, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | environment, text=True, **pipes
    ) as run:
        out = run.stdout.read()
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return Finished(out, time.perf_counter() - began, usage.ru_maxrss / 1024)
