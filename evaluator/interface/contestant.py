"""The three stages of a player: named (`Entrant`), given rules (`Contestant`), in play (`Seat`)."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from evaluator.interface.rules import Mode, Rules
from fleetcore.messages import Message

MOVE_SECONDS = 10.0
# A name, a path, anything with `as_entrant`, or a Python player: its class, its maker or itself.
PlayerSource = Any


class Listener(Protocol):
    """A listener is told a seat's events, but need not act."""

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None: ...

    def observe(self, event: Message) -> None: ...


class Seat(Listener):
    """A seat plays game after game by messages. An `IllegalActionError` from `act` forfeits one."""

    has_answered = True  # false only of a program that may turn out not to run at all

    @abstractmethod
    def act(self, request: Message) -> Message: ...

    def end(self, ending: Message, forfeited: bool = False) -> None:
        """Takes the `winner`, and whatever the game reveals at its end."""

    def close(self) -> None:
        """Releases whatever it holds between games."""

    def kill(self) -> None:
        """Closes the seat at once. Any thread may call this."""


class Host(NamedTuple):
    """The conditions that the owner of a seat sets for the player in it."""

    move_seconds: float = MOVE_SECONDS
    warn: Callable[[str], None] = logging.getLogger("fleetcoach").warning
    reveals: bool = True  # whether a built-in player is shown the hidden state after each game
    first_seconds: float | None = None  # the time for a process's first answer, if not the usual


class Contestant(ABC):
    """A player that can play the current rules."""

    built_in: ClassVar[bool] = False  # the game's engine plays it, with no messages
    in_process: ClassVar[bool] = False  # it is the user's Python, which threads could only slow

    @property
    def adapts(self) -> bool:
        """Whether it learns from game to game, and so must play a match's games in order."""
        return False

    @property
    def experience(self) -> str:
        """Text that identifies what it has learned from games that a seed could repeat."""
        return ""

    def under(self, rules: Rules, mode: Mode) -> "Contestant":
        return self

    @abstractmethod
    def new_seat(self, host: Host) -> Seat:
        """Each worker asks for its own seat, and keeps it for the whole of a match."""


@dataclass(frozen=True)
class Entrant:
    """A player as the user named it. `under` makes it a contestant, once the rules are known."""

    name: str
    under: Callable[[Rules, Mode], Contestant]
    rules: Rules | None = None  # those that it was evolved under
    mode: Mode | None = None
    runs_code: bool = False
    provenance: dict[str, Any] | None = None  # from a champion's file
