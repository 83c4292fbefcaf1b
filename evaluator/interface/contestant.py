"""What every kind of player offers to the arena."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from numpy.typing import NDArray

from evaluator.scoring.scorer import Policy
from fleetcore.compiler.records import boxed
from fleetgames.battleship.belief.settings import BeliefSettings
from fleetgames.battleship.playing.seat import AgentSeat, Seat
from fleetgames.battleship.rules import Mode, Rules

MOVE_SECONDS = 10.0
# A name, a path, anything with `as_entrant`, or a Python player: its class, its maker or itself.
PlayerSource = Any


class Host(NamedTuple):
    """What whoever seats a player sets for it."""

    move_seconds: float = MOVE_SECONDS
    warn: Callable[[str], None] = logging.getLogger("fleetcoach").warning
    shows_boards: bool = True  # to a built-in player that adapts, at the end of each game
    first_seconds: float | None = None  # for a process's first answer, if not the usual


class Contestant(ABC):
    """A player that suits the rules in hand."""

    compiled: ClassVar[bool] = False
    in_process: ClassVar[bool] = False  # it is the user's Python, which threads could only slow

    @property
    def costly(self) -> bool:
        """Whether its kernels need the costly measures."""
        return False

    @property
    def adapts(self) -> bool:
        """Whether it has our memory, and so must play a match's games in order."""
        return False

    def under(self, rules: Rules, mode: Mode) -> "Contestant":
        """Refuses rules that it cannot play. Otherwise it is this player, suited to them."""
        return self

    @abstractmethod
    def new_seat(self, host: Host) -> Seat:
        """Each worker asks for its own, and keeps it for the whole of a match."""


class Compiled(Contestant):
    """A player that a batch kernel can run."""

    compiled = True
    belief: BeliefSettings

    @property
    @abstractmethod
    def policy(self) -> Policy: ...

    @property
    def policies(self) -> NDArray[Any]:
        """One is drawn for each game."""
        return boxed(self.policy)

    @property
    def adapts(self) -> bool:
        return self.belief.adapts

    def with_belief(self, belief: BeliefSettings) -> Self:
        return self if belief is self.belief else replace(self, belief=belief)  # type: ignore[type-var]

    def new_seat(self, host: Host) -> Seat:
        return AgentSeat(self, host.shows_boards)


@dataclass(frozen=True)
class Entrant:
    """A player as the user named it. `under` makes it a contestant, once the rules are known."""

    name: str
    under: Callable[[Rules, Mode], Contestant]
    rules: Rules | None = None  # those that it was raised under
    mode: Mode | None = None
    runs_code: bool = False
    provenance: dict[str, Any] | None = None  # of a champion's file
