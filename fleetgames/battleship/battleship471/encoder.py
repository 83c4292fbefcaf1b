"""Battleship 471 for an agent. After the shots come the peeks by price, the blocks and the pass."""

from fleetcore.messages import Message
from fleetgames.battleship.battleship471.referee import MAX_PAID, TENTHS
from fleetgames.battleship.encoder import Encoder, Mask

PHASES = ("peek", "shoot", "block")


class Encoder471(Encoder):
    def other_actions(self) -> list[Message]:
        prices = range(1, MAX_PAID + 1)
        peeks = [
            {"do": "peek", "cell": cell, "paid": paid} for paid in prices for cell in self.cells
        ]
        return [*peeks, *({"do": "block", "cell": cell} for cell in self.cells), {"do": "pass"}]

    def plane_names(self) -> list[str]:
        told = ["peeked empty", "tenths", "missed", "rival peeked", "rival shot", "rival blocked"]
        return [*told, *(f"{phase} phase" for phase in PHASES), *self.for_each_ship("named")]

    def observe(self, event: Message) -> None:
        plane, do, cell = self.plane, event["do"], tuple(event.get("cell", ()))
        sureness = event.get("paid", MAX_PAID) / MAX_PAID
        if event["seat"] != self.seat:
            plane["rival blocked"][:] = do == "block"
            if do in ("peek", "shoot"):
                plane["rival peeked" if do == "peek" else "rival shot"][cell] += sureness / 4
        elif event.get("ship"):
            plane[f"named {event['ship']}"][cell] += sureness
            plane["tenths"][cell] += event.get("tenths", 0) / TENTHS
        elif do in ("peek", "shoot"):
            plane["peeked empty" if do == "peek" else "missed"][cell] += sureness

    def prepare(self, request: Message, mask: Mask) -> None:
        phase, cells = request["phase"], len(self.cells)
        for each in PHASES:
            self.plane[f"{each} phase"][:] = each == phase
        mask[:cells] = phase in ("shoot", "any")
        mask[cells : -cells - 1] = phase in ("peek", "any")
        mask[-cells - 1 : -1] = phase == "block"
        mask[-1] = phase != "any"
