"""A small bot for all three games: it shoots at random, then around each hit.

It reads one JSON message a line, and answers each `act` with one line. Print anything else to
standard error. To try it: fleetcoach check THIS_FILE
"""

import json
import random
import sys
from itertools import product
from typing import Any

Message = dict[str, Any]


class Game:
    def __init__(self, start: Message) -> None:
        self.rules, self.seat = start["rules"], start["seat"]
        self.rng = random.Random(start["seed"])
        self.board = list(product(range(self.rules["rows"]), range(self.rules["columns"])))
        self.targets = self.rng.sample(self.board, len(self.board))  # the next one last
        self.fleet: dict[str, Message] = {}

    def act(self, request: Message) -> Message:
        if request["phase"] == "place":
            while len(self.fleet) < len(self.rules["fleet"]):  # a crowded one may need many tries
                self.draw_fleet()
            return self.fleet[request["ship"]]
        ships = request.get("view", {}).get("ships", [])  # Sea Wars: do not shoot our own
        own = [tuple(cell) for ship in ships for cell in ship["cells"]]
        named = [tuple(cell) for cell in request.get("named", [])]  # so far in a salvo
        targets = [cell for cell in self.targets if cell not in own + named]
        if request["phase"] in ("peek", "block") or not targets:
            return {"do": "pass"}
        return {"do": "shoot", "cell": targets[-1]}

    def draw_fleet(self) -> None:
        """Leaves out any ship for which it finds no room."""
        self.fleet, free = {}, set(self.board)
        ring = [0] if self.rules["touching"] else [-1, 0, 1]
        options = list(product(self.board, (False, True)))
        for ship, length in self.rules["fleet"]:
            for (row, column), down in self.rng.sample(options, len(options)):
                cells = [(row + n, column) if down else (row, column + n) for n in range(length)]
                if free.issuperset(cells):
                    free -= {(r + dr, c + dc) for r, c in cells for dr in ring for dc in ring}
                    self.fleet[ship] = {"do": "place", "ship": ship, "cell": cells[0], "down": down}
                    break

    def observe(self, event: Message) -> None:
        if event["seat"] != self.seat or event["do"] != "shoot" or event.get("tenths"):
            return  # 471: stay on a cell until a shot there destroys nothing
        row, column = event["cell"]
        self.targets.remove((row, column))
        if event.get("result") == "hit":
            self.targets.sort(key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column) == 1)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        game = Game(message)
    elif message["type"] == "event":
        game.observe(message)
    elif message["type"] == "act":
        print(json.dumps(game.act(message)), flush=True)
