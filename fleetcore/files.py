"""Reading text files as people save them."""

import codecs
import io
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
