"""A player that speaks the bot protocol, as a class and as a program."""

from __future__ import annotations

import json
import sys
from functools import partial
from itertools import repeat
from pathlib import Path
from random import Random
from typing import Any, ClassVar

from fleetcoach.export.standalone.belief import Belief
from fleetcoach.export.standalone.placing import draw_fleet, expected_odds
from fleetcoach.export.standalone.scoring import Given, Table, drawn
from fleetcoach.export.standalone.sea import Odds, Placement, Sea
from fleetcoach.export.standalone.shots import UNTRIED, shot_scores

Message = dict[str, Any]


class PlayerOfTables:
    """Call `start`, then `observe` for every event that this seat is sent and `act` when asked."""

    RULES: ClassVar[Message]
    TABLES: ClassVar[list[Table]]
    PRIOR: ClassVar[Message | None] = None  # one that was learned for a single board and fleet
    TILT: ClassVar[Any] = None  # the function that applies its pairs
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
        self._table, self._given = self.TABLES[number], draw_luck(sea, self._rng)
        tilt = partial(self.TILT, sea, self._pairs) if self._pairs else None
        self._belief = Belief(sea, self._expectation(number), tilt)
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
        if request["phase"] == "place":
            lies = self.fleet()[self._names.index(request["ship"])]
            where = {"cell": self._pair(lies[0]), "down": self._sea.is_down(lies)}
            return {"do": "place", "ship": request["ship"], **where}
        if "named" in request:
            self._named = list(map(self._number, request["named"]))
        scores, (downward, rightward) = self.scores(), self._mirror
        top = max(scores.values())
        best = (self._pair(cell) for cell, score in scores.items() if score == top)
        cell = min(best, key=lambda c: (c[0] * downward, c[1] * rightward))
        cell = self._pair(drawn(scores, self._rng)) if self._table["softmax"] else cell
        self._named += [self._number(cell)] * self._salvos
        return {"do": "shoot", "cell": cell}

    def end(self, ending: Message) -> None:
        """Only a player with a memory has anything to do here."""

    def fleet(self) -> list[Placement]:
        if not self._fleet:
            self._fleet = draw_fleet(self._sea, self._table["place"], self._given, self._rng)
        return self._fleet

    def scores(self) -> dict[int, int]:
        """Returns each untried cell's. If the answers fit no fleet, any cell will do."""
        if reading := self._belief.reading(self._named):
            return shot_scores(self._sea, reading, self._table, self._given)
        marks = enumerate(self._belief.board)
        return {cell: 0 for cell, mark in marks if mark == UNTRIED and cell not in self._named}

    def _expectation(self, number: int) -> list[Odds]:
        """Returns each ship's odds before any shot. A prior takes the place of `expect`."""
        sea = self._sea
        if number not in self._expected:
            self._expected[number] = [
                dict(zip(sea.placements[length], self._prior["ships"][ship] or repeat(1)))
                if self._prior
                else expected_odds(sea, self._table["expect"], length)
                for ship, length in enumerate(sea.lengths)
            ]
        return self._expected[number]

    def _suit(self, given: Message) -> None:
        # Whole rules that name no turn have the usual one.
        self._turn = (given if "game" in given else {**self.RULES, **given}).get("turn")
        if (rules := {**self.RULES, **given}) == self._rules:
            return
        if rules["game"] != "classic":
            raise ValueError("this player knows only classic Battleship.")
        self._rules, self._names = rules, [name for name, _ in rules["fleet"]]
        lengths = tuple(length for _, length in rules["fleet"])
        self._sea = Sea(
            rules["rows"],
            rules["columns"],
            lengths,
            rules["touching"],
            rules["feedback"] == "silent",
        )
        self._expected: dict[int, list[Odds]] = {}
        suits = self.PRIOR and self.PRIOR["board"] == [rules["rows"], rules["columns"], [*lengths]]
        self._prior = self.PRIOR if suits else None
        self._pairs = self._prior and self._prior["pairs"]

    def _number(self, cell: list[int]) -> int:
        return cell[0] * self._sea.columns + cell[1]

    def _pair(self, cell: int) -> list[int]:
        return list(divmod(cell, self._sea.columns))


def draw_luck(sea: Sea, rng: Random) -> Given:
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


def speak_jsonl(player: Any) -> None:
    """With `--remember FILE`, a player that learns keeps its memory there."""
    memory = Path(sys.argv[2]) if sys.argv[1:2] == ["--remember"] and sys.argv[2:] else None
    if len(sys.argv) != (3 if memory and hasattr(player, "save") else 1):
        sys.exit("The only option is --remember FILE, for a player exported with +adapt.")
    if memory and memory.exists():
        player.load(memory)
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
        elif message["type"] == "end":
            player.end(message)
            if memory:
                player.save(memory)
