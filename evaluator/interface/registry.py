"""The games that are known by name. Any package may register one."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evaluator.interface.engine import Engine

GAMES: dict[str, "str | type[Engine]"] = {}
# Games that are found by the start of their name. Each is the "module:function" that registers one.
PREFIXES: dict[str, str] = {}


def register(game: str, engine: "str | type[Engine]") -> None:
    """An engine that is given as "module:Class" is imported only when it is first needed."""
    GAMES[game] = engine


def is_known(game: str) -> bool:
    """A game that has a prefix is registered when it is first asked for."""
    for prefix, function in PREFIXES.items():
        if game.startswith(prefix) and game not in GAMES:
            resolve_name(function)(game)
    return game in GAMES


def engine_type(game: str) -> "type[Engine]":
    if isinstance(engine := GAMES[game], str):
        engine = GAMES[game] = resolve_name(engine)
    return engine
