"""Showing a user where their game went wrong."""

import traceback
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, wraps
from typing import Any

import numpy as np

from fleetcore.errors import BadInputError
from fleetgames.python.definition import Function, mistake_in

OUR_PACKAGES = ("fleetcore.", "evaluator.", "fleetgames.")
DEEPEST = 6  # a change that is nested more deeply than this goes unnoticed


@contextmanager
def users_mistakes() -> Iterator[None]:
    """Turns an exception in the user's code into a message with their file and line."""
    try:
        yield
    except (BadInputError, InterruptedError):
        raise
    except (Exception, SystemExit) as error:
        steps = traceback.walk_tb(error.__traceback__)
        modules = [str(frame.f_globals.get("__name__")) for frame, _ in steps]
        ours = max(at for at, name in enumerate(modules) if name.startswith(OUR_PACKAGES))
        theirs = traceback.extract_tb(error.__traceback__)[ours + 1 :]
        if not (theirs and modules[ours].startswith(__package__)):
            raise
        # The frames after the last one in their file belong to a library that they called.
        last = [each for each in theirs if each.filename == theirs[0].filename][-1]
        cause = f"{type(error).__name__}: {error}"
        raise BadInputError(f"{last.filename}, line {last.lineno}: {cause}") from error


def forbidding_changes(name: str, function: Function) -> Function:
    """Returns a slower function, which refuses a change to any of its arguments."""

    @wraps(function)
    def checked(*arguments: Any) -> Any:
        before = contents(arguments)
        result = function(*arguments)
        if contents(arguments) != before:
            advice = "Return a changed copy." if name == "play" else "Change a copy."
            raise mistake_in(function, f"{name} changed the state in place. {advice}")
        return result

    return checked


def contents(value: Any, depth: int = DEEPEST) -> Any:
    """Returns a copy of all that a value holds, which `==` can compare."""
    if isinstance(value, int | str | bytes | None):
        return value
    if isinstance(value, float | np.generic | np.ndarray | bytearray):
        return np.asarray(value).tobytes()
    if not depth or callable(value):
        return None
    if isinstance(value, set | frozenset):
        return frozenset(value)
    if isinstance(value, list | tuple | deque | Mapping):
        items = value.items() if isinstance(value, Mapping) else value
        return [contents(each, depth - 1) for each in items]
    kind = type(value)
    return [
        contents(getattr(value, name, None), depth - 1)
        for name in (*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ()))
        if not isinstance(getattr(kind, name, None), cached_property)
    ]
