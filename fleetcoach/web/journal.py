"""The page's games on disk, so that a restarted server can take them up again."""

import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from fleetcore.errors import BadInputError
from fleetcore.files import read_text
from fleetcore.messages import Message
from fleetcore.outputs import write_atomically

KEY = re.compile(r"[0-9a-f]{24}")
MOST_BYTES = 2**25
MOST_LISTED = 200

log = logging.getLogger("fleetcoach")


class GameRecord(BaseModel):
    """All the luck follows from the seed. Both seats' actions are kept, since players change."""

    seed: Annotated[int, Field(ge=0, lt=2**64)]
    actions: list[dict[str, Any]] = []
    forfeit: str | None = None  # why the seat to move gave up
    winner: int | None = None
    over: bool = False
    taken_back: int = 0  # aims of salvos


class SittingRecord(BaseModel):
    format: Literal[1] = 1
    choice: dict[str, Any]  # as made on the start screen
    rules: dict[str, Any]
    games: Annotated[list[GameRecord], Field(min_length=1)]


def usual_folder() -> Path:
    home = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
    return Path(home, "fleetcoach", "games")


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder, self._has_warned = folder, False

    def write(self, key: str, record: SittingRecord) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._folder / f"{key}.json", record.model_dump_json())
        except (OSError, BadInputError) as error:
            if not self._has_warned:
                log.warning("Cannot keep games in %s: %s", self._folder, error)
            self._has_warned = True

    def listing(self) -> list[Message]:
        """Describes the sittings in which anything has been played, the latest first."""
        times = {path.stem: path.stat().st_mtime for path in self._folder.glob("*.json")}
        listed = []
        for key in sorted(times, key=times.__getitem__, reverse=True)[:MOST_LISTED]:
            with suppress(BadInputError):  # one damaged file must not hide the others
                if (record := self.read(key)) and record.games[0].actions:
                    last = record.games[-1]
                    is_over = bool(last.over or last.forfeit or last.winner is not None)
                    counts = {"games": len(record.games), "moves": len(last.actions)}
                    listed.append(
                        {**record.choice, **counts, "id": key, "time": times[key], "over": is_over}
                    )
        return listed

    def read(self, key: str) -> SittingRecord | None:
        path = self._folder / f"{key}.json"
        if not (KEY.fullmatch(key) and path.is_file()):
            return None
        try:
            return SittingRecord.model_validate_json(read_text(path, MOST_BYTES))
        except ValidationError:
            raise BadInputError("that game's file is damaged. Start a new one.") from None
