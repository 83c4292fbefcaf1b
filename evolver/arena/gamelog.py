"""Logs: one game a line, as JSON."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fleetcore.files import claim_output

LOG_OPENING = '{"rules": '


@contextmanager
def log_writer(path: str | Path | None) -> Iterator[Callable[[Iterable[str]], None]]:
    """Replaces an earlier log, but never any other file."""
    if not path:
        yield lambda lines: None
        return
    path = Path(path)
    with claim_output(path, LOG_OPENING, "a log"):
        file = path.open("w", encoding="utf-8")
    with file:
        yield lambda lines: file.writelines(f"{line}\n" for line in lines)
