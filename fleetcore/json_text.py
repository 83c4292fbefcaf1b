"""The one place where JSON is read: a message, or a file of many values."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.files import MAX_LINE_CHARACTERS, numbered_lines, read_text

BYTE_ORDER_MARK = "\ufeff"  # joining files leaves one at the start of each
REMARK = re.compile(r"^[ \t]*(#|//|```).*", re.MULTILINE)
GAP = re.compile(rf"[\s,{BYTE_ORDER_MARK}]*")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise BadInputError(f"the key {quote(key)} is given twice.")
        mapping[key] = value
    return mapping


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def parse_json(text: str) -> Any:
    with _explained():
        return DECODER.decode(text.lstrip(BYTE_ORDER_MARK))


def json_values(path: Path) -> Iterator[tuple[str, Any]]:
    """Each value in a file, or in a list that it holds, with its place.

    While there is one to a line, the file is not held in memory and may be of any size.
    """
    for number, line in numbered_lines(path):
        if not REMARK.match(line):
            try:
                value = parse_json(line.rstrip().removesuffix(","))
            except BadInputError:
                if path.stat().st_size > MAX_LINE_CHARACTERS:
                    with blaming(f"line {number}"):
                        raise
                value = []
            if isinstance(value, list):
                yield from _laid_out_freely(read_text(path, MAX_LINE_CHARACTERS), number)
                return
            yield f"line {number}", value


def _laid_out_freely(whole: str, line: int) -> Iterator[tuple[str, Any]]:
    """The values from that line on."""
    text = REMARK.sub("", whole.split("\n", line - 1)[-1])
    at = counted = 0
    items: int | None = None  # so far, while inside a list
    while (at := GAP.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, at), at
        if text[at] == ("[" if items is None else "]"):
            at, items = at + 1, 0 if items is None else None
            continue
        items = None if items is None else items + 1
        place = f"line {line}" + (f", item {items}" if items else "")
        with blaming(place), _explained(at, line):
            value, at = DECODER.raw_decode(text, at)
        yield place, value
    if items is not None:
        raise BadInputError(f"line {line}: not valid JSON (the list never ends). Is it cut off?")


@contextmanager
def _explained(start: int = 0, line: int = 1) -> Iterator[None]:
    """For a value that starts at that character, which is on that line of its file."""
    try:
        yield
    except RecursionError:
        raise BadInputError("the JSON is nested too deeply.") from None
    except json.JSONDecodeError as error:
        below = error.doc.rstrip().count("\n", start, error.pos)
        where = f", on line {line + below}" if below else ""
        fault = error.msg.removesuffix(" at").removesuffix(" starting")
        raise BadInputError(
            f"not valid JSON ({fault}{where}). Is it cut off, or mistyped?"
        ) from None
    except BadInputError:
        raise
    except ValueError:
        raise BadInputError("not valid JSON (a number is too long).") from None
