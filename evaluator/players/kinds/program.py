"""Another program as a player, over the bot protocol."""

import json
import logging
import os
import shlex
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluator.players.process import GRACE_SECONDS, ForfeitError, GoneError, Process
from fleetcore.errors import BadInputError, quote
from fleetcore.json_text import parse_json
from fleetgames.games import load_rules
from fleetgames.messages import Message
from fleetgames.shipped import exists

PREFIX = "cmd:"
MOVE_SECONDS = 10.0
FIRST_ANSWER_SECONDS = 120.0
HINT_SECONDS = 3.0
AFTER_END_SECONDS = 0.1
LONGEST_SHEBANG = 256
USE_STDERR = "Send other text to standard error."
SUPPORTED = os.name == "posix"

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True, eq=False)
class Program:
    """A command, split as a shell would split it, but run without one.

    One that is named twice is two players, who share no process.
    """

    words: tuple[str, ...]

    @classmethod
    def of(cls, name: str) -> "Program":
        if not SUPPORTED:
            raise BadInputError("outside bots need Linux or macOS. On Windows, use WSL.")
        try:
            words = tuple(map(os.path.expanduser, shlex.split(name[len(PREFIX) :])))
        except ValueError as error:
            raise BadInputError(f"cannot read {quote(name)}: {error}.") from None
        program = shutil.which(words[0]) if words else None
        if not program:
            script = words and exists(Path(words[0]))
            advice = f" Name its interpreter, as in {as_command(words[0])}." if script else ""
            raise BadInputError(f"{quote(name)} names no program that can be run.{advice}")
        with suppress(OSError), Path(program).open("rb") as file:
            if (line := file.readline(LONGEST_SHEBANG)).startswith(b"#!") and b"\r" in line:
                raise BadInputError(
                    f"{words[0]} has Windows line ends, which break its #! line. Save it with LF "
                    f"line ends, or name its interpreter, as in {as_command(words[0])}."
                )
        return cls(words)

    def __str__(self) -> str:
        return PREFIX + shlex.join(self.words)


def as_command(script: str) -> str:
    """How a Python script is named as a player on a command line."""
    return f'"{PREFIX}python {shlex.quote(script)}"'


class Bot:
    """One process plays game after game. After a forfeit, the next game starts a new one."""

    def __init__(
        self,
        who: Program,
        move_seconds: float = MOVE_SECONDS,
        rules: Any = None,
        warn: Callable[[str], None] = log.warning,
    ) -> None:
        self.who, self._move_seconds, self._default_rules = who, move_seconds, rules
        self.has_answered = False
        self._warn = warn
        self._first_seconds = max(FIRST_ANSWER_SECONDS, move_seconds)
        self._process: Process | None = None
        self._unsent = b""
        self._between_games = False  # the process has had an `end`, and not answered since
        self._may_speak_after_end = True

    def start(self, rules: Any = None, mode: str = "duel", seat: int = 0, seed: int = 0) -> None:
        document = load_rules(self._default_rules if rules is None else rules).document()
        place = {"mode": mode, "seat": int(seat), "seed": int(seed)}
        self._queue({"type": "start", "rules": document, **place})

    def observe(self, event: Message) -> None:
        self._queue({"type": "event", **event})

    def act(self, request: Message) -> Message:
        self._queue({"type": "act", **request})
        line = self._answer(self._taken())
        self._between_games = False
        try:
            action = parse_json(line)
        except BadInputError:
            raise ForfeitError(f"its answer is not JSON: {quote(line)}. {USE_STDERR}") from None
        self.has_answered = True
        if self._process and self._process.has_said_more:
            raise ForfeitError(f"it wrote when it was not asked. {USE_STDERR}")
        return action

    def end(self, ending: Message, forfeited: bool = False) -> None:
        """The game is decided, so nothing that the bot does now can change it or the next."""
        self._queue({"type": "end", **ending})
        if self._process and not forfeited:
            with suppress(ForfeitError, TimeoutError):
                self._see_out(self._process)
                return
        self.close(gently=False)

    def close(self, gently: bool = True) -> None:
        process, self._process, self._unsent = self._process, None, b""
        self._between_games = False
        if process:
            process.close(GRACE_SECONDS if gently else 0)

    def kill(self) -> None:
        """Safe from any thread. Whoever is waiting for the bot then sees it exit."""
        self._between_games = False
        if process := self._process:
            process.kill()

    def _answer(self, messages: bytes) -> str:
        if self._process is None:
            return self._first_answer(messages)
        self._process.send(messages)
        try:
            return self._next_action(self._process)
        except TimeoutError:
            raise ForfeitError(f"no answer within {self._move_seconds:g} s.") from None
        except GoneError as gone:
            if not self._between_games:
                raise
            self._note_exit(gone)
        self.close(gently=False)
        return self._first_answer(messages)

    def _first_answer(self, messages: bytes) -> str:
        try:
            process = self._process = Process(self.who.words)
        except OSError as error:
            raise ForfeitError(
                f"it could not be run: {error.strerror}. Check its #! line."
            ) from None
        process.send(messages)
        seconds = self._first_seconds
        with suppress(TimeoutError):
            return process.read_line(min(seconds, HINT_SECONDS))
        if not self.has_answered:
            self._warn(
                f"waiting up to {seconds:g} s for a first answer from {self.who}. Unless it is "
                "slow to start, it probably does not end each answer with a new line and flush it."
            )
        with suppress(TimeoutError):
            return process.read_line(seconds - HINT_SECONDS)
        self._first_seconds = self._move_seconds  # it is not waited for so long again
        raise ForfeitError(f"no answer within {seconds:g} s.")

    def _next_action(self, process: Process) -> str:
        """Whatever comes between `end` and the next action belongs to the game that ended."""
        deadline = time.monotonic() + self._move_seconds
        line = process.read_line(self._move_seconds)
        while self._between_games and not _is_action(line):
            self._note_stray(line)
            line = process.read_line(deadline - time.monotonic())
        return line

    def _see_out(self, process: Process) -> None:
        process.send(self._taken())
        self._between_games = True
        try:
            process.flush(self._move_seconds)
            # An action sent in reply to `end` would pass for the next game's, so it is listened
            # for. That takes time, which a bot that keeps quiet once is spared from then on.
            if self._may_speak_after_end:
                self._may_speak_after_end = False
                with suppress(TimeoutError):
                    self._note_stray(process.read_line(AFTER_END_SECONDS))
                    self._may_speak_after_end = True
        except GoneError as gone:
            self._note_exit(gone)
            raise

    def _note_stray(self, line: str) -> None:
        self._warn(f"{self.who} wrote {quote(line)} after a game had ended. {USE_STDERR}")

    def _note_exit(self, gone: GoneError) -> None:
        if not gone.cleanly:
            self._warn(f"{self.who} is started again, because between two games {gone}")

    def _queue(self, message: Message) -> None:
        self._unsent += json.dumps(message).encode() + b"\n"

    def _taken(self) -> bytes:
        unsent, self._unsent = self._unsent, b""
        return unsent


def _is_action(line: str) -> bool:
    with suppress(BadInputError):
        message = parse_json(line)
        return isinstance(message, dict) and "do" in map(str.lower, message)
    return False
