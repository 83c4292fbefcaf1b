"""Keeping compiled kernels on disk, where numba's own cache would go stale or fail."""

import hashlib
import logging
import os
import pickle
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache

from fleetcore.errors import BadInputError
from fleetcore.folders import locked

SOURCE_ROOT = Path(__file__).resolve().parents[2]
# A kernel can depend on its own package and on those before it, less the folders that drive kernels
# from Python. The import rules in pyproject.toml hold that.
KERNEL_PACKAGES = ("fleetcore", "evaluator", "fleetgames")
DRIVERS = ("evaluator/players", "fleetgames/battleship/playing", "fleetgames/python")
MARKER = ".made-by-fleetcoach"  # only a folder that holds this file is ever deleted
KEPT_SECONDS = 30 * 24 * 3600  # since a folder was last used
LOCK_SECONDS = 10
DAMAGE = (OSError, EOFError, pickle.UnpicklingError, ValueError, LookupError, MemoryError)

log = logging.getLogger("fleetcoach")
_configuring = threading.Lock()
_only_loading = ContextVar("only_loading", default=False)


class NotCompiledError(Exception):
    """A kernel is not in the cache."""


@contextmanager
def only_loading() -> Iterator[None]:
    """This thread raises `NotCompiledError` rather than compile, which holds up all the others."""
    token = _only_loading.set(True)
    try:
        yield
    finally:
        _only_loading.reset(token)


def attach_cache(dispatcher: Any) -> None:
    if root := _cache_root():
        folder = root / source_digest(dispatcher.py_func.__module__)
        with _configuring, suppress(OSError, RuntimeError):  # either means an unwritable folder
            callers_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
            try:
                dispatcher._cache = _ForgivingCache(dispatcher.py_func)
                (folder / MARKER).touch()
            finally:
                numba.config.CACHE_DIR = callers_folder


def source_digest(module: str) -> str:
    """Returns a hash of every file that a kernel of this module could use. numba watches only its
    own.
    """
    packages = []
    for package in KERNEL_PACKAGES:
        packages.append(package)
        if f"{module}.".startswith(f"{package}."):
            break
    return digest_of(tuple(packages), DRIVERS)


@cache
def digest_of(packages: tuple[str, ...], but: tuple[str, ...] = ()) -> str:
    digest = hashlib.sha256()
    for package in packages:
        for path in sorted(SOURCE_ROOT.joinpath(*package.split(".")).rglob("*.py")):
            if not any(path.is_relative_to(SOURCE_ROOT / each) for each in but):
                digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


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
def _prepare_to_compile(root: Path) -> None:
    log.info("Compiling for this machine. What a player needs is compiled only once.")
    with suppress(OSError):
        for marker in list(root.glob(f"*/{MARKER}")):
            if time.time() - marker.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(marker.parent)


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Treats a damaged entry as a missing one, and a full disk as no cache."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            # numba's own method first sets up the whole compiler, which only a miss needs.
            found = self._load_overload(sig, target_context)
        except DAMAGE as error:
            log.warning("A compiled kernel in %s is damaged: %r", self.cache_path, error)
            found = None
            with suppress(OSError):
                self.flush()
        if found is None:
            _prepare_to_compile(Path(self.cache_path).parents[1])
            if _only_loading.get():
                raise NotCompiledError
        return found

    def save_overload(self, sig: Any, data: Any) -> None:
        # Two processes saving different versions of a kernel could otherwise pick one file name.
        with suppress(OSError, BadInputError), locked(Path(self.cache_path), LOCK_SECONDS):
            super().save_overload(sig, data)
