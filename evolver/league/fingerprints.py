"""Telling whether an entry has changed since its games were played.

A fingerprint covers a champion's weights, or every file that a program is seen to consist of.
An entry whose code cannot be found has none, and its games are always played again.
"""

import ast
import hashlib
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from evaluator.interface.contestant import Contestant
from evaluator.players.genome import as_weighted
from evaluator.scoring.parameters import PARAMETERS
from fleetcore.shipped import exists

MOST_FILES = 2000
LARGEST_SCRIPT = 2**20
VARIABLE = re.compile(r"\$\w+")
PATH_WORD = re.compile(r"[\w~./+@-]+")
# A bot often writes to a file with such an ending, which would make it look changed every time.
OUTPUT_ENDINGS = ("", ".log", ".out", ".txt")


class UnknownCodeError(Exception):
    """Not all of a program's code could be found."""


def fingerprint_of(
    source: str, player: Contestant, command: Sequence[str] | None, weights_suffice: bool
) -> str | None:
    """`source` is the player's name, and `command` holds the words that may name its files.

    `weights_suffice` is true of a champion that cannot change while its weights stay the same.
    """
    digest = hashlib.sha256(source.encode(errors="replace"))
    try:
        for path in [] if command is None else _files_of(command):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    except (OSError, UnknownCodeError):
        return None
    if weighted := as_weighted(player):
        for table in weighted.tables:
            expressions = [each.expression for each in table.feature_set.features]
            doublings = {each.name: times for each, times in table.doublings().items()}
            genes = table.by_kind() | ({PARAMETERS: doublings} if doublings else {})
            digest.update(repr((genes, expressions)).encode())
        # Older tournaments have no digest of these, so they count only where they must.
        knowledge = weighted.engine.stored_knowledge(weighted)
        editable = [weighted.shares[1:] and weighted.shares, knowledge]
        drawn = weighted.tables[0].feature_set.choice == "softmax"
        for part in filter(
            None, [*editable * (not weights_suffice), weighted.fingerprints(), drawn]
        ):
            digest.update(repr(part).encode())
    return digest.hexdigest()[:16]


def _files_of(command: Sequence[str]) -> list[Path]:
    """Returns the files that a command names, those that they name or import, and so on."""
    files = list(dict.fromkeys(_named_in(command, Path())))
    if not files:
        raise UnknownCodeError
    for path in files:  # the list grows as it is read
        known = {each.resolve() for each in files}
        files += [each for each in dict.fromkeys(_used_by(path)) if each.resolve() not in known]
        if len(files) > MOST_FILES:
            raise UnknownCodeError
    return files


def _used_by(path: Path) -> list[Path]:
    with path.open("rb") as file:
        text = file.read(LARGEST_SCRIPT).decode("utf-8-sig", errors="replace")
    shebang = text.partition("\n")[0] if text.startswith("#!") else ""
    if path.suffix.lower() == ".py" or "python" in shebang:
        return list(_used_by_python(text, path.parent))
    if not (shebang or path.suffix.lower() in (".sh", ".js", ".rb", ".pl")):
        return []
    words = [text.removeprefix(shebang)]
    with suppress(ValueError):  # quotes may hold a path with spaces
        words += shlex.split(text, comments=True)
    named = [each for each in _named_in(words, path.parent) if not each.samefile(path)]
    if not named and (path.suffix.lower() == ".sh" or re.search(r"sh\b", shebang)):
        raise UnknownCodeError  # it wraps something that is not a file here, such as an image
    return named


def _used_by_python(source: str, folder: Path) -> Iterator[Path]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = getattr(node, "module", None)
            for module in [origin] if origin else [each.name for each in node.names]:
                if (top := module.partition(".")[0]) not in sys.stdlib_module_names:
                    yield from folder.glob(f"{top}.py")
                    yield from sorted(folder.glob(f"{top}/**/*.py"))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            for path in (folder / node.value, Path(node.value)):
                if path.suffix.lower() not in OUTPUT_ENDINGS and exists(path) and path.is_file():
                    yield path


def _named_in(words: Iterable[str], folder: Path) -> Iterator[Path]:
    """Returns the files that the words name, and those in the folders that they name."""
    programs = {Path(each) for each in os.get_exec_path()} | {Path(sys.executable).parent}
    parts = (part for word in words for part in _possible_paths(word))
    for part in dict.fromkeys(part for part in parts if part.strip("./~")):
        given = Path(os.path.expanduser(part))  # noqa: PTH111 - it never raises
        for path in (given, folder / part.lstrip("/")):
            if path.parent in programs or path.suffix == ".log" or not exists(path):
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and ("/" in part.strip("/") or folder == Path()):
                yield from _files_in(path)
            break


def _possible_paths(word: str) -> list[str]:
    return (
        [word]
        if exists(Path(word))
        else [*word.split(":"), *PATH_WORD.findall(VARIABLE.sub("", word))]
    )


def _files_in(folder: Path) -> list[Path]:
    found = list(islice(folder.rglob("*"), MOST_FILES + 1))
    if len(found) > MOST_FILES:
        raise UnknownCodeError
    return sorted(path for path in found if path.is_file() and path.suffix != ".pyc")
