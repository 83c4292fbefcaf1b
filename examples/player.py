"""A class as a player. From a command line it is py:examples/player.py:Hunter."""

import random
from typing import Any

import fleetcoach

Message = dict[str, Any]


class Hunter:
    """Plays classic: lays its ships in rows, shoots at random, and then around each hit."""

    def start(self, rules: Message, mode: str, seat: int, seed: int) -> None:
        rng, rows, columns = random.Random(seed), range(rules["rows"]), range(rules["columns"])
        self.seat, self.free_rows = seat, rng.sample(rows, len(rows))
        self.targets = [[row, column] for row in rows for column in columns]
        rng.shuffle(self.targets)

    def observe(self, event: Message) -> None:
        if event["seat"] == self.seat and event.get("result") == "hit":
            row, column = event["cell"]
            self.targets.sort(key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column) == 1)

    def act(self, request: Message) -> Message:
        if request["phase"] == "place":
            cell = [self.free_rows.pop(), 0]
            return {"do": "place", "ship": request["ship"], "cell": cell, "down": False}
        return {"do": "shoot", "cell": self.targets.pop()}


if __name__ == "__main__":
    print(fleetcoach.compare(Hunter, ["random", "champion"], "classic", games=100))
