"""Writing a compiled game's tape as a line of a log, without wording any event twice."""

import json
from typing import Any

from fleetcore.compiler.records import Ints
from fleetgames.messages import Message
from fleetgames.referee import Referee

MOST_REMEMBERED = 200_000


class Transcriber:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._raw = referee, f"V{referee.wire.event_type.dtype.itemsize}"
        self._messages: dict[bytes, Message] = {}
        self._texts: dict[bytes, str] = {}

    def line(self, seats: list[tuple[str, int]], layouts: Ints, tape: Any, result: Any) -> str:
        """The same text as `json.dumps` of the referee's log."""
        keys = tape.view(self._raw).tolist()
        if len(self._texts) > MOST_REMEMBERED:
            self._messages, self._texts = {}, {}
        for key in set(keys).difference(self._texts):
            self._messages[key] = self._referee.wire.write_event(tape[keys.index(key)])
            self._texts[key] = json.dumps(self._messages[key])
        log = self._referee.log(seats, layouts, list(map(self._messages.__getitem__, keys)), result)
        events = ", ".join(map(self._texts.__getitem__, keys))
        return json.dumps(log | {"events": 0}).replace('"events": 0', f'"events": [{events}]', 1)
