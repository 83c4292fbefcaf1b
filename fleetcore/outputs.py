"""Writing files without losing what was there before.

A file is never seen half written. One that a user may have edited is either refused or copied
before it is replaced. A file that can be made again carries a checksum, which shows any edit.
"""

import hashlib
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from fleetcore.errors import BadInputError
from fleetcore.files import open_text

DRAFT = ".{}.draft"
CHECKSUM_NOTE = "fleetcoach replaces this file only while it matches the checksum "

log = logging.getLogger("fleetcoach")

_written: dict[Path, str] = {}  # the checksum of what this process last saved at each path


class FileKind(NamedTuple):
    """How to recognise one kind of file that fleetcoach writes."""

    name: str  # as in a sentence: "a report"
    opening: str  # the text with which every such file begins
    comment: str = "# {}"  # its syntax for a comment


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folder, and turns a path that cannot be written into bad input."""
    try:
        if path.is_dir() or path.name in ("", ".."):
            raise BadInputError(f"cannot write {path}: it is a folder. Give a file's name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (PermissionError, NotADirectoryError, FileExistsError) as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}.") from None


@contextmanager
def replacing(path: Path, keep_old_as: Path | None = None) -> Iterator[BinaryIO]:
    """Opens a draft, which takes the file's place only if the block ends without an error."""
    if path.exists() and not path.is_file() and not path.is_dir():  # such as /dev/stdout
        with path.open("wb") as device:
            yield device
        return
    with writing(path):
        target = path.resolve()  # so that a symbolic link stays one
        draft = target.with_name(DRAFT.format(target.name))
        file = draft.open("wb")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
            if keep_old_as:
                target.replace(keep_old_as)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, text: str, keep_old_as: Path | None = None) -> None:
    """After a crash or a full disk, the file holds either all of `text` or what it held before."""
    with replacing(path, keep_old_as) as file:
        file.write(text.encode())


def existing_text(path: Path, most: int = -1) -> str:
    """Returns the file's text, whatever its line endings. A missing file counts as an empty one."""
    if not path.is_file():
        return ""
    try:
        with open_text(path) as file:
            return file.read(most)
    except BadInputError:
        return "\N{REPLACEMENT CHARACTER}"  # it is not text, so it equals nothing that we write


def refuse_existing(path: Path) -> None:
    """Refuses any existing file, for a command that only writes new ones."""
    with writing(path):
        if path.exists():
            raise BadInputError(f"{path} exists already. Choose another name.")


def refuse_other_kinds(path: Path, kind: FileKind) -> None:
    with writing(path):
        if not kind.opening.startswith(existing_text(path, len(kind.opening))):
            raise BadInputError(f"{path} exists and is not {kind.name}. Choose another name.")


def with_checksum(text: str, kind: FileKind) -> str:
    text = text.rstrip("\n") + "\n"
    return text + kind.comment.format(CHECKSUM_NOTE + checksum(text)) + "\n"


def is_unedited(path: Path, kind: FileKind) -> bool:
    """Whether the file is missing, or matches the checksum on its last line."""
    text = existing_text(path).rstrip("\n")
    return not text or text + "\n" == with_checksum(text.rpartition("\n")[0], kind)


def refuse_edited(path: Path, kind: FileKind) -> None:
    refuse_other_kinds(path, kind)
    if not is_unedited(path, kind):
        raise BadInputError(
            f"{path} is {kind.name} that may have been edited, so it is not replaced. "
            "Delete it, or choose another name."
        )


def write_generated(path: Path, text: str, kind: FileKind) -> None:
    """Writes a file that can be made again. It replaces only an unedited one of its own kind."""
    refuse_edited(path, kind)
    write_atomically(path, with_checksum(text, kind))


def write_keeping_edits(path: Path, text: str, *replaceable: str) -> None:
    """Writes a file, and first copies the old one unless it is known to hold nothing of a user's.

    That is known if this process wrote it, or if its checksum is among the `replaceable` ones.
    """
    new = checksum(text)
    known = (checksum(""), new, _written.get(path.resolve()), *replaceable)
    if checksum(existing_text(path)) not in known:
        keep_copy(path)
    write_atomically(path, text)
    _written[path.resolve()] = new


def keep_copy(path: Path) -> None:
    """Copies a file that is about to be replaced to a free name beside it."""
    copy = free_name(path, "kept")
    with replacing(copy) as new, path.open("rb") as old:
        shutil.copyfileobj(old, new)
    log.warning("%s is being replaced. What it held is kept as %s.", path, copy)


def free_name(path: Path, label: str) -> Path:
    """Returns the first of NAME.LABEL-1.EXT, NAME.LABEL-2.EXT, ... that does not exist."""
    names = (path.with_stem(f"{path.stem}.{label}-{number}") for number in count(1))
    return next(each for each in names if not each.exists())


def checksum(text: str) -> str:
    """It ignores a byte order mark and the style of line endings."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n")
    return hashlib.sha256(lines.encode()).hexdigest()[:16]
