"""Writing a compiled game's tape as a line of a log, without wording any event or ship twice."""

import json
from functools import cache
from itertools import starmap
from typing import Any

import numpy as np

from fleetcore.compiler.records import Ints
from fleetgames.boards.documents import write_cells
from fleetgames.referee import Referee

MOST_REMEMBERED = 200_000


class _Texts(dict[bytes, str]):
    """Each event's JSON, by its bytes."""

    def __init__(self, referee: Referee) -> None:
        self._wire = referee.wire

    def __missing__(self, key: bytes) -> str:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        (event,) = np.frombuffer(key, self._wire.event_type.dtype)
        self[key] = json.dumps(self._wire.write_event(event))
        return self[key]


class Transcriber:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._raw = referee, f"V{referee.wire.event_type.dtype.itemsize}"
        self._texts, self._ship = _Texts(referee), cache(self._ship_text)

    def line(self, seats: list[tuple[str, int]], layouts: Ints, tape: Any, result: Any) -> str:
        """The same text as `json.dumps` of the referee's log."""
        events = ", ".join(map(self._texts.__getitem__, tape.view(self._raw).tolist()))
        fleets = layouts.tolist() or self._placed(tape)
        ships = (", ".join(starmap(self._ship, enumerate(fleet))) for fleet in fleets)
        boards = ", ".join(f'{{"ships": [{each}]}}' for each in ships)
        rest = json.dumps(self._referee.log(seats, layouts[:0], [], result) | {"boards": 0})
        return rest.replace(
            '"boards": 0, "events": []', f'"boards": [{boards}], "events": [{events}]'
        )

    def _placed(self, tape: Any) -> list[list[int]]:
        """Where no fleet is dealt, a game opens with the seats placing theirs in turn."""
        placements = tape["placement"][: 2 * len(self._referee.rules.fleet)].tolist()
        return [placements[0::2], placements[1::2]]

    def _ship_text(self, ship: int, placement: int) -> str:
        rules = self._referee.rules
        name, length = rules.fleet[ship]
        return json.dumps({"name": name, "cells": write_cells(placement, length, rules)})
