"""The one place where YAML is read and written.

No tag can run code, and the limits are checked before anything is built. Plain words mean what
people expect: `1e-3` is a number, while `no`, `1:30` and dates are text.
"""

import re
from pathlib import Path
from typing import Any, ClassVar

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
TAG = "tag:yaml.org,2002:"
STANDARD_TAGS = {TAG + name for name in ("str", "int", "float", "map", "seq")}


def read_yaml(path: Path) -> Any:
    with blaming(path):
        return parse_yaml(read_text(path))


def parse_yaml(text: str) -> Any:
    text = PASTED_FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    try:
        _check_limits(text)
        documents = [each for each in yaml.load_all(text, _Loader) if each is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        if "nesting" in str(error.problem):  # the parser looks ahead, and may notice first
            raise BadInputError(f"line {line}: {TOO_DEEP}") from None
        tabs = re.search(r"^ *\t", text, re.MULTILINE)
        advice = "Indent with spaces, not tabs." if tabs else "Is it cut off, or mistyped there?"
        raise BadInputError(f"line {line}: not valid YAML ({error.problem}). {advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInputError("not valid YAML: it holds control characters.") from None
    if len(documents) > 1:
        raise BadInputError("this holds a second document. Keep one to a file.")
    return documents[0] if documents else None


def plain_value(word: str) -> Any:
    """Returns the value that an unquoted word stands for."""
    if INTEGER.fullmatch(word):
        return int(word.replace("_", ""))
    if DECIMAL.fullmatch(word):
        return float(word)
    return WORDS.get(word.lower(), word)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        """Every key is text, and may be given only once."""
        lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _fault(key, "a key must be a name.")
            if key.value in lines:
                first = lines[key.value]
                raise _fault(key, f"{quote(key.value)} is already on line {first}. Remove one.")
            lines[key.value], key.tag = _line(key), key.tag if "merge" in key.tag else TAG + "str"
        return super().construct_mapping(node, deep)


_Loader.add_implicit_resolver(TAG + "merge", re.compile("<<$"), "<")
_Loader.add_implicit_resolver("plain", re.compile(""), None)
for _tag in ("plain", TAG + "int", TAG + "float"):
    _Loader.add_constructor(_tag, lambda _, node: plain_value(str(node.value)))


def _check_limits(text: str) -> None:
    """An alias counts as all that it stands for, so a small file cannot hide a huge document."""
    values, anchors = 0, dict[Any, tuple[int, int]]()  # the size and height of each
    opened: list[Any] = [[None, 0, 0]]  # each node's anchor, the values before it, and its height
    for event in yaml.parse(text, _Loader):
        if (tag := getattr(event, "tag", None)) and tag not in STANDARD_TAGS:
            raise _fault(event, f"the tag {quote(tag)} is not allowed. Remove it.")
        if isinstance(event, yaml.AliasEvent) and event.anchor not in anchors:
            raise _fault(event, f"*{event.anchor} refers to nothing complete above it.")
        if isinstance(event, yaml.NodeEvent):
            is_alias = isinstance(event, yaml.AliasEvent)
            size, height = anchors[event.anchor] if is_alias else (1, 0)
            opened.append([event.anchor, values, height])
            values += size
            if len(opened) - 2 + height > MAX_DEPTH:
                raise _fault(event, TOO_DEEP)
            if values > MAX_VALUES:
                raise _fault(event, f"over the limit of {MAX_VALUES:,} values, aliases included.")
        if isinstance(event, yaml.ScalarEvent | yaml.AliasEvent | yaml.CollectionEndEvent):
            anchor, before, height = opened.pop()
            anchors[anchor] = values - before, height
            opened[-1][2] = max(opened[-1][2], height + 1)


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
