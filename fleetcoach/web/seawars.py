"""Sea Wars on the page. Ships move, and a player's belief outlines its own fleet."""

from typing import ClassVar

from fleetcoach.web.scene import Scene
from fleetcore.compiler.records import Ints
from fleetcore.messages import Message
from fleetgames.battleship.boards.documents import write_board
from fleetgames.battleship.referee import Referee


class SeaWarsScene(Scene):
    title = "Sea Wars"
    blurb = "Two fleets on one sea. Shoot, sail or turn, and see only what lies alongside."
    presets: ClassVar = {"seawars": ("Standard", "Five ships each, at either end of a long sea.")}
    scores_are_public = True  # each side knows its own damage and its own hits
    secret = "Your opponent's own belief and moves would give away where its ships are."

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._craters: set[tuple[int, ...]] = set()
        self._damage: dict[tuple[int, ...], Message] = {}

    def notice(self, request: Message, events: int) -> None:
        self._craters.update(map(tuple, request["view"]["craters"]))
        for ship in request["view"]["ships"]:
            result = "sunk" if len(ship["hit"]) == len(ship["cells"]) else "hit"
            for cell in ship["hit"]:
                blow = {"after": events, "cell": cell, "ship": ship["name"], "result": result}
                self._damage.setdefault(tuple(cell), blow)

    def noticed(self) -> Message:
        return {"craters": sorted(self._craters), "damage": list(self._damage.values())}

    def boards(self, layouts: Ints, events: list[Message]) -> list[Message]:
        return [write_board(layout, self.referee.rules) for layout in self.referee.state.layout]
