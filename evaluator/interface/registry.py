"""The games that are known by name. Any package may register one."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evaluator.interface.engine import Engine

GAMES: dict[str, "str | type[Engine]"] = {}


def register(game: str, engine: "str | type[Engine]") -> None:
    """An engine that is given as "module:Class" is imported only when it is first needed."""
    GAMES[game] = engine


def engine_type(game: str) -> "type[Engine]":
    if isinstance(engine := GAMES[game], str):
        engine = GAMES[game] = resolve_name(engine)
    return engine
