"""Classic Battleship on the page. A shot's reasons concern only the board that is shot at."""

import random
import secrets
from typing import Any, ClassVar

import numpy as np

from fleetcoach.web.scene import Scene
from fleetcore.errors import BadInputError, IllegalActionError
from fleetcore.messages import Message
from fleetgames.battleship.boards.documents import read_board, write_board, write_cells
from fleetgames.battleship.boards.grid import placements
from fleetgames.battleship.boards.uniform import draw_layouts
from fleetgames.battleship.cells import read_cell, write_cell

MOST_TRIES = 100


class ClassicScene(Scene):
    title = "Classic"
    blurb = "The Battleship that you know. Hide a fleet, trade shots, and sink theirs first."
    presets: ClassVar = {
        "classic": ("Standard", "One shot a turn. A hit tells which ship it struck."),
        "classic-boxed": ("Boxed", "As Standard, with a cruiser of 3 and a destroyer of 2."),
        "salvo": ("Salvo", "A shot for each of your ships afloat, all fired together."),
        "russian": ("Russian", "Ten ships that may not touch. A hit earns another shot."),
        "classic-sunk": ("Quiet", "A ship's name is told only when it sinks."),
        "classic-silent": ("Silent", "Only hit or miss. Not even a sinking is told."),
        "hackerrank": ("HackerRank", "Seven ships, two of a single cell. Wrecks are shown."),
    }
    scores_are_public = has_habits = True

    def is_public(self, action: Message) -> bool:
        return bool(action["do"] == "shoot")

    def takes_advice(self, request: Message) -> bool:
        return bool(request["phase"] == "shoot")

    def shuffled(self) -> Message:
        return write_board(self._uniform(), self.referee.rules)

    def expand(self, action: Any, own_events: list[Message]) -> list[Any]:
        """`fleet` places all its `ships`, or none. `scatter` places the rest at random."""
        if not isinstance(action, dict) or action.get("do") not in ("fleet", "scatter"):
            return [action]
        if self.referee.request()["phase"] != "place":
            raise IllegalActionError("your fleet is placed already.")
        rules = self.referee.rules
        placed = [2 * read_cell(each["cell"], rules) + each["down"] for each in own_events]
        if action["do"] == "scatter":
            layout = self._completed(placed) if placed else self._uniform()
        elif (layout := read_board(action, rules))[: len(placed)] != placed:
            raise BadInputError("a ship that has been placed cannot be moved.")
        return [
            {"do": "place", "ship": name, "cell": write_cell(at >> 1, rules), "down": bool(at & 1)}
            for name, at in zip(rules.names, layout, strict=True)
        ][len(placed) :]

    def _uniform(self) -> list[int]:
        layouts = np.empty((1, 1, len(self.referee.rules.fleet)), np.int32)
        draw_layouts(self.referee.sampler, np.array([secrets.randbits(64)], np.uint64), layouts)
        return layouts[0, 0].tolist()

    def _completed(self, placed: list[int]) -> list[int]:
        rules = self.referee.rules
        for _ in range(MOST_TRIES):
            layout = list(placed)
            for length in rules.lengths[len(placed) :]:
                if not (free := self._free_placements(layout, length)):
                    break
                layout.append(random.choice(free))
            else:
                return layout
        raise IllegalActionError("no room was found for the rest. Place them by hand.")

    def _free_placements(self, layout: list[int], length: int) -> list[int]:
        rules = self.referee.rules
        reach = (0,) if rules.touching else (-1, 0, 1)
        taken = {
            (row + down, column + right)
            for placement, size in zip(layout, rules.lengths, strict=False)
            for row, column in write_cells(placement, size, rules)
            for down in reach
            for right in reach
        }
        return [
            int(each)
            for each in placements(rules.rows, rules.columns, length)
            if taken.isdisjoint(map(tuple, write_cells(each, length, rules)))
        ]
