"""The Python wrapper around one seat's compiled state, which each Battleship game subclasses."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, ClassVar, NamedTuple

import numpy as np

from evaluator.interface.rules import Mode
from evaluator.scoring.board import shape_board
from evaluator.scoring.measures import Measure
from evaluator.scoring.records import Policy
from fleetcore.compiler.handles import handle_of
from fleetcore.compiler.records import Floats, HoldsRecords, Ints, Record
from fleetcore.messages import Message
from fleetgames.battleship.belief.memory.games import study_game, write_board
from fleetgames.battleship.belief.memory.stored import StoredMemory
from fleetgames.battleship.belief.settings import BeliefSettings, write_prior
from fleetgames.battleship.measuring.formulas import raise_any_fault


class Choice(NamedTuple):
    """One candidate of one decision."""

    kind: int
    option: int
    candidate: int


class Agent(HoldsRecords, ABC):
    """An agent holds what one seat knows. It is given events, never the referee or the board."""

    kernels: ClassVar[ModuleType]  # with start, observe, measure, choose and perhaps finish
    state_types: ClassVar[tuple[type[Record], ...]]  # a second has room for costly measures
    measures: ClassVar[type[Measure]]
    knows: ClassVar[tuple[str, ...]] = ()  # the keys of a champion's `belief` that it can use

    def __init__(self, rules: Any, mode: Mode, costly: bool = False) -> None:
        """Only a `costly` agent can take the costly measures."""
        self.rules, self.mode = rules, mode
        state: Any = self.state_types[-1 if costly else 0].blank()
        state.candidates.tallied[: len(self.measures)] = [m.tallied for m in self.measures]
        shape_board(state.candidates.board, rules.rows, rules.columns)
        self.state: Any = state
        self._belief: BeliefSettings | None = None
        self.configure()

    @cached_property
    def handle(self) -> Any:
        """The state, for the calls that are made at every move."""
        return handle_of(self.state)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in super().__getstate__().items() if name != "handle"}

    @abstractmethod
    def configure(self) -> None:
        """Copies the rules into the player, and fills in all that no game changes."""

    def equip(self, belief: BeliefSettings) -> None:
        """Begins a player's match. Changing players is cheap when they know the same."""
        if belief is not self._belief and belief != self._belief:
            self._belief = belief
            self.take_in(belief)
        elif not (belief.adapts or belief.memory):
            return
        if "memory" in self.knows:
            recall, memory = self.state.recall, self.state.memory
            recall.learns, recall.unstudied, memory.games = belief.adapts, False, 0
            if belief.memory:
                belief.memory.write(memory)

    def study(self, board: Sequence[int] | None = None) -> None:
        """Lets an adapting player take in the game just ended, by its board if that is shown."""
        state = self.state
        if board is None:
            self.kernels.finish(state)
        else:
            write_board(state.recall.seen, state.grid, np.array(board, np.int32))
            study_game(state.memory, state.recall, state.grid, state.recall.seen)

    def learned(self) -> BeliefSettings:
        """The belief that it was equipped with, and all that it has learned since."""
        assert self._belief
        if not self._belief.adapts:
            return self._belief
        self.study()
        memory = self.state.memory
        return self._belief.changed(
            memory=StoredMemory.of(self.rules, memory) if memory.games else None
        )

    def take_in(self, belief: BeliefSettings) -> None:
        if "prior" in self.knows:
            write_prior(belief.prior, self.state.prior)

    def start(self, policy: Policy, seat: int, seed: np.uint64) -> None:
        self.kernels.start(self.handle, policy, seat, seed)

    def observe(self, policy: Policy, event: Any) -> None:
        self.kernels.observe(self.handle, policy, event)

    @abstractmethod
    def measure(self, policy: Policy, request: Message) -> None:
        """Lays out the candidates for a request, with their measures."""

    def choose(self, policy: Policy, action: Any) -> None:
        """Writes the chosen one of the candidates just measured into `action`."""
        self.check()
        self.kernels.choose(self.handle, policy, action)

    def check(self) -> None:
        """Raises if one of a user's own measures has gone wrong."""
        raise_any_fault(self.handle.sight)

    @abstractmethod
    def chances(self) -> Floats:
        """Returns the belief's chance of a ship on each cell."""

    def marks(self) -> Ints | None:
        """Returns a `Mark` for each cell, in a game where one shot settles a cell."""
        return None

    @abstractmethod
    def action_of(self, choice: Choice, request: Message) -> Message:
        """Returns a candidate, in the protocol's words."""

    def reopen(self, request: Message) -> Choice:
        """Makes the candidates show the decision just made, and returns what was chosen."""
        candidates = self.handle.candidates
        return Choice(candidates.kind, candidates.option, candidates.candidate)
