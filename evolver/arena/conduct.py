"""Timing a bot in a league, and keeping one that hangs from holding up the rest."""

import math
import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from evaluator.interface.contestant import Seat
from evaluator.players.process import LateError
from fleetcore.errors import IllegalActionError
from fleetcore.messages import Message

MOST_LATE_IN_A_ROW = 3
MOST_LATE = 10


class Limits(NamedTuple):
    """With these, a bot that cannot answer forfeits, where it would otherwise be bad input."""

    first_seconds: float | None = None  # for a process's first answer, if not the usual
    game_seconds: float = math.inf  # for all its other answers in one game


@dataclass
class Conduct:
    """One bot's record, over all the workers."""

    late: int = 0
    late_in_a_row: int = 0
    withdrawn: str = ""  # why, once it has been


class Marshal(Seat):
    """Stands between the referee and a bot's seat."""

    def __init__(self, seat: Seat, conduct: Conduct, game_seconds: float) -> None:
        self._seat, self._conduct, self._game_seconds = seat, conduct, game_seconds
        self.seconds = self.starting_seconds = 0.0  # spent waiting for it, and of that in starting
        self.moves, self._running = 0, False

    @property
    def has_answered(self) -> bool:  # type: ignore[override]
        return self._seat.has_answered

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None:
        self._left, self._was_late = self._game_seconds, False
        self._seat.start(rules, mode, seat, seed)

    def observe(self, event: Message) -> None:
        self._seat.observe(event)

    def act(self, request: Message) -> Message:
        if self._conduct.withdrawn:
            raise IllegalActionError(self._conduct.withdrawn)
        began = time.perf_counter()
        try:
            action = self._seat.act(request)
        except LateError:
            self._note_late()
            raise
        finally:
            self._charge(time.perf_counter() - began)
        if self._left < 0:
            self._note_late()
            raise LateError(f"it used more than its {self._game_seconds:g} s for one game.")
        return action

    def end(self, ending: Message, forfeited: bool = False) -> None:
        self._running &= not forfeited
        if not self._was_late:
            self._conduct.late_in_a_row = 0
        self._seat.end(ending, forfeited)

    def close(self) -> None:
        self._running = False
        self._seat.close()

    def kill(self) -> None:
        self._seat.kill()

    def _charge(self, seconds: float) -> None:
        self.seconds += seconds
        if self._running:
            self.moves, self._left = self.moves + 1, self._left - seconds
        else:
            self._running, self.starting_seconds = True, self.starting_seconds + seconds

    def _note_late(self) -> None:
        conduct, self._was_late = self._conduct, True
        conduct.late += 1
        conduct.late_in_a_row += 1
        if conduct.late_in_a_row >= MOST_LATE_IN_A_ROW:
            conduct.withdrawn = (
                f"it was withdrawn, out of time in {MOST_LATE_IN_A_ROW} games in a row."
            )
        elif conduct.late >= MOST_LATE:
            conduct.withdrawn = f"it was withdrawn, out of time in {MOST_LATE} games."
