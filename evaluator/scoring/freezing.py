"""Freezing a user's function together with all that it reads, and taking its fingerprint.

Both are done in one step, so the code that plays is always the code that the fingerprint names.
"""

import ast
import dis
import hashlib
import inspect
import re
import sys
import textwrap
from collections.abc import Iterator
from copy import deepcopy
from enum import EnumType
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

LIBRARIES = {*sys.stdlib_module_names, "numpy", "numba", "scipy"}
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")  # it differs in every process


class Frozen:
    """A copy of a function that no later change to its helpers or constants can reach."""

    def __init__(self, function: FunctionType) -> None:
        self._copies: dict[FunctionType, FunctionType] = {}
        self._parts: list[str] = []
        self.function = self._function(function)
        self.helpers = list(self._copies.values())  # with the function itself
        self.fingerprint = "sha2-" + _digest(self._parts)

    def _function(self, original: FunctionType) -> FunctionType:
        if original in self._copies:
            return self._copies[original]
        code, names = original.__code__, sorted(set(names_in(original.__code__)))
        cells = tuple(CellType() for _ in code.co_freevars)
        copy = FunctionType(code, {"__name__": original.__module__}, closure=cells)
        self._copies[original] = copy
        arguments = code.co_varnames[: code.co_argcount]
        self._parts += [f"{arguments}", bare_source(original)]
        copy.__defaults__ = self._value(original.__defaults__, names)
        if keywords := original.__kwdefaults__:
            copy.__kwdefaults__ = {key: self._value(each, names) for key, each in keywords.items()}
        for name in filter(original.__globals__.__contains__, globals_in(code)):
            copy.__globals__[name] = self._value(original.__globals__[name], names)
        for cell, held in zip(cells, original.__closure__ or (), strict=True):
            cell.cell_contents = self._value(held.cell_contents, names)
        return copy

    def _value(self, value: Any, attributes: list[str]) -> Any:
        """`attributes` are the names that the function may look up on a module."""
        value = getattr(value, "py_func", value)  # numba's own compiled copy could be out of date
        if isinstance(value, FunctionType) and not _is_library(value.__module__):
            return self._function(value)
        if isinstance(value, ModuleType) and not _is_library(value.__name__):
            copy = ModuleType(value.__name__)
            for name in filter(vars(value).__contains__, attributes):
                rest = [each for each in attributes if each != name]
                setattr(copy, name, self._value(getattr(value, name), rest))
            return copy
        if type(value) is tuple:
            return tuple(self._value(each, attributes) for each in value)
        if isinstance(value, np.ndarray | np.generic):
            self._parts.append(f"{value.dtype} {value.tolist()}")
            return deepcopy(value)
        if isinstance(value, EnumType):
            self._parts.append(repr(list(value)))
        else:
            self._parts.append(getattr(value, "__name__", None) or ADDRESS.sub("", repr(value)))
        return value


def format_1_fingerprint(function: FunctionType) -> str:
    """Returns the fingerprint that older files hold.

    It overlooks default arguments and other modules.
    """
    parts: list[str] = []
    seen: set[FunctionType] = set()

    def add(each: FunctionType) -> None:
        seen.add(each)
        found = inspect.getclosurevars(each)
        outside = {**found.globals, **found.nonlocals}
        parts.append(bare_source(each))
        for name, value in sorted(outside.items()):
            if isinstance(value, int | float | tuple | np.ndarray | np.generic):
                parts.append(f"{name}={value.tolist() if hasattr(value, 'tolist') else value}")
        for value in (getattr(value, "py_func", value) for value in outside.values()):
            own = isinstance(value, FunctionType) and value.__module__ == each.__module__
            if own and value not in seen:
                add(value)

    add(function)
    return "sha-" + _digest(parts)


def _digest(parts: list[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]


def _is_library(module: str | None) -> bool:
    return (module or "").partition(".")[0] in LIBRARIES - {"__main__"}


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def names_in(code: CodeType) -> Iterator[str]:
    return (name for each in _nested(code) for name in each.co_names)


def globals_in(code: CodeType) -> list[str]:
    steps = (step for each in _nested(code) for step in dis.get_instructions(each))
    return sorted({step.argval for step in steps if step.opname == "LOAD_GLOBAL"})


def bare_source(function: FunctionType) -> str:
    """Returns its body, without comments, layout or docstring."""
    try:
        definition: Any = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError):  # it was typed at a prompt, so only its bytecode is left
        return " ".join(
            f"{code.co_code.hex()} {code.co_names} "
            f"{tuple(each for each in code.co_consts if not isinstance(each, CodeType))}"
            for code in _nested(function.__code__)
        )
    if not isinstance(definition, ast.FunctionDef):
        return ast.unparse(definition)
    return "\n".join(map(ast.unparse, definition.body[bool(ast.get_docstring(definition)) :]))
