"""Reading a user's game: its methods and its features, each checked to be callable as we will."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from fleetcore.errors import BadInputError, listed, quote
from fleetcore.schema import MAX_NAME

Function = Callable[..., Any]
Functions = dict[str, Function]
METHODS = {
    "start": ("rng",),
    "to_move": ("state",),
    "view": ("state", "seat"),
    "actions": ("view",),
    "play": ("state", "action", "rng"),
    "scores": ("state",),
    "planes": ("view",),
    "cell": ("view", "action"),
}
OPTIONAL = ("view", "planes", "cell")
TABLES = {
    "features": ("view", "action"),
    "measures": ("view", "action"),
    "baselines": ("view", "rng"),
}
RESERVED = ("always", "and", "not", "or", "true", "false", "pattern", "words", "constants")


@dataclass(frozen=True)
class Definition:
    """The functions that make up one game."""

    start: Function
    to_move: Function
    view: Function
    actions: Function
    play: Function
    scores: Function
    planes: Function | None
    cell: Function | None
    features: Functions
    measures: Functions
    baselines: Functions

    def wrapped(self, wrap: Callable[[str, Function], Function]) -> "Definition":
        """Returns the same game with every function passed through `wrap`, with its name."""
        changes: dict[str, Any] = {}
        for name, held in ((each.name, getattr(self, each.name)) for each in fields(self)):
            if isinstance(held, dict):
                changes[name] = {key: wrap(key, each) for key, each in held.items()}
            elif held:
                changes[name] = wrap(name, held)
        return replace(self, **changes)


def read_definition(game: object) -> Definition:
    title = type(game).__name__
    found: dict[str, Any] = {name: getattr(game, name, None) for name in METHODS}
    if missing := [name for name, each in found.items() if not each and name not in OPTIONAL]:
        raise BadInputError(
            f"{title} is not a game: it has no {listed(missing, 'or')}. Rules are a preset, a "
            "file, a mapping, or a game as in docs/own-game.md."
        )
    if bool(found["planes"]) != bool(found["cell"]):
        raise BadInputError(f"{title} needs both `planes` and `cell`, or neither.")
    for name, method in found.items():
        if method:
            _check_call(f"{title}.{name}", method, METHODS[name])
    tables = {key: _read_table(game, key) for key in TABLES}
    if not (tables["features"] or tables["measures"] or found["planes"]):
        raise BadInputError(f"{title} needs `features`, `measures` or `planes` to evolve on.")
    for name in tables["features"].keys() & tables["measures"].keys():
        raise BadInputError(f"{title} has both a feature and a measure called {name}.")
    found |= {"view": found["view"] or _whole_state, **tables}
    return Definition(**found)


def as_name(given: object) -> str:
    """Returns a name as an expression can hold it, so `King bets` becomes `king_bets`."""
    name = re.sub(r"\W+", "_", str(given).lower()).strip("_")
    if not name.isidentifier() or name in RESERVED or len(name) > MAX_NAME - 20:
        raise BadInputError(
            f"{quote(given)} cannot be a name. Begin with a letter, use at most "
            f"{MAX_NAME - 20} characters, and avoid {listed(RESERVED)}."
        )
    return name


def _read_table(game: object, key: str) -> Functions:
    where, table = f"{type(game).__name__}.{key}", getattr(game, key, None) or {}
    if not isinstance(table, Mapping):
        raise BadInputError(f"{where} must be a dict from names to functions, not {quote(table)}.")
    functions: Functions = {}
    for given, function in table.items():
        _check_call(f"{where}[{quote(given)}]", function, TABLES[key])
        if (name := as_name(given)) in functions:
            raise BadInputError(f"{where} has two names that both read as {name}.")
        if key == "baselines" and not name.isalpha():
            raise BadInputError(f"{where}: a baseline's name is one word, not {quote(given)}.")
        functions[name] = function
    return functions


def _check_call(name: str, function: Any, arguments: tuple[str, ...]) -> None:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        problem = f"{name} must be a function of {listed(arguments)}."
        raise mistake_in(function, problem) from None
    except ValueError:  # it is built in, and has no signature to ask
        pass


def mistake_in(function: Any, problem: str) -> BadInputError:
    """Returns an error that gives the file and line at which the function begins."""
    function = inspect.unwrap(getattr(function, "func", function))
    code = getattr(function, "__code__", None)
    return BadInputError(
        f"{code.co_filename}, line {code.co_firstlineno}: {problem}" if code else problem
    )


def _whole_state(state: Any, seat: int) -> Any:
    return state
