"""The seat of a built-in player, which is driven by the bot protocol's messages."""

from typing import Any

import numpy as np

from evaluator.interface.contestant import Seat
from evaluator.interface.rules import Mode
from fleetcore.compiler.handles import handle_of
from fleetcore.messages import Message, read_whole
from fleetgames.battleship.boards.documents import read_board
from fleetgames.battleship.games import engine_of
from fleetgames.battleship.measuring.luck import table_for
from fleetgames.battleship.playing.knowledge import belief_of, with_belief
from fleetgames.battleship.rules import FleetRules


class AgentSeat(Seat):
    def __init__(self, player: Any, sees_boards: bool = True) -> None:
        self.player, self.table, self._sees_boards = player, 0, sees_boards
        self._game: tuple[FleetRules, Mode] | None = None

    def start(self, rules: Any, mode: Any, seat: int, seed: int) -> None:
        if self._game != (rules, mode):
            self._game, self._wire = (rules, mode), engine_of(rules).referee_type.wire_type(rules)
            self.agent = engine_of(rules).agent_type(rules, mode, self.player.costly)
            self.agent.equip(belief_of(self.player))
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
        return with_belief(self.player, self.agent.learned())

    def _layout(self, board: Any) -> list[int] | None:
        """A forfeit while placing leaves a fleet with ships missing, which teaches nothing."""
        ships = board.get("ships") if isinstance(board, dict) else None
        partial = isinstance(ships, list) and len(ships) < len(self.agent.rules.fleet)
        return None if board is None or partial else read_board(board, self.agent.rules)
