"""A player that learns its opponent from game to game."""

from __future__ import annotations

import json
import math
from copy import deepcopy
from pathlib import Path
from typing import Any, ClassVar

from fleetcoach.export.standalone.jsonl import Message, PlayerOfTables
from fleetcoach.export.standalone.memory import SAME_FLEET, Memory, Recall, blank_memory
from fleetcoach.export.standalone.scoring import tidy
from fleetcoach.export.standalone.sea import Odds, shares
from fleetgames.battleship.belief.memory.fleets import LEAST_DOUBT, LEAST_RATE, LIKELY
from fleetgames.battleship.belief.memory.hiding import WEIGHT_SUM
from fleetgames.battleship.belief.memory.touching import MOST_WEIGHT_SUM


def is_numeric(value: Any) -> bool:
    return all(map(is_numeric, value)) if isinstance(value, list) else math.isfinite(value)


class PlayerWithMemory(PlayerOfTables):
    """`end`, or else the next `start`, adds a game to `memory`. Other boards start it afresh."""

    LEARNS: ClassVar[bool]
    MEMORY: ClassVar[Memory | None]  # what it had learned before it was exported
    _unstudied = False

    def __init__(self) -> None:
        self.memory, self._own_files = deepcopy(self.MEMORY), set[Path]()

    def start(
        self,
        rules: Message | None = None,
        mode: str = "duel",
        seat: int = 0,
        seed: int | None = None,
    ) -> None:
        self.end({})
        super().start(rules, mode, seat, seed)

    def observe(self, event: Message) -> None:
        super().observe(event)
        if event["do"] == "shoot":
            side = "our_shots" if event["seat"] == self._seat else "their_shots"
            self._recall.note_shot(side, self._number(event["cell"]), event["result"] != "miss")
            if side == "our_shots" and self._recall.memory["games"] and not self._pairs:
                self._heed_wrecks()

    def end(self, ending: Message) -> None:
        """It learns from the `board` if it is shown one, and else from what it has found."""
        if not self._unstudied:
            return
        ships = {
            each["name"]: each["cells"] for each in (ending.get("board") or {}).get("ships", ())
        }
        seen = self._belief.chances() or self._recall.predicted
        if len(ships) == len(self._names):
            seen = [{tuple(sorted(map(self._number, ships[name]))): 1} for name in self._names]
        self._recall.study(seen, self._fleet)
        self._unstudied = False

    def save(self, path: str | Path) -> None:
        """Between games, writes the memory. It replaces only a file that it has loaded or saved."""
        self.end({})
        path = Path(path).resolve()
        if path.exists() and path not in self._own_files:
            raise FileExistsError(f"{path} exists. Load it first, or choose another name.")
        draft = path.with_name(f".{path.name}.draft")
        draft.write_text(json.dumps({"format": 1, "memory": self.memory}), encoding="utf-8")
        draft.replace(path)
        self._own_files.add(path)

    def load(self, path: str | Path) -> None:
        try:
            saved = json.loads(Path(path).read_bytes())
            memory = saved["memory"]
            is_memory = saved["format"] == 1 and (
                not memory or (memory["board"] and is_numeric([*memory.values()]))
            )
        except (ValueError, LookupError, TypeError):
            is_memory = False
        if not is_memory:
            raise ValueError(f"{path} is not a memory that an exported player saved.")
        self.memory, self._unstudied = memory, False
        self._own_files.add(Path(path).resolve())

    def _expectation(self, number: int) -> list[Odds]:
        sea, usual = self._sea, super()._expectation(number)
        board = [sea.rows, sea.columns, list(sea.lengths)]
        if not self.memory or self.memory["board"] != board:
            self.memory = {"board": board, **blank_memory(sea)}
        self._recall = Recall(sea, self.memory, self._table["constants"], usual)
        self._unstudied, self._heeded, self._fleet_is_heeded = self.LEARNS, set[int](), False
        self._given.update(self._recall.measures(), same_fleet_chance=self._same_fleet_chance)
        if not self.memory["games"]:
            return usual
        predicted = self._recall.predicted
        return [{p: max(round(w * WEIGHT_SUM), 1) for p, w in odds.items()} for odds in predicted]

    def _same_fleet_chance(self) -> list[float]:
        row, chances = [0.0] * len(self._sea.cells), self._belief.chances()
        if chances and self._recall.rates[SAME_FLEET] > LEAST_RATE:
            for chance, fleet in self._recall.same_fleets(chances):
                for cell in (cell for lies in fleet.values() for cell in lies):
                    row[cell] += chance
        return [min(tidy(each), 1) for each in row]

    def _heed_wrecks(self) -> None:
        """A new wreck tells of the ships that could be touching it, and of an earlier fleet."""
        belief, odds = self._belief, self._recall.touch_odds()
        for ship in range(len(self._names)):
            if belief.chances() and ship in belief.wrecks and ship not in self._heeded:
                self._heeded.add(ship)
                around = self._sea.around(belief.wrecks[ship])
                for other, weights in enumerate(belief.options):
                    if other not in belief.sunk and odds * sum(weights.values()) <= MOST_WEIGHT_SUM:
                        near = (p for p in weights if not around.isdisjoint(p))
                        belief.reweigh(
                            other, weights | {p: max(round(weights[p] * odds), 1) for p in near}
                        )
                if not self._fleet_is_heeded and self._recall.rates[SAME_FLEET] > LEAST_RATE:
                    self._heed_same_fleet()

    def _heed_same_fleet(self) -> None:
        belief = self._belief
        fleets = self._recall.same_fleets(list(map(shares, belief.options)))
        doubt = 1 - sum(chance for chance, _ in fleets)
        self._fleet_is_heeded = 1 - doubt > LIKELY
        for ship, old in enumerate(belief.options if self._fleet_is_heeded else ()):
            weights, scale = dict(old), min(sum(old.values()), WEIGHT_SUM) / max(doubt, LEAST_DOUBT)
            for chance, fleet in fleets:
                if fleet.get(ship) in weights:
                    weights[fleet[ship]] += round(scale * chance)
            belief.reweigh(ship, weights)
