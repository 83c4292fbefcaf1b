"""Taking a folder for a command's output, and keeping other processes out of it meanwhile."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fleetcore.errors import BadInputError, option
from fleetcore.outputs import DRAFT

LOCK = ".lock"
SOFT_LOCK = ".lock.pid"
NO_LOCKS = (errno.ENOLCK, errno.EOPNOTSUPP)
LEFTOVERS = (LOCK, SOFT_LOCK, DRAFT.format("*"))  # all that a killed first write can leave


@contextmanager
def claimed(folder: Path, own_file: str | None = None) -> Iterator[None]:
    """Locks a folder that is new or empty, or else that holds this command's `own_file`."""
    if not (own_file and (folder / own_file).is_file()):
        refuse_unless_empty(folder)
    with locked(folder):
        yield


def refuse_unless_empty(folder: Path) -> None:
    held = folder.iterdir() if folder.is_dir() else ()
    if any(not any(map(path.match, LEFTOVERS)) for path in held):
        raise BadInputError(f"{folder} is not empty. Choose a new folder for {option('out')}.")


@contextmanager
def locked(folder: Path, wait_seconds: float = 0) -> Iterator[None]:
    from filelock import Timeout  # it is slow to import, and most commands lock nothing

    with creating(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = _acquired(folder, wait_seconds)
        except Timeout as error:
            raise BadInputError(
                f"another fleetcoach is running in {folder}, and holds {error.lock_file}."
            ) from None
        except OSError as error:
            error.filename = error.filename or folder
            raise
    try:
        yield
    finally:
        lock.release()


@contextmanager
def creating(folder: Path) -> Iterator[None]:
    try:
        yield
    except (PermissionError, NotADirectoryError, FileExistsError) as error:
        raise BadInputError(
            f"cannot use {folder} as a folder: {error.strerror}. Choose another {option('out')}."
        ) from None


def _acquired(folder: Path, wait_seconds: float) -> Any:
    """Some network file systems have no locks. There the lock is a file that names its owner."""
    from filelock import FileLock, SoftFileLock

    try:
        return FileLock(folder / LOCK).acquire(wait_seconds).lock
    except OSError as error:
        if error.errno not in NO_LOCKS:
            raise
    # It needs a second attempt after it has removed the file of an owner that was killed.
    return SoftFileLock(folder / SOFT_LOCK).acquire(max(wait_seconds, 0.2)).lock
