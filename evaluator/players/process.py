"""Another program's process and pipes. Nothing that it does can hold us up, or outlive us."""

import os
import re
import selectors
import signal
import subprocess
import time
import weakref
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from fleetcore.errors import BadInputError, IllegalActionError

MAX_ANSWER_BYTES = 2**16
LAST_WORDS_BYTES = 4000  # of standard error, which is enough for the end of a traceback
LONGEST_LAST_LINE = 300
PYTHON_FRAME = re.compile(r'File "(?:[^"]*/)?([^"/]+)", line (\d+)')
GRACE_SECONDS = 0.5
# Its input closes when this program ends, even by a signal that cannot be caught.
WATCHDOG = ("/bin/sh", "-c", 'read -r line; kill -s KILL -- "-$0"')


class ForfeitError(IllegalActionError):
    """A bot's failure, which loses it the game."""


class LateError(ForfeitError):
    """A bot has run out of time."""


class GoneError(ForfeitError):
    """The process has exited, or closed its pipes."""

    def __init__(self, message: str, cleanly: bool = False) -> None:
        super().__init__(message)
        self.cleanly = cleanly


class Process:
    def __init__(self, words: Sequence[str]) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        # In a group of its own, so that its children can be ended with it.
        child: Any = subprocess.Popen(
            words, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._child = child
        watchdog = subprocess.Popen(
            [*WATCHDOG, str(self._child.pid)],
            stdin=pipe,
            stdout=nowhere,
            stderr=nowhere,
            start_new_session=True,
        )
        self.kill = weakref.finalize(self, _kill_group, self._child.pid, watchdog)
        os.set_blocking(self._child.stdin.fileno(), False)
        self._unsent = self._output = self._last_words = b""

    def __reduce__(self) -> NoReturn:
        raise BadInputError("a running outside bot cannot be copied or pickled.")

    def send(self, data: bytes) -> None:
        """It is written by the next `flush` or `read_line`."""
        self._unsent += data

    def flush(self, seconds: float) -> None:
        self._pump(seconds, until_line=False)

    def read_line(self, seconds: float) -> str:
        """The next line that is not blank. After a `TimeoutError` it can be tried again."""
        self._pump(seconds, until_line=True)
        line, _, self._output = self._output.lstrip().partition(b"\n")
        return line.decode(errors="replace")

    @property
    def has_said_more(self) -> bool:
        return bool(self._output.strip())

    def close(self, grace: float) -> None:
        self._child.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(grace)
        self.kill()
        self._child.wait()
        self._child.stdout.close()
        self._child.stderr.close()

    def _pump(self, seconds: float, until_line: bool) -> None:
        deadline, child = time.monotonic() + seconds, self._child
        with selectors.PollSelector() as pipes:
            pipes.register(child.stdin, selectors.EVENT_WRITE)
            pipes.register(child.stdout, selectors.EVENT_READ)
            pipes.register(child.stderr, selectors.EVENT_READ)
            while self._unsent or (until_line and b"\n" not in self._output.lstrip()):
                if time.monotonic() > deadline:
                    raise TimeoutError
                for key, _ in pipes.select(min(deadline - time.monotonic(), 60)):
                    if not (
                        self._write() if key.fileobj is child.stdin else self._read(key.fileobj)
                    ):
                        pipes.unregister(key.fileobj)

    def _write(self) -> bool:
        try:
            self._unsent = self._unsent[self._child.stdin.write(self._unsent) or 0 :]
        except BrokenPipeError:
            raise self._gone() from None
        return bool(self._unsent)

    def _read(self, pipe: Any) -> bool:
        data = pipe.read(MAX_ANSWER_BYTES)
        if pipe is self._child.stderr:
            self._last_words = (self._last_words + data)[-LAST_WORDS_BYTES:]
        elif not data:
            raise self._gone()
        else:
            self._output += data
            if len(self._output) > MAX_ANSWER_BYTES:
                raise ForfeitError("it flooded its output.")
        return bool(data)

    def _gone(self) -> GoneError:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(GRACE_SECONDS)
        os.set_blocking(self._child.stderr.fileno(), False)
        words = self._last_words + (self._child.stderr.read(MAX_ANSWER_BYTES) or b"")
        text = words.decode(errors="replace").strip()
        last_line = text.rpartition("\n")[2][-LONGEST_LAST_LINE:]
        status = self._child.returncode
        what = "it closed its pipes" if status is None else f"it exited with status {status}"
        what += f", saying {last_line!r}" if last_line else ""
        what += "".join(f" ({file}, line {line})" for file, line in PYTHON_FRAME.findall(text)[-1:])
        return GoneError(f"{what}.", status == 0)


def _kill_group(leader: int, watchdog: "subprocess.Popen[bytes]") -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
    watchdog.kill()
    watchdog.communicate()
