"""Another program as a player, over the bot protocol. Nothing that it does can hold us up."""

import json
import os
import selectors
import shlex
import shutil
import signal
import subprocess
import time
import weakref
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fleetgames.documents import parse_json
from fleetgames.errors import BadInputError, IllegalActionError, quote
from fleetgames.games import load_rules
from fleetgames.messages import Message

PREFIX = "cmd:"
MOVE_SECONDS = 10.0
FIRST_ANSWER_SECONDS = 120.0
MAX_ANSWER_BYTES = 2**16
LAST_WORDS_BYTES = 300
GRACE_SECONDS = 0.5


class ForfeitError(IllegalActionError):
    pass


@dataclass(frozen=True)
class Outsider:
    """A command, split as a shell would split it, but run without one."""

    words: tuple[str, ...]

    @classmethod
    def of(cls, name: str) -> "Outsider":
        try:
            words = shlex.split(name[len(PREFIX) :])
        except ValueError as error:
            raise BadInputError(f"cannot read {quote(name)}: {error}.") from None
        if not words or not shutil.which(words[0]):
            raise BadInputError(f"{quote(name)} names no program that can be run.")
        return cls(tuple(words))

    def __str__(self) -> str:
        return PREFIX + shlex.join(self.words)


class Bot:
    """One process plays game after game. After a forfeit, the next game starts a new one."""

    def __init__(
        self, who: Outsider, move_seconds: float = MOVE_SECONDS, rules: Any = None
    ) -> None:
        self.who, self._move_seconds, self._default_rules = who, move_seconds, rules
        self._first_seconds = max(FIRST_ANSWER_SECONDS, move_seconds)
        self._process: _Process | None = None
        self._unsent = b""

    def start(self, rules: Any = None, mode: str = "duel", seat: int = 0, seed: int = 0) -> None:
        document = load_rules(self._default_rules if rules is None else rules).document()
        self._queue({"type": "start", "rules": document, "mode": mode, "seat": seat, "seed": seed})

    def observe(self, event: Message) -> None:
        self._queue({"type": "event", **event})

    def act(self, request: Message) -> Message:
        self._queue({"type": "act", **request})
        starting = self._process is None
        try:
            self._process = self._process or _Process(self.who)
            seconds = self._first_seconds if starting else self._move_seconds
            line = self._process.exchange(self._taken(), seconds)
        except TimeoutError:
            if starting:  # a bot that never gets going is not waited for so long again
                self._first_seconds = self._move_seconds
            raise ForfeitError(f"no answer within {seconds:g} s.") from None
        except OSError as error:
            raise ForfeitError(f"it could not be run: {error.strerror}.") from None
        try:
            return parse_json(line)
        except BadInputError:
            raise ForfeitError(f"its answer is not JSON: {quote(line)}.") from None

    def end(self, ending: Message, forfeited: bool = False) -> None:
        self._queue({"type": "end", **ending})
        if self._process and not forfeited:
            with suppress(ForfeitError, TimeoutError):
                self._process.exchange(self._taken(), self._move_seconds, answered=False)
                return
        self.close(gently=False)

    def close(self, gently: bool = True) -> None:
        process, self._process, self._unsent = self._process, None, b""
        if process:
            process.close(GRACE_SECONDS if gently else 0)

    def kill(self) -> None:
        """Safe from any thread. Whoever is waiting for the bot then sees it exit."""
        if process := self._process:
            process.kill()

    def _queue(self, message: Message) -> None:
        self._unsent += json.dumps(message).encode() + b"\n"

    def _taken(self) -> bytes:
        unsent, self._unsent = self._unsent, b""
        return unsent


class _Process:
    def __init__(self, who: Outsider) -> None:
        pipe = subprocess.PIPE
        # In a group of its own, so that its children can be ended with it.
        child: Any = subprocess.Popen(
            who.words, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self.child, self.kill = child, weakref.finalize(self, _kill_group, child.pid)
        os.set_blocking(child.stdin.fileno(), False)
        self.output = self.last_words = b""

    def exchange(self, unsent: bytes, seconds: float, answered: bool = True) -> str:
        deadline, child = time.monotonic() + seconds, self.child
        with selectors.PollSelector() as pipes:
            pipes.register(child.stdin, selectors.EVENT_WRITE)
            pipes.register(child.stdout, selectors.EVENT_READ)
            pipes.register(child.stderr, selectors.EVENT_READ)
            while unsent or (answered and b"\n" not in self.output.lstrip()):
                if time.monotonic() > deadline:
                    raise TimeoutError
                for key, _ in pipes.select(min(deadline - time.monotonic(), 60)):
                    if key.fileobj is child.stdin:
                        unsent = self._write(unsent)
                    if not (unsent if key.fileobj is child.stdin else self._read(key.fileobj)):
                        pipes.unregister(key.fileobj)
        line, _, self.output = self.output.lstrip().partition(b"\n")
        if self.output.strip() or (line and not answered):
            raise ForfeitError("it wrote when it was not asked. Send other text to standard error.")
        return line.decode(errors="replace")

    def close(self, grace: float) -> None:
        self.child.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self.child.wait(grace)
        self.kill()
        self.child.wait()
        self.child.stdout.close()
        self.child.stderr.close()

    def _write(self, unsent: bytes) -> bytes:
        try:
            return unsent[self.child.stdin.write(unsent) or 0 :]
        except BrokenPipeError:
            raise self._gone() from None

    def _read(self, pipe: Any) -> bool:
        data = pipe.read(MAX_ANSWER_BYTES)
        if pipe is self.child.stderr:
            self.last_words = (self.last_words + data)[-LAST_WORDS_BYTES:]
        elif not data:
            raise self._gone()
        else:
            self.output += data
            if len(self.output) > MAX_ANSWER_BYTES:
                raise ForfeitError("it flooded its output.")
        return bool(data)

    def _gone(self) -> ForfeitError:
        with suppress(subprocess.TimeoutExpired):
            self.child.wait(GRACE_SECONDS)
        os.set_blocking(self.child.stderr.fileno(), False)
        words = self.last_words + (self.child.stderr.read(MAX_ANSWER_BYTES) or b"")
        last_line = words.decode(errors="replace").strip().rpartition("\n")[2][-LAST_WORDS_BYTES:]
        status = self.child.returncode
        what = "it closed its pipes" if status is None else f"it exited with status {status}"
        return ForfeitError(f"{what}, saying {last_line!r}." if last_line else f"{what}.")


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
