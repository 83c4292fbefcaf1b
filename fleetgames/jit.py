"""How kernels are compiled and cached.

A `kernel` is called from Python or from other kernels, and is cached on disk. A `helper` or an
`inline` is compiled into the kernels that call it. None of them may allocate, so reference
counting is switched off, and threads that share an array never contend for its count.
"""

import hashlib
import logging
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
SOURCE_ROOT = Path(__file__).resolve().parent.parent
OWN_IMPORT = re.compile(
    r"^from ((?:fleetgames|evaluator|evolver)[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE
)

log = logging.getLogger("fleetcoach")


def kernel(function: Function) -> Function:
    dispatcher = numba.njit(nogil=True, **OPTIONS)(function)
    if not numba.config.DISABLE_JIT and (root := _cache_root()):
        folder = root / source_digest(function.__module__)
        callers_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            with suppress(RuntimeError):  # numba's word for a folder that it cannot write to
                dispatcher._cache = _ForgivingCache(function)
        finally:
            numba.config.CACHE_DIR = callers_folder
    return dispatcher


def helper(function: Function) -> Function:
    return register_jitable(**OPTIONS)(function)


def inline(function: Function) -> Function:
    return register_jitable(forceinline=True, **OPTIONS)(function)


@cache
def source_digest(module: str) -> str:
    """A hash of a module and all of ours that it imports. numba watches only the first."""
    modules, waiting = set(), [module]
    while waiting:
        if (name := waiting.pop()) not in modules:
            modules.add(name)
            for origin, names in OWN_IMPORT.findall(_source(name)):
                waiting += [origin, *(f"{origin}.{each}" for each in re.findall(r"\w+", names))]
    text = "".join(_source(name) for name in sorted(modules))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def _source(module: str) -> str:
    path = SOURCE_ROOT.joinpath(*module.split(".")).with_suffix(".py")
    return path.read_text(encoding="utf-8") if path.is_file() else ""


@cache
def _cache_root() -> Path | None:
    home = os.environ.get("XDG_CACHE_HOME") or Path("~/.cache").expanduser()
    root = Path(os.environ.get("FLEETCOACH_CACHE") or Path(home, "fleetcoach"))
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        log.warning("Cannot write to %s, so every run compiles. Set FLEETCOACH_CACHE.", root)
        return None
    return root


@cache
def _announce_compiling() -> None:
    log.info("Compiling the game for this machine. This happens once.")


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Treats a damaged entry as a missing one, and a full disk as no cache."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            found = super().load_overload(sig, target_context)
        except Exception:  # unpickling rubbish can raise anything
            found = None
            with suppress(OSError):
                self.flush()
        if found is None:
            _announce_compiling()
        return found

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)
