"""Classic Battleship for an agent. After the shots come the placements: across, then down."""

from typing import Any

from fleetcore.messages import Message
from fleetgames.battleship.encoder import Encoder, Mask
from fleetgames.battleship.limits import MAX_SIDE


class ClassicEncoder(Encoder):
    def other_actions(self) -> list[Message]:
        downs = (False, True) if self.referee.mode == "duel" else ()
        return [
            {"do": "place", "cell": cell, "down": down} for down in downs for cell in self.cells
        ]

    def plane_names(self) -> list[str]:
        told = ["missed", "hit", "own ships", "rival shot", "length to place"]
        salvo = ["awaiting", "shots left"] if self.rules.turn == "salvo" else []
        return [*told, *self.for_each_ship("named"), *self.for_each_ship("sunk"), *salvo]

    def action(self, number: Any) -> Message:
        action = super().action(number)
        return action | {"ship": self.referee.request().get("ship")} if "down" in action else action

    def observe(self, event: Message) -> None:
        plane, (row, column) = self.plane, event["cell"]
        if event["seat"] != self.seat:
            plane["rival shot"][row, column] = 1
        elif event["do"] == "place":
            length = dict(self.rules.fleet)[event["ship"]]
            height, width = (length, 1) if event["down"] else (1, length)
            plane["own ships"][row : row + height, column : column + width] = 1
        else:
            for name in plane.keys() & {"awaiting", "shots left"}:
                plane[name][:] = 0
            plane["missed" if event["result"] == "miss" else "hit"][row, column] = 1
            for cell in event.get("cells", [event["cell"]] if "ship" in event else []):
                plane[f"named {event['ship']}"][tuple(cell)] = 1
            if event["result"] == "sunk":
                plane[f"sunk {event['ship']}"][:] = 1

    def prepare(self, request: Message, mask: Mask) -> None:
        plane, cells = self.plane, len(self.cells)
        plane["length to place"][:] = dict(self.rules.fleet).get(request.get("ship"), 0) / MAX_SIDE
        if request["phase"] == "shoot":
            mask[:cells] = (plane["missed"] + plane["hit"] == 0).ravel()
            if "named" in request:
                left = request["shots"] - len(request["named"])
                plane["shots left"][:] = left / len(self.rules.fleet)
                for row, column in request["named"]:
                    plane["awaiting"][row, column], mask[self.cells.index([row, column])] = 1, 0
        else:
            mask[cells:] = [self.referee.allows(self.action(n)) for n in range(cells, len(mask))]
