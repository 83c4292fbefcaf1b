"""The one place where YAML is read and written.

Values are built from the parser's events, so no tag can run code and limits apply as the text is
read. Plain words mean what people expect: `1e-3` is a number, and `no`, `1:30` and dates are text.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.files import read_text

MAX_DEPTH = 20
MAX_VALUES = 100_000
TOO_DEEP = f"nested more than {MAX_DEPTH} deep, which is the limit."

INTEGER = re.compile(r"[-+]?[0-9][0-9_]{0,30}")
DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
PASTED_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
MERGE_KEY = "<<"
STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "map", "seq")}

_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    with blaming(path):
        return parse_yaml(read_text(path))


def parse_yaml(text: str) -> Any:
    text = PASTED_FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return _Builder(yaml.parse(text, Loader=_Parser)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        if "nesting" in str(error.problem):  # the parser looks ahead, and may notice first
            raise BadInputError(f"line {line}: {TOO_DEEP}") from None
        tabs = re.search(r"^ *\t", text, re.MULTILINE)
        advice = "Indent with spaces, not tabs." if tabs else "Is it cut off, or mistyped there?"
        raise BadInputError(f"line {line}: not valid YAML ({error.problem}). {advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInputError("not valid YAML: it holds control characters.") from None


def plain_value(word: str) -> Any:
    """What an unquoted word stands for."""
    if INTEGER.fullmatch(word):
        return int(word.replace("_", ""))
    if DECIMAL.fullmatch(word):
        return float(word)
    return WORDS.get(word.lower(), word)


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.values = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), 0)
                if found is not None and value is not None:
                    raise _fault(event, "a second document starts here. Keep one to a file.")
                found = value if found is None else found
        return found

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _fault(event, f"*{event.anchor} refers to nothing complete above it.")
            value, size, height = self.anchors[event.anchor]
            self.count(event, size, depth + height)
            return value
        if event.tag is not None and event.tag not in STANDARD_TAGS:
            raise _fault(event, f"the tag {quote(event.tag)} is not allowed. Remove it.")
        values_before, deepest_before, self.deepest = self.values, self.deepest, depth
        self.count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            is_text = event.style or (event.tag or "").endswith(":str")
            value = event.value if is_text else plain_value(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(each, depth + 1) for each in self.children()]
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for event in self.children():
            if not isinstance(event, yaml.ScalarEvent):
                raise _fault(event, "a key must be a name.")
            key = event.value
            if key in lines:
                raise _fault(event, f"{quote(key)} is already on line {lines[key]}. Remove one.")
            lines[key] = _line(event)
            value = self.value(next(self.events), depth)
            if key == MERGE_KEY and not event.style and isinstance(value, dict):
                mapping = value | mapping
            else:
                mapping[key] = value
        return mapping

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _fault(event, TOO_DEEP)
        if self.values > MAX_VALUES:
            raise _fault(event, f"over the limit of {MAX_VALUES:,} values, aliases included.")


def _line(event: Any) -> int:
    return event.start_mark.line + 1


def _fault(event: Any, message: str) -> BadInputError:
    return BadInputError(f"line {_line(event)}: {message}")


class Braced(dict[str, Any]):
    """A mapping that is written between braces, so that a file cut off inside it is invalid."""


class _Writer(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> Any:
        ambiguous = not isinstance(plain_value(text), str)
        return self.represent_scalar("tag:yaml.org,2002:str", text, "'" if ambiguous else None)

    def sequence(self, items: Any) -> Any:
        one_line = not any(isinstance(item, dict) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=one_line)

    def braced(self, mapping: Braced) -> Any:
        return self.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=True)


_Writer.add_representer(str, _Writer.text)
_Writer.add_representer(list, _Writer.sequence)
_Writer.add_representer(tuple, _Writer.sequence)
_Writer.add_representer(Braced, _Writer.braced)


def format_yaml(document: Any) -> str:
    return yaml.dump(document, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=100)
