"""A seat: a player in play, driven one message at a time in the bot protocol's words."""

from abc import abstractmethod
from typing import Any, Protocol

import numpy as np

from fleetcore.compiler.handles import handle_of
from fleetgames.battleship.agent import agent_type
from fleetgames.battleship.boards.documents import read_board
from fleetgames.battleship.games import referee_type
from fleetgames.battleship.measuring.luck import table_for
from fleetgames.battleship.messages import Message, read_whole
from fleetgames.battleship.rules import Mode, Rules


class Listener(Protocol):
    """Is told a seat's events, but need not act."""

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None: ...

    def observe(self, event: Message) -> None: ...


class Seat(Listener):
    """Plays game after game. An `IllegalActionError` from `act` forfeits one."""

    has_answered = True  # false only of a program that may turn out not to run at all

    @abstractmethod
    def act(self, request: Message) -> Message: ...

    def end(self, ending: Message, forfeited: bool = False) -> None:
        """Is told the `winner`, and the `board` that it searched."""

    def close(self) -> None:
        """Lets go of whatever it holds between games."""

    def kill(self) -> None:
        """As `close`, but at once, and from any thread."""


class AgentSeat(Seat):
    """Plays a `Compiled` player."""

    def __init__(self, player: Any, sees_boards: bool = True) -> None:
        self.player, self.table, self._sees_boards = player, 0, sees_boards
        self._game: tuple[Rules, Mode] | None = None

    def start(self, rules: Any, mode: Any, seat: int, seed: int) -> None:
        if self._game != (rules, mode):
            self._game, self._wire = (rules, mode), referee_type(rules.game).wire_type(rules)
            self.agent = agent_type(rules.game)(rules, mode, self.player.costly)
            self.agent.equip(self.player.belief)
        policies = self.player.policies
        self.table = table_for(policies, np.uint64(seed)) if len(policies) > 1 else 0
        self._policy = handle_of(policies[self.table])
        self.agent.start(self._policy, seat, np.uint64(seed))

    def observe(self, event: Message) -> None:
        record: Any = self._wire.new_event()
        record.seat = read_whole(event, "seat", 0, int(self.agent.mode == "duel"))
        self._wire.read_action(event, record)
        self._wire.read_outcome(event, record)
        self.agent.observe(self._policy, record)

    def act(self, request: Message) -> Message:
        action = self._wire.new_event()
        self.agent.measure(self._policy, request)
        self.agent.choose(self._policy, action)
        return self._wire.write_action(action)

    def end(self, ending: Message, forfeited: bool = False) -> None:
        if self.player.adapts:
            self.agent.study(self._layout(ending.get("board")) if self._sees_boards else None)

    def learned(self) -> Any:
        """The player, with whatever it has learned in this seat."""
        return self.player.with_belief(self.agent.learned())

    def _layout(self, board: Any) -> list[int] | None:
        """A forfeit while placing leaves a fleet with ships missing, which teaches nothing."""
        ships = board.get("ships") if isinstance(board, dict) else None
        partial = isinstance(ships, list) and len(ships) < len(self.agent.rules.fleet)
        return None if board is None or partial else read_board(board, self.agent.rules)
