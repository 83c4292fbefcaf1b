"""Sea Wars for an agent. After the shots come each ship's four moves and its rotation."""

from fleetcore.messages import Message
from fleetgames.battleship.encoder import Encoder, Mask
from fleetgames.battleship.seawars.protocol import DIRECTIONS


class SeaWarsEncoder(Encoder):
    def other_actions(self) -> list[Message]:
        ways = [*({"do": "move", "to": way} for way in DIRECTIONS), {"do": "rotate"}]
        return [way | {"ship": name} for name in self.rules.names for way in ways]

    def plane_names(self) -> list[str]:
        told = ["missed", "hit", "craters seen", "enemy in sight", "own damage", "seat"]
        return [*told, *self.for_each_ship("ship"), *self.for_each_ship("sunk")]

    def observe(self, event: Message) -> None:
        if event["do"] == "shoot":
            self.plane["missed" if event["result"] == "miss" else "hit"][tuple(event["cell"])] = 1
            if event["result"] == "sunk":
                self.plane[f"sunk {event['ship']}"][:] = 1

    def prepare(self, request: Message, mask: Mask) -> None:
        plane, view, cells = self.plane, request["view"], len(self.cells)
        fleet = {f"ship {ship['name']}": ship["cells"] for ship in view["ships"]}
        damage = [cell for ship in view["ships"] for cell in ship["hit"]]
        plane["seat"][:] = self.seat
        for name, marked in (
            fleet | {"enemy in sight": view["enemy"], "own damage": damage}
        ).items():
            plane[name][:] = 0
            for cell in marked:
                plane[name][tuple(cell)] = 1
        for cell in view["craters"]:
            plane["craters seen"][tuple(cell)] = 1
        closed = plane["missed"] + plane["hit"] + sum(plane[name] for name in fleet)
        mask[:cells] = (closed == 0).ravel()
        mask[cells:] = [self.referee.allows(action) for action in self.actions[cells:]]
