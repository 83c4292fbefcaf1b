"""Evolves Battleship players that a person can read. These names are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import fleetgames  # noqa: F401 - this registers the games

if TYPE_CHECKING:
    from fleetcoach.api.advising import advise as advise
    from fleetcoach.api.champions import Champion as Champion
    from fleetcoach.api.champions import load_champion as load_champion
    from fleetcoach.api.evolving import evolve as evolve
    from fleetcoach.api.evolving import improve as improve
    from fleetcoach.api.evolving import population as population
    from fleetcoach.api.evolving import sweep as sweep
    from fleetcoach.api.game import Game as Game
    from fleetcoach.api.measuring import compare as compare
    from fleetcoach.api.measuring import explain as explain
    from fleetcoach.api.measuring import exploit as exploit
    from fleetcoach.api.measuring import league as league
    from fleetcoach.api.measuring import learn as learn
    from fleetcoach.api.measuring import replay as replay
    from fleetcoach.api.measuring import solo as solo
    from fleetcoach.api.players import load_player as load_player
    from fleetcoach.api.problem import Problem as Problem
    from fleetcore.errors import BadInputError as BadInputError
    from fleetgames.battleship.measuring.view import View as View
    from fleetgames.battleship.playing.declaring import measure as measure

# Imported on first use, so that `fleetcoach --help` does not wait for numba.
_HOMES = {
    **dict.fromkeys(("evolve", "improve", "population", "sweep"), "fleetcoach.api.evolving"),
    **dict.fromkeys(
        ("compare", "solo", "league", "replay", "exploit", "explain", "learn"),
        "fleetcoach.api.measuring",
    ),
    **dict.fromkeys(("load_champion", "Champion"), "fleetcoach.api.champions"),
    "advise": "fleetcoach.api.advising",
    "load_player": "fleetcoach.api.players",
    "Game": "fleetcoach.api.game",
    "Problem": "fleetcoach.api.problem",
    "measure": "fleetgames.battleship.playing.declaring",
    "View": "fleetgames.battleship.measuring.view",
    "BadInputError": "fleetcore.errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
