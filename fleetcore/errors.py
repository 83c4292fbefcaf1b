"""The errors that a user can mend, and help in wording them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches

MOST_LISTED = 12
LONGEST_QUOTE = 60

at_command_line = ContextVar("at_command_line", default=False)


class BadInputError(ValueError):
    """A file, name or value given by the user cannot be used. The message says why."""


class IllegalActionError(BadInputError):
    """A player asked for something that the rules do not allow now."""

    traceback = ""  # of a Python player that raised


def suggest(name: object, choices: Iterable[str], listed_by: str = "") -> str:
    """Returns a sentence offering the nearest valid name, or else all of them or the command to
    ask.
    """
    known = list(choices)
    word = str(name)[:LONGEST_QUOTE].lower()
    nearest = get_close_matches(word, known, n=1) or [
        each for each in known if word and word in each
    ]
    if nearest:
        return f"Did you mean {nearest[0]!r}?"
    if listed_by and len(known) > MOST_LISTED:
        return f"`fleetcoach {listed_by}` shows the names."
    return f"Choose from: {', '.join(known) or '(nothing)'}."


def listed(words: Sequence[str], last: str = "and") -> str:
    """Joins words as in `a, b and c`."""
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def option(name: str, value: str = "") -> str:
    """An argument as the user would type it: a flag at the command line, a keyword in Python."""
    return f"--{name}" if at_command_line.get() else f"`{name}={value}`"


def quote(value: object, longest: int = LONGEST_QUOTE) -> str:
    """Returns a user's value, short and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= longest else text[:longest] + "..."


@contextmanager
def blaming(where: object) -> Iterator[None]:
    """Puts a file name, key or line in front of any complaint about input."""
    try:
        yield
    except BadInputError as error:
        raise type(error)(f"{where}: {error}") from None


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Explains how to install a missing library that only one feature needs."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInputError(
            f"this needs {error.name}, from fleetcoach's `{extra}` extra. "
            f"In a clone of fleetcoach, run: pip install '.[{extra}]'"
        ) from None


def plain(text: object) -> str:
    """Spells out control characters, so that a user's text cannot drive the terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in str(text))
