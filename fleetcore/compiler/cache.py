"""Keeping compiled kernels on disk, where numba's own cache would go stale or fail."""

import hashlib
import logging
import os
import re
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache

SOURCE_ROOT = Path(__file__).resolve().parents[2]
OWN_IMPORT = re.compile(
    r"^from ((?:fleetcore|fleetgames|evaluator|evolver)[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE
)

log = logging.getLogger("fleetcoach")
_configuring = threading.Lock()


def attach_cache(dispatcher: Any) -> None:
    if root := _cache_root():
        folder = root / source_digest(dispatcher.py_func.__module__)
        with _configuring, suppress(RuntimeError):  # numba's word for an unwritable folder
            callers_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
            try:
                dispatcher._cache = _ForgivingCache(dispatcher.py_func)
            finally:
                numba.config.CACHE_DIR = callers_folder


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
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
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
    log.info("Compiling for this machine. This happens once for each game.")


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Treats a damaged entry as a missing one, and a full disk as no cache."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            # numba's own method first sets up the whole compiler, which only a miss needs.
            found = self._load_overload(sig, target_context)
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
