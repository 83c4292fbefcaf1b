"""Reading text as people save it, and writing files that are never seen half done."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from fleetcore.errors import BadInputError

MAX_FILE_BYTES = 2**20
MAX_LINE_CHARACTERS = 2**26


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Opens UTF-8 or UTF-16, with or without a byte order mark, with any line ending."""
    try:
        with path.open("rb") as raw:
            wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            yield io.TextIOWrapper(raw, encoding="utf-16" if wide else "utf-8-sig")
    except FileNotFoundError:
        raise BadInputError("there is no such file.") from None
    except UnicodeError:
        raise BadInputError("this is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadInputError(f"cannot read it: {error.strerror}.") from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    with open_text(path) as file:
        text = file.read(limit + 1)
    if len(text) > limit:
        raise BadInputError(f"the file is over the limit of {limit // 2**20} MiB.")
    return text


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, counted from 1, without holding the file in memory."""
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARACTERS), ""), 1):
            if len(line) == MAX_LINE_CHARACTERS:
                raise BadInputError(f"line {number} is over {MAX_LINE_CHARACTERS >> 20} MiB long.")
            if line.strip():
                yield number, line


@contextmanager
def claim_output(path: Path, opening: str, what: str) -> Iterator[None]:
    """Lets a command replace a file only if it opens like the ones that the command writes."""
    with writing(path):
        if path.is_file():
            with path.open("rb") as old:
                if not opening.encode().startswith(old.read(len(opening))):
                    raise BadInputError(f"{path} exists and is not {what}. Choose another name.")
        yield


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folder, and words any refusal to write there as bad input."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (PermissionError, IsADirectoryError, NotADirectoryError, FileExistsError) as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}.") from None


def write_atomically(path: Path, text: str, keep_old_as: Path | None = None) -> None:
    """After a crash or a full disk, the file holds either all of `text` or what it held before."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and path.exists():
            path.replace(keep_old_as)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
