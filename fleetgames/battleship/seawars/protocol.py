"""Sea Wars in the words of the bot protocol and the logs."""

from typing import Any

import numpy as np

from fleetcore.compiler.records import Ints, Seeds
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.messages import Message, read_word
from fleetcore.schema import lower_keys
from fleetgames.battleship.boards.documents import read_board, write_cells
from fleetgames.battleship.boards.grid import cells_of, shape_grid
from fleetgames.battleship.cells import read_cell, write_cell
from fleetgames.battleship.limits import MAX_SHIPS
from fleetgames.battleship.referee import Referee, Wire
from fleetgames.battleship.reports import REPORTS, UNTOLD, Report
from fleetgames.battleship.rules import FleetRules
from fleetgames.battleship.seawars import referee
from fleetgames.battleship.seawars.dealing import check_fleets_can_part, deal_fleets
from fleetgames.battleship.seawars.referee import NOWHERE, Do, Event, State, Visible, Way
from fleetgames.battleship.seawars.rules import SeaWarsRules

ACTIONS = tuple(do.name.lower() for do in Do)
DIRECTIONS = tuple(way.name.lower() for way in Way if way != Way.AROUND)
MANOEUVRE_RESULTS = ("done", "blocked")


def write_view(view: Visible, rules: FleetRules) -> Message:
    ships = []
    for ship, (name, length) in enumerate(rules.fleet):
        cells = write_cells(int(view.layout[ship]), length, rules)
        hit = [cell for index, cell in enumerate(cells) if view.damage[ship] >> index & 1]
        ships.append({"name": name, "cells": cells, "hit": hit})
    enemy, craters = view.enemy[: view.enemy_count], view.craters[: view.crater_count]
    return {
        "ships": ships,
        "enemy": [write_cell(cell, rules) for cell in sorted(enemy)],
        "craters": [write_cell(cell, rules) for cell in sorted(craters)],
    }


def read_view(message: Any, rules: FleetRules, view: Visible) -> None:
    def cells(entry: Message, key: str) -> list[int]:
        listed = entry.get(key, [])
        if not isinstance(listed, list):
            raise BadInputError(f"{key} must be a list of cells, not {quote(listed)}.")
        return sorted({read_cell(cell, rules) for cell in listed})

    with blaming("view"):
        layout = read_board(message, rules.model_copy(update={"touching": True}))
        message = lower_keys(message)
        for entry in map(lower_keys, message["ships"]):
            ship, hit = read_word(entry, "name", rules.names), cells(entry, "hit")
            own = cells_of(layout[ship], rules.lengths[ship], rules.columns)
            view.layout[ship] = layout[ship]
            view.damage[ship] = sum(1 << index for index, cell in enumerate(own) if cell in hit)
        enemy, craters = cells(message, "enemy"), cells(message, "craters")
    view.enemy_count, view.crater_count = len(enemy), len(craters)
    view.enemy[: len(enemy)], view.craters[: len(craters)] = enemy, craters


class SeaWarsWire(Wire):
    event_type = Event

    def write_action(self, event: Event) -> Message:
        if event.do == Do.SHOOT:
            return {"do": "shoot", "cell": write_cell(event.cell, self.rules)}
        direction = {"to": DIRECTIONS[event.way]} if event.do == Do.MOVE else {}
        return {"do": ACTIONS[event.do], "ship": self.rules.names[event.ship], **direction}

    def write_outcome(self, event: Event) -> Message:
        if event.do != Do.SHOOT:
            return {"result": MANOEUVRE_RESULTS[int(event.blocked)]}
        sunk = {"ship": self.rules.names[event.ship]} if event.report == Report.SUNK else {}
        return {"result": REPORTS[event.report], **sunk}

    def read_action(self, message: Message, event: Event) -> None:
        do = read_word(message, "do", ACTIONS)
        if do == Do.SHOOT:
            referee.declare(event, do, read_cell(message.get("cell"), self.rules), UNTOLD, 0)
        else:
            way = read_word(message, "to", DIRECTIONS) if do == Do.MOVE else Way.AROUND
            referee.declare(event, do, NOWHERE, read_word(message, "ship", self.rules.names), way)

    def read_outcome(self, message: Message, event: Event) -> None:
        if event.do != Do.SHOOT:
            event.blocked = bool(read_word(message, "result", MANOEUVRE_RESULTS))
            return
        event.report = read_word(message, "result", REPORTS)
        if event.report == Report.SUNK:
            event.ship = read_word(message, "ship", self.rules.names)

    def for_opponent(self, event: Message) -> None:
        return None


class SeaWarsReferee(Referee):
    state_type = State
    wire_type = SeaWarsWire
    score_name = "unhit segments"

    @classmethod
    def check_boards(cls, rules: SeaWarsRules) -> None:
        super().check_boards(rules)
        if not rules.touching:
            check_fleets_can_part(cls(rules, "duel").sampler, rules)

    def configure(self) -> None:
        rules = self.rules
        shape_grid(self.state.grid, rules.rows, rules.columns, rules.lengths, touching=True)
        self.state.max_turns = rules.max_turns

    @property
    def most_events(self) -> int:
        return 2 * self.rules.max_turns

    @property
    def typical_margin(self) -> float:
        return sum(self.rules.lengths) / 4

    @property
    def fleets_dealt(self) -> int:
        return 2

    def deal(self, seeds: Seeds) -> Ints:
        return deal_fleets(self.sampler, self.rules, seeds)

    def start(self, layouts: Ints, seed: np.uint64) -> None:
        referee.start(self.state, layouts, seed)

    def request(self) -> Message:
        referee.look(self.state)
        return {"phase": "any", "view": write_view(self.state.sight, self.rules)}

    def objection(self, event: Event) -> str | None:
        state, seat = self.state, self.state.seat
        if event.do != Do.SHOOT:
            return self._objection_to_manoeuvre(event.ship, event.way)
        if state.owner[event.cell] // MAX_SHIPS == seat:
            return "that cell holds one of your own ships."
        return "you have shot that cell already." if state.shot[seat, event.cell] else None

    def apply(self, event: Event) -> None:
        referee.play(self.state, event)

    def why_all_draws(self) -> str:
        return "The games reach max_turns with equal damage: the players move and do not shoot."

    def _objection_to_manoeuvre(self, ship: int, way: int) -> str | None:
        state, seat, view = self.state, self.state.seat, self.state.sight
        if state.damage[seat, ship]:
            return "a ship that has been hit cannot move or rotate."
        if way == Way.AROUND and self.rules.lengths[ship] == 1:
            return "a ship of one cell cannot rotate."
        moved = referee.destination(state.grid, ship, state.layout[seat, ship], way)
        if moved == NOWHERE:
            return "the ship would leave the board."
        referee.look(state)
        in_sight = {*view.enemy[: view.enemy_count], *view.craters[: view.crater_count]}
        for cell in cells_of(moved, self.rules.lengths[ship], self.rules.columns):
            side, other = divmod(state.owner[cell], MAX_SHIPS)
            if (side == seat and other != ship) or state.shot[seat, cell] or cell in in_sight:
                return "a ship or crater that you know of is in the way."
        return None
