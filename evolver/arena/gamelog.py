"""Writing a log: one game a line, as JSON."""

import json
import logging
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fleetcore.errors import BadInputError, blaming
from fleetcore.files import numbered_lines
from fleetcore.messages import Message
from fleetcore.outputs import FileKind, free_name, keep_copy, refuse_other_kinds, replacing

LOG = FileKind("a log", '{"rules": ')
# The games of players with such names depend on code outside fleetcoach, and may not repeat.
OUTSIDE_PLAYERS = ("cmd:", "py:")

LogWriter = Callable[[Iterable[Message]], None]

log = logging.getLogger("fleetcoach")


@contextmanager
def log_writer(path: str | Path | None) -> Iterator[LogWriter]:
    """An earlier log is replaced only once the new one is whole, and no other file ever is."""
    if not path:
        yield lambda games: None
        return
    path = Path(path).expanduser()
    refuse_other_kinds(path, LOG)
    repeatable = _check_earlier_log(path) if path.is_file() else True
    with replacing(path) as file:
        try:
            yield lambda games: file.writelines(log_lines(games))
        except BaseException:
            with suppress(OSError):
                _keep_unfinished(file, path)
            raise
        if not repeatable:
            keep_copy(path)


def log_lines(games: Iterable[Message]) -> Iterator[bytes]:
    return (json.dumps(game).encode() + b"\n" for game in games)


def _check_earlier_log(path: Path) -> bool:
    """Refuses a log that has been edited, and says whether its games could be played again."""
    repeatable = True
    with blaming(path):
        for number, line in numbered_lines(path):
            if not line.startswith(LOG.opening):
                raise BadInputError(
                    f"line {number} is not a game, so this log is not replaced. "
                    "Delete it, or choose another name."
                )
            repeatable &= not any(f'"{prefix}' in line for prefix in OUTSIDE_PLAYERS)
    return repeatable


def _keep_unfinished(draft: BinaryIO, path: Path) -> None:
    draft.flush()
    if Path(draft.name).is_file() and draft.tell():
        kept = free_name(path, "unfinished") if path.exists() else path
        shutil.move(draft.name, kept)
        log.warning("The games played so far are in %s.", kept)
