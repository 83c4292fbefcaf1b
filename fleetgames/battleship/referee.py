"""The Python wrapper around a compiled referee, which each Battleship game subclasses."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np

from evaluator.interface.match import NOBODY, GameResult
from evaluator.interface.rules import Mode
from fleetcore.compiler.handles import handle_of, handle_type
from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import HoldsRecords, Ints, Record, Seeds
from fleetcore.errors import BadInputError, IllegalActionError, quote
from fleetcore.messages import Message, write_number
from fleetcore.schema import lower_keys
from fleetgames.battleship.boards.documents import read_board, write_board
from fleetgames.battleship.boards.uniform import Sampler, check_fleet, draw_layouts, prepare_sampler


@inline
def reset_result(result: GameResult) -> None:
    result.over = False
    result.unfinished = result.forfeit = False
    result.winner = NOBODY
    result.scores[0] = result.scores[1] = result.lead = 0
    result.events = 0


@inline
def award_by_lead(result: GameResult, lead: float) -> None:
    result.lead = lead
    result.winner = NOBODY if lead == 0 else 0 if lead > 0 else 1


class Wire(ABC):
    """Turns one game's event records into the protocol's messages, and back."""

    event_type: ClassVar[Any]  # a `Record`

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    def new_event(self) -> Any:
        return handle_type(self.event_type)()

    @abstractmethod
    def write_action(self, event: Any) -> Message: ...

    @abstractmethod
    def write_outcome(self, event: Any) -> Message: ...

    @abstractmethod
    def read_action(self, message: Message, event: Any) -> None:
        """Fills `event` with values that are safe to hand to a kernel, or refuses."""

    @abstractmethod
    def read_outcome(self, message: Message, event: Any) -> None: ...

    @abstractmethod
    def for_opponent(self, event: Message) -> Message | None:
        """Returns as much of an event as the other seat is sent."""

    def as_told(self, event: Message, seat: int) -> Message | None:
        """Returns what a seat is sent of an event. Every driver in Python asks here."""
        return event if event["seat"] == seat else self.for_opponent(event)

    def write_event(self, event: Any) -> Message:
        return {"seat": int(event.seat), **self.write_action(event), **self.write_outcome(event)}


class Referee(HoldsRecords, ABC):
    """Referees one game at a time, under fixed rules."""

    state_type: ClassVar[type[Record]]
    wire_type: ClassVar[type[Wire]]
    score_name: ClassVar[str]
    low_score_is_good: ClassVar[bool] = False

    def __init__(self, rules: Any, mode: Mode) -> None:
        self.rules, self.mode = rules, rules.checked_mode(mode)
        self.wire = self.wire_type(rules)
        self.state = handle_of(self.state_type.blank())
        self.sampler = Sampler.blank()
        prepare_sampler(self.sampler, rules)
        self.last_forfeit: Message = {}
        self._rules_document = rules.document()
        self.configure()

    @classmethod
    def check_boards(cls, rules: Any) -> None:
        """Refuses rules under which no board can be dealt."""
        check_fleet(rules)

    @abstractmethod
    def configure(self) -> None:
        """Copies the rules into the state."""

    @property
    @abstractmethod
    def most_events(self) -> int: ...

    @property
    @abstractmethod
    def typical_margin(self) -> float:
        """The lead that counts as a clear win."""

    @property
    def fleets_dealt(self) -> int:
        """How many layouts the referee draws for a game."""
        return 1

    @abstractmethod
    def start(self, layouts: Ints, seed: np.uint64) -> None: ...

    @abstractmethod
    def request(self) -> Message:
        """Returns what the seat to move is asked."""

    @abstractmethod
    def objection(self, event: Any) -> str | None:
        """Why an action is illegal now, if it is."""

    @abstractmethod
    def apply(self, event: Any) -> None:
        """Plays a legal action and fills in its outcome."""

    @property
    def worst_solo_score(self) -> float:
        """What a forfeited solo game counts as, so that crashing early never pays."""
        return self.rules.cells

    @property
    def solo_range(self) -> tuple[float, float]:
        """The least and the greatest score of a solo game."""
        return sum(self.rules.lengths), self.worst_solo_score

    def why_passing_pays(self) -> str:
        """Explains why the best play is to do nothing, under rules where that is so."""
        return ""

    def searched_board(self, seat: int, boards: list[Message]) -> Message:
        return boards[0] if len(boards) == 1 else boards[1 - seat]

    def deal(self, seeds: Seeds) -> Ints:
        layouts = np.empty((len(seeds), self.fleets_dealt, len(self.rules.fleet)), np.int32)
        draw_layouts(self.sampler, seeds, layouts)
        return layouts

    def boards(self, layouts: Ints, events: list[Message]) -> list[Message]:
        """The boards as they were at the start."""
        return [write_board(layout, self.rules) for layout in layouts]

    def start_replay(self, boards: list[Any]) -> None:
        """Starts a logged game again, for its requests. Outcomes of luck will not be the log's."""
        if len(boards) < self.fleets_dealt:
            raise BadInputError(f"boards: this game has {self.fleets_dealt}, not {len(boards)}.")
        layouts = [read_board(board, self.rules) for board in boards[: self.fleets_dealt]]
        self.start(np.array(layouts, np.int32).reshape(-1, len(self.rules.fleet)), np.uint64(0))

    def play(self, action: Any) -> Message:
        """Plays an action at once, and returns the whole event. A game in play uses `step`."""
        event = self._legal_event(action)
        self.apply(event)
        return self.wire.write_event(event)

    def step(self, action: Any) -> list[Message]:
        """Takes an action from the seat to move, and returns the events that may now be told."""
        return [self.play(action)]

    def allows(self, action: Any) -> bool:
        try:
            self._legal_event(action)
        except IllegalActionError:
            return False
        return True

    def _legal_event(self, action: Any) -> Any:
        if self.state.result.over:
            raise IllegalActionError("the game is over.")
        if not isinstance(action, dict):
            raise IllegalActionError(f'an action must be {{"do": ...}}, not {quote(action)}.')
        event = self.wire.new_event()
        try:
            self.wire.read_action(lower_keys(action), event)
        except BadInputError as error:
            raise IllegalActionError(str(error)) from None
        if reason := self.objection(event):
            raise IllegalActionError(reason)
        return event

    def forfeit(self, seat: int, reason: str, traceback: str = "") -> None:
        """Ends the game as a clear loss for a seat, or as an unfinished solo game."""
        result, self.last_forfeit = self.state.result, {"seat": int(seat), "reason": reason}
        self.last_forfeit |= {"traceback": traceback} if traceback else {}
        result.over = result.forfeit = True
        if self.mode == "duel":
            award_by_lead(result, (1 if seat else -1) * self.typical_margin)
        else:
            result.unfinished = True

    def log(
        self, seats: list[tuple[str, int]], layouts: Ints, events: list[Message], result: Any
    ) -> Message:
        """One game, as a line of a log. Each seat is a player's name and its seed."""
        return {
            "rules": self._rules_document,
            "mode": self.mode,
            "players": [name for name, _ in seats],
            "seeds": [seed for _, seed in seats],
            "boards": self.boards(layouts, events),
            "events": events,
            "winner": None if result["winner"] == NOBODY else int(result["winner"]),
            "scores": [write_number(score) for score in result["scores"][: len(seats)]],
            "unfinished": bool(result["unfinished"]),
            **({"forfeit": self.last_forfeit} if result["forfeit"] else {}),
        }
