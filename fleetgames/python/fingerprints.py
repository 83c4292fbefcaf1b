"""A fingerprint of a game's code and constants, which tells whether it has changed.

Unlike a compiled measure, a game is not frozen, and may keep caches. So a list, dict or set outside
a function counts only if its name is in capitals, and an attribute unless it is private.
"""

import ast
import hashlib
import inspect
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import lru_cache, partial
from types import FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from evaluator.scoring.freezing import LIBRARIES, bare_source, globals_in, names_in

OTHERS_CODE = LIBRARIES - {"__main__"} | {"fleetgames", "pyspiel", "pandas", "torch"}


def fingerprint(value: Any) -> str:
    parts = "\n".join(_parts(value, (), set()))
    return "sha2-" + hashlib.sha256(parts.encode()).hexdigest()[:12]


def _parts(value: Any, used: tuple[str, ...], seen: set[Any]) -> Iterator[str]:
    """`used` holds the names that the nearest function may look up on an object or a module."""
    if isinstance(value, int | float | str | bytes | range | Enum | None):
        yield repr(value)
    elif isinstance(value, np.ndarray | np.generic):
        yield repr(value.tolist())
    elif isinstance(value, set | frozenset):
        yield from sorted(map(fingerprint, value))
    elif isinstance(value, list | tuple | Mapping):
        for each in value.items() if isinstance(value, Mapping) else value:
            yield from _parts(each, used, seen)
    elif not (isinstance(value, FunctionType) and value in seen):
        yield from _code_parts(value, used, seen)


def _code_parts(value: Any, used: tuple[str, ...], seen: set[Any]) -> Iterator[str]:
    held: Any = ()
    if isinstance(value, partial):
        held = value.func, value.args, value.keywords
    elif isinstance(value, MethodType):
        held, used = (value.__func__, value.__self__), _names_of(value.__func__)
    elif isinstance(value, property):
        held = value.fget
    elif callable(value) and hasattr(value, "__wrapped__"):
        held = value.__wrapped__
    elif _module_of(value).partition(".")[0] in OTHERS_CODE:
        yield getattr(value, "__name__", type(value).__name__)
    elif isinstance(value, FunctionType):
        seen.add(value)
        yield _lambdas_beside(value) or bare_source(value)
        held, used = _read_by(value), _names_of(value)
    else:
        held, used = _attributes(value, used, seen), ()
    yield from _parts(held, used, seen)


def _lambdas_beside(function: FunctionType) -> str:
    """A lambda's line may not parse alone, so it is looked up in the whole file."""
    if function.__name__ != "<lambda>":
        return ""
    try:
        lambdas = _lambdas_in("".join(inspect.findsource(function)[0]))
    except (OSError, SyntaxError):
        return ""
    line = function.__code__.co_firstlineno
    return " ".join(ast.unparse(each) for each in lambdas if each.lineno == line)


@lru_cache(4)
def _lambdas_in(source: str) -> list[ast.Lambda]:
    return [each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Lambda)]


def _read_by(function: FunctionType) -> list[Any]:
    cells = (each.cell_contents for each in function.__closure__ or ())
    outside = {name: function.__globals__.get(name) for name in globals_in(function.__code__)}
    outside |= zip(function.__code__.co_freevars, cells, strict=True)
    constants = [
        each
        for name, each in outside.items()
        if name.isupper() or not isinstance(each, list | dict | set)
    ]
    return [function.__defaults__, function.__kwdefaults__, *constants]


def _attributes(value: Any, used: tuple[str, ...], seen: set[Any]) -> list[Any]:
    """Returns what a function may read of an object, and all the methods of a state's class."""
    if isinstance(value, type):
        return [each for each in vars(value).values() if _is_written_by_hand(each)]
    found = []
    for name in used:
        each = inspect.getattr_static(value, name, None)
        is_cache = name.startswith("_") and isinstance(each, list | dict | set)
        if each is not None and not is_cache and (id(value), name) not in seen:
            seen.add((id(value), name))
            is_method = isinstance(each, FunctionType) and not isinstance(value, ModuleType)
            found.append(MethodType(each, value) if is_method else each)
    return found


def _is_written_by_hand(member: Any) -> bool:
    """The methods that `dataclass` and `NamedTuple` add differ between versions of Python."""
    function = member.fget if isinstance(member, property) else member
    return isinstance(function, FunctionType) and (
        function.__name__ == "__post_init__" or not function.__name__.startswith("__")
    )


def _names_of(function: Any) -> tuple[str, ...]:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return tuple(sorted(set(names_in(code)))) if code else ()


def _module_of(value: Any) -> str:
    return (
        value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "") or ""
    )
