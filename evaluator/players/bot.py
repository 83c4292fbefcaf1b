"""Speaking the bot protocol to another program."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from evaluator.interface.contestant import Host, Seat
from evaluator.players.process import GRACE_SECONDS, ForfeitError, GoneError, LateError, Process
from fleetcore.errors import BadInputError, quote
from fleetcore.json_text import parse_json
from fleetcore.messages import Message

FIRST_ANSWER_SECONDS = 120.0
HINT_SECONDS = 3.0
AFTER_END_SECONDS = 0.1
USE_STDERR = "Send other text to standard error."


class Bot(Seat):
    """One process plays game after game. After a forfeit, the next game starts a new one."""

    def __init__(self, name: str, words: Sequence[str], host: Host) -> None:
        self.name, self._words, self.has_answered = name, words, False
        self._move_seconds, self._warn = host.move_seconds, host.warn
        self._first_seconds = max(host.first_seconds or FIRST_ANSWER_SECONDS, host.move_seconds)
        self._process: Process | None = None
        self._unsent = b""
        self._between_games = False  # the process has had an `end`, and not answered since
        self._may_speak_after_end = True

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None:
        place = {"mode": mode, "seat": seat, "seed": seed}
        self._queue({"type": "start", "rules": rules.document(), **place})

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
        """Any thread may call this. Whoever is waiting for the bot then sees it exit."""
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
            raise LateError(f"no answer within {self._move_seconds:g} s.") from None
        except GoneError as gone:
            if not self._between_games:
                raise
            self._note_exit(gone)
        self.close(gently=False)
        return self._first_answer(messages)

    def _first_answer(self, messages: bytes) -> str:
        try:
            process = self._process = Process(self._words)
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
                f"waiting up to {seconds:g} s for a first answer from {self.name}. Unless it is "
                "slow to start, it probably does not end each answer with a new line and flush it."
            )
        with suppress(TimeoutError):
            return process.read_line(seconds - HINT_SECONDS)
        self._first_seconds = self._move_seconds  # it is not waited for so long again
        raise LateError(f"no answer within {seconds:g} s.")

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
        self._warn(f"{self.name} wrote {quote(line)} after a game had ended. {USE_STDERR}")

    def _note_exit(self, gone: GoneError) -> None:
        if not gone.cleanly:
            self._warn(f"{self.name} is started again, because between two games {gone}")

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
