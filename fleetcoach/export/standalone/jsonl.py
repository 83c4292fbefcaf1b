"""A player that speaks the bot protocol, as a class and as a program."""

from __future__ import annotations

import json
import sys
from random import Random
from typing import Any, ClassVar

from fleetcoach.export.standalone.belief import Belief
from fleetcoach.export.standalone.placing import draw_fleet, expected_odds
from fleetcoach.export.standalone.scoring import Luck, Table
from fleetcoach.export.standalone.sea import Odds, Placement, Sea
from fleetcoach.export.standalone.shots import UNTRIED, best_shots

Message = dict[str, Any]


class PlayerOfTables:
    """Call `start`, then `observe` for every event that this seat is sent and `act` when asked."""

    RULES: ClassVar[Message]
    TABLES: ClassVar[list[Table]]
    _rules: Message | None = None

    def start(
        self,
        rules: Message | None = None,
        mode: str = "duel",
        seat: int = 0,
        seed: int | None = None,
    ) -> None:
        self._suit(rules if isinstance(rules, dict) else self.RULES)
        sea, self._seat, self._rng = self._sea, seat, Random(seed)
        (number,) = self._rng.choices(range(len(self.TABLES)), [t["share"] for t in self.TABLES])
        self._table, self._luck = self.TABLES[number], draw_luck(sea, self._rng)
        if number not in self._expected:
            self._expected[number] = expected_odds(sea, self._table["expect"])
        self._belief = Belief(sea, self._expected[number])
        self._fleet: list[Placement] = []
        self._salvos, self._named = self._turn == "salvo" and mode == "duel", list[int]()
        self._mirror = self._rng.choice((-1, 1)), self._rng.choice((-1, 1))

    def observe(self, event: Message) -> None:
        if event["seat"] != self._seat or event["do"] != "shoot":
            return
        cell, self._named = self._number(event["cell"]), []
        if event["result"] == "miss":
            self._belief.note_miss(cell)
            return
        ship = self._names.index(event["ship"]) if event.get("ship") else None
        cells = tuple(sorted(map(self._number, event.get("cells") or ())))
        self._belief.note_hit(cell, ship, event["result"] == "sunk", cells)

    def act(self, request: Message) -> Message:
        sea = self._sea
        if request["phase"] == "place":
            self._fleet = self._fleet or draw_fleet(
                sea, self._table["place"], self._luck["game_luck"], self._rng
            )
            first, *others = self._fleet[self._names.index(request["ship"])]
            down = bool(others) and others[0] - first == sea.columns
            return {"do": "place", "ship": request["ship"], "cell": self._pair(first), "down": down}
        if "named" in request:
            self._named = list(map(self._number, request["named"]))
        (downward, rightward), pairs = self._mirror, map(self._pair, self.best_cells())
        cell = min(pairs, key=lambda c: (c[0] * downward, c[1] * rightward))
        self._named += [self._number(cell)] * self._salvos
        return {"do": "shoot", "cell": cell}

    def best_cells(self) -> list[int]:
        if reading := self._belief.reading():
            reading = reading._replace(named=tuple(self._named))
            return best_shots(self._sea, reading, self._table, self._luck)
        marks = enumerate(self._belief.board)
        return [cell for cell, mark in marks if mark == UNTRIED and cell not in self._named]

    def _suit(self, given: Message) -> None:
        # Whole rules that name no turn have the usual one.
        self._turn = (given if "game" in given else {**self.RULES, **given}).get("turn")
        if (rules := {**self.RULES, **given}) == self._rules:
            return
        if rules["game"] != "classic" or rules["feedback"] == "silent":
            raise ValueError("this player knows only classic Battleship with sinkings reported.")
        self._rules, self._names = rules, [name for name, _ in rules["fleet"]]
        lengths = tuple(length for _, length in rules["fleet"])
        self._sea = Sea(rules["rows"], rules["columns"], lengths, rules["touching"])
        self._expected: dict[int, dict[int, Odds]] = {}

    def _number(self, cell: list[int]) -> int:
        return cell[0] * self._sea.columns + cell[1]

    def _pair(self, cell: int) -> list[int]:
        return list(divmod(cell, self._sea.columns))


def draw_luck(sea: Sea, rng: Random) -> Luck:
    def lattice(spacing: int) -> list[bool]:
        slant, first = rng.randrange(2), rng.randrange(spacing)
        return [sea.diagonal(cell, slant) % spacing == first for cell in sea.cells]

    return {
        "game_luck": rng.random(),
        "luck": [rng.random() for _ in sea.cells],
        "cell_luck": [rng.random() for _ in sea.cells],
        "on_lucky_second": lattice(2),
        "on_lucky_third": lattice(3),
    }


def main(player: PlayerOfTables) -> None:
    for line in filter(str.strip, sys.stdin):
        message = json.loads(line.lstrip("\ufeff"))
        if message["type"] == "start":
            player.start(
                **{k: message[k] for k in ("rules", "mode", "seat", "seed") if k in message}
            )
        elif message["type"] == "event":
            player.observe(message)
        elif message["type"] == "act":
            print(json.dumps(player.act(message)), flush=True)
