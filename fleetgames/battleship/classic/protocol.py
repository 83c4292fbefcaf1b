"""Classic Battleship in the words of the bot protocol and the logs."""

from typing import Any

import numpy as np

from fleetcore.compiler.records import Ints
from fleetcore.errors import IllegalActionError, quote
from fleetcore.messages import Message, read_word
from fleetgames.battleship.boards.documents import read_placement, write_board, write_cells
from fleetgames.battleship.boards.grid import fits, placements, shape_grid
from fleetgames.battleship.boards.uniform import is_free
from fleetgames.battleship.cells import read_cell, write_cell
from fleetgames.battleship.classic import referee
from fleetgames.battleship.classic.referee import NO_SHIP, SHOT, Do, Event, Feedback, State, Turn
from fleetgames.battleship.referee import Referee, Wire
from fleetgames.battleship.reports import REPORTS, UNTOLD, Report

ACTIONS = tuple(do.name.lower() for do in Do)


class ClassicWire(Wire):
    event_type = Event

    def write_action(self, event: Event) -> Message:
        if event.do == Do.SHOOT:
            return {"do": "shoot", "cell": write_cell(event.cell, self.rules)}
        return {
            "do": "place",
            "ship": self.rules.names[event.ship],
            "cell": write_cell(event.placement >> 1, self.rules),
            "down": bool(event.placement & 1),
        }

    def write_outcome(self, event: Event) -> Message:
        if event.do == Do.PLACE:
            return {}
        outcome: Message = {"result": REPORTS[event.report]}
        if event.ship != UNTOLD:
            outcome["ship"] = self.rules.names[event.ship]
        if event.placement != UNTOLD:
            length = self.rules.lengths[event.ship]
            outcome["cells"] = write_cells(int(event.placement), length, self.rules)
        return outcome

    def read_action(self, message: Message, event: Event) -> None:
        do, cell = read_word(message, "do", ACTIONS), read_cell(message.get("cell"), self.rules)
        if do == Do.SHOOT:
            referee.declare_shot(event, cell)
            return
        ship, down = read_word(message, "ship", self.rules.names), message.get("down")
        if not isinstance(down, bool):
            raise IllegalActionError(f"down must be true or false, not {quote(down)}.")
        referee.declare_placement(event, ship, 2 * cell + (down and self.rules.lengths[ship] > 1))

    def read_outcome(self, message: Message, event: Event) -> None:
        if event.do == Do.PLACE:
            return
        event.report = read_word(message, "result", REPORTS)
        if event.report == Report.SUNK or (event.report and message.get("ship") is not None):
            event.ship = read_word(message, "ship", self.rules.names)
        if event.report == Report.SUNK and message.get("cells") is not None:
            length = self.rules.lengths[event.ship]
            event.placement = read_placement(message["cells"], length, self.rules)

    def for_opponent(self, event: Message) -> Message | None:
        return None if event["do"] == "place" else event


class ClassicReferee(Referee):
    state_type = State
    wire_type = ClassicWire
    score_name = "shots"
    low_score_is_good = True

    def configure(self) -> None:
        rules = self.rules
        shape_grid(self.state.grid, rules.rows, rules.columns, rules.lengths, rules.touching)
        self.state.duel = self.mode == "duel"
        self.state.feedback = Feedback[rules.feedback.upper()]
        self.state.turn = Turn[rules.turn.upper()]

    @property
    def most_events(self) -> int:
        return 2 * (self.rules.cells + len(self.rules.fleet))

    @property
    def typical_margin(self) -> float:
        return sum(self.rules.lengths) / 4

    @property
    def fleets_dealt(self) -> int:
        return 0 if self.mode == "duel" else 1

    def start(self, layouts: Ints, seed: np.uint64) -> None:
        referee.start(self.state, layouts, seed)

    def request(self) -> Message:
        if self.state.placing != NO_SHIP:
            return {"phase": "place", "ship": self.rules.names[self.state.placing]}
        if not self.state.salvo.shots:
            return {"phase": "shoot"}
        named = [write_cell(cell, self.rules) for cell in self._named()]
        return {"phase": "shoot", "shots": self.state.salvo.shots, "named": named}

    def step(self, action: Any) -> list[Message]:
        if not self.state.salvo.shots:
            return super().step(action)
        event, events = self._legal_event(action), []
        referee.name_shot(self.state.salvo, event.cell)
        while referee.take_named(self.state, event):
            self.apply(event)
            events.append(self.wire.write_event(event))
        return events

    def objection(self, event: Event) -> str | None:
        state = self.state
        if state.placing != NO_SHIP:
            if event.do != Do.PLACE or event.ship != state.placing:
                return f"{quote(self.rules.names[state.placing])} must be placed now."
            if not self._can_lay(event.placement):
                return "that leaves the board, or is too close to another ship."
        elif event.do != Do.SHOOT:
            return "only shoot is allowed now."
        elif referee.side_of(state, 1 - state.seat).owner[event.cell] == SHOT:
            return "that cell has been shot already."
        elif state.salvo.named and event.cell in self._named():
            return "that cell has been named already in this salvo."
        return None

    def apply(self, event: Event) -> None:
        referee.play(self.state, event)
        if (ship := self.state.placing) != NO_SHIP:
            rules = self.rules
            if not any(
                map(self._can_lay, placements(rules.rows, rules.columns, rules.lengths[ship]))
            ):
                self.forfeit(self.state.seat, f"no room is left for {quote(rules.names[ship])}.")

    def boards(self, layouts: Ints, events: list[Message]) -> list[Message]:
        if self.mode == "solo":
            return super().boards(layouts, events)
        placed: list[list[int]] = [[], []]
        for event in events[: 2 * len(self.rules.fleet)]:
            if event["do"] == "place":
                placed[event["seat"]].append(
                    2 * read_cell(event["cell"], self.rules) + event["down"]
                )
        return [write_board(layout, self.rules) for layout in placed]

    def _named(self) -> list[int]:
        return self.state.salvo.cells[: self.state.salvo.named].tolist()

    def _can_lay(self, placement: int) -> bool:
        grid, ship = self.state.grid, self.state.placing
        taken = referee.side_of(self.state, self.state.seat).taken
        return fits(grid, ship, placement) and is_free(grid, taken, ship, placement)
