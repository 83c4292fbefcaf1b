"""Logs: one game a line, as JSON."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fleetgames.errors import BadInputError
from fleetgames.messages import Message

LOG_OPENING = b'{"rules": '


@contextmanager
def log_writer(path: Path | None) -> Iterator[Callable[[Iterable[Message]], None]]:
    """Replaces an earlier log, but never any other file."""
    if path is None:
        yield lambda games: None
        return
    try:
        if path.is_file():
            with path.open("rb") as old:
                if not LOG_OPENING.startswith(old.read(len(LOG_OPENING))):
                    raise BadInputError(f"{path} exists and is not a log. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("w", encoding="utf-8")
    except OSError as error:
        raise BadInputError(f"cannot write the log {path}: {error.strerror}.") from None
    with file:
        yield lambda games: file.writelines(json.dumps(game) + "\n" for game in games)
