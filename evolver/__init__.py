"""How players improve: the arena, statistics, the coach and the commands."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from evolver.analysis.comparing import compare
    from evolver.coach.run import run_campaign

__all__ = ["compare", "run_campaign"]

# Imported on first use, so that `fleetcoach --help` does not wait for numba.
_HOMES = {"compare": "evolver.analysis.comparing", "run_campaign": "evolver.coach.run"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
