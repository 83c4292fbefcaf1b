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
COMMENT = re.compile(r"^[ \t]*(#|//|```).*", re.MULTILINE)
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
    """Yields each value in a file, or in a list that it holds, with its place.

    While there is one value to a line, the file is not held in memory and may be of any size.
    """
    for number, line in numbered_lines(path):
        if not COMMENT.match(line):
            try:
                value = parse_json(line.rstrip().removesuffix(","))
            except BadInputError:
                value = []
            if isinstance(value, list):
                with blaming(f"line {number}"):
                    rest = read_text(path, MAX_LINE_CHARACTERS).split("\n", number - 1)[-1]
                yield from _pretty_printed(COMMENT.sub("", rest), number)
                return
            yield f"line {number}", value


def _pretty_printed(text: str, first: int) -> Iterator[tuple[str, Any]]:
    at, counted, line = 0, 0, first
    while (at := GAP.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, at), at
        with blaming(f"line {line}"), _explained(first):
            value, at = DECODER.raw_decode(text, at)
        if isinstance(value, list):
            yield from ((f"line {line}, item {n}", each) for n, each in enumerate(value, 1))
        else:
            yield f"line {line}", value


@contextmanager
def _explained(first_line: int = 0) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise BadInputError("the JSON is nested too deeply.") from None
    except json.JSONDecodeError as error:
        fault = error.msg.removesuffix(" at").removesuffix(" starting")
        fault += f", on line {first_line + error.lineno - 1}" if first_line else ""
        raise BadInputError(f"not valid JSON ({fault}). Is it cut off, or mistyped?") from None
    except BadInputError:
        raise
    except ValueError:
        raise BadInputError("not valid JSON (a number is too long).") from None
