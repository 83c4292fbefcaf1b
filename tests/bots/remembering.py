"""Bots that use one game to win the next: `remembering.py board` or `remembering.py seed`."""

import json
import sys

from fleetgames.battleship.playing.player import load_player


class Plain:
    name = "hunter"

    def __init__(self):
        self.player, self.targets = load_player(self.name), []

    def start(self, message):
        self.player.start(*(message[key] for key in ("rules", "mode", "seat", "seed")))

    def event(self, message):
        self.player.observe(message)

    def act(self, message):
        if message["phase"] == "shoot" and self.targets:
            action = {"do": "shoot", "cell": self.targets.pop()}
        else:
            action = self.player.act(message)
        print(json.dumps(action), flush=True)

    def end(self, message):
        pass


class Board(Plain):
    """Plays 471 as `hunter`, but first shoots where the last game had ships."""

    def end(self, message):
        self.targets = [cell for ship in message["board"]["ships"] for cell in ship["cells"]]


class Seed(Plain):
    """Runs the classic champion with the last game's seed, and shoots where it puts its fleet."""

    name, last = "champion", None

    def start(self, message):
        super().start(message)
        self.targets = self._fleet(self.last) if self.last else []
        self.last = message

    def _fleet(self, start):
        twin, cells = load_player("champion"), []
        twin.start(start["rules"], "duel", start["seat"], start["seed"])
        for ship, length in start["rules"]["fleet"]:
            placed = twin.act({"phase": "place", "ship": ship})
            twin.observe({"seat": start["seat"], **placed})
            (row, column), down = placed["cell"], placed["down"]
            cells += [[row + n * down, column + n * (not down)] for n in range(length)]
        return cells


bot = {"board": Board, "seed": Seed}[sys.argv[1]]()
for message in map(json.loads, sys.stdin):
    getattr(bot, message["type"])(message)
