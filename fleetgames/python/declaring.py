"""Making a user's game known to the coach. Only an object or a name from the user leads here."""

import inspect
import math
import pickle
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar

import cloudpickle

from evaluator.interface.loading import load_rules
from evaluator.interface.registry import GAMES, PREFIXES, register
from evaluator.interface.rules import Rules
from evaluator.players.user_code import run_file
from evaluator.scoring.measures import FLAG, Measure, Scope
from evaluator.scoring.own_measures import DECLARED, OwnMeasure
from fleetcore.errors import BadInputError, quote, suggest
from fleetgames.python.definition import METHODS, Definition, read_definition
from fleetgames.python.engine import PythonEngine, PythonRules, engine_of
from fleetgames.python.fingerprints import fingerprint
from fleetgames.python.mistakes import users_mistakes
from fleetgames.python.survey import Survey, survey_of
from fleetgames.python.vocabulary import KIND, first_features, planes_of, span_of

PREFIX = "py:"
OPENING_SHARE = 0.4  # of a random game's length
OPTIONS = ("payoff", "opening", "has_direction")


@dataclass(frozen=True)
class GameFunction:
    """What a champion keeps of one of its game's features or measures."""

    name: str
    fingerprint: str
    scope: ClassVar = Scope.CANDIDATE
    format_1_fingerprint: ClassVar = ""
    address: ClassVar = 0  # no kernel calls it


@dataclass(frozen=True)
class Declaration:
    """All that is found out about a game once, so that a worker need not do it again."""

    name: str
    survey: Survey
    rules_fingerprint: str
    fingerprints: dict[str, str]  # of its features and measures
    version: str


def declared(source: Any) -> Any:
    """Turns a game, its class or `py:FILE:NAME` into rules. Other rules are left as they are."""
    if isinstance(source, str) and source.lower().startswith(PREFIX):
        source = _named_in_file(source)
    elif isinstance(source, str) and source.lower().startswith(tuple(PREFIXES)):
        return load_rules(source)
    elif isinstance(source, str | PathLike | Mapping | Rules | None):
        return source
    if isinstance(source, type):
        source = _instance_of(source)
    return declare(source, PREFIX + type(source).__name__.lower())


def declare(game: Any, name: str) -> PythonRules:
    """Registers a game, in place of any earlier one of that name."""
    with users_mistakes():
        definition = read_definition(game)
        methods = [getattr(definition, each) for each in METHODS]
        rules = fingerprint([*methods, *(getattr(game, each, None) for each in OPTIONS)])
        functions = definition.features | definition.measures
        fingerprints = {key: fingerprint(function) for key, function in functions.items()}
        version = fingerprint([rules, fingerprints, definition.baselines])
        _register(game, Declaration(name, survey_of(definition), rules, fingerprints, version))
    return PythonRules(game=name, fingerprint=rules)


def refuse_unnamed(name: str) -> None:
    """A file has named a game in Python that the user has not."""
    raise BadInputError(
        f"this needs the game {quote(name.removeprefix(PREFIX))}, which is written in Python. Code "
        "runs only when you name it: give --rules py:FILE:NAME, or in Python, `rules=` the game."
    )


def _named_in_file(source: str) -> Any:
    file, _, name = source[len(PREFIX) :].rpartition(":")
    if not (file and name):
        raise BadInputError(f"a game is named as {PREFIX}FILE:NAME, not {quote(source)}.")
    names = vars(run_file(Path(file)))
    if name not in names:
        games = [key for key, each in names.items() if hasattr(each, "to_move")]
        raise BadInputError(f"{file} has no {quote(name)}. {suggest(name, games)}")
    return names[name]


def _instance_of(kind: type) -> Any:
    try:
        inspect.signature(kind).bind()
    except TypeError:
        raise BadInputError(f"{kind.__name__} needs arguments. Make one, and name that.") from None
    except ValueError:  # it is built in, and will be refused for its methods
        pass
    with users_mistakes():
        return kind()


def _register(game: Any, declaration: Declaration) -> None:
    class Measures(Measure):
        @classmethod
        def advice_if_missing(cls) -> str:
            return f"{type(game).__name__} has no feature or measure of that name now."

    name, survey, definition = declaration.name, declaration.survey, read_definition(game)
    directed = getattr(game, "has_direction", survey.has_direction)
    planes, payoff = planes_of(name, survey.plane_keys, directed), getattr(game, "payoff", False)
    decisive = survey.leads[survey.leads > 0].tolist() or [1.0]
    opening = 0 if survey.has_chance or payoff else math.ceil(OPENING_SHARE * survey.mean_length)
    baselines = {key: _described(key, each) for key, each in definition.baselines.items()}
    is_complete = not (definition.measures or survey.plane_keys or hasattr(game, "first_features"))
    members = {
        "game": game,
        "definition": definition,
        "fingerprint": declaration.rules_fingerprint,
        "version": declaration.version,
        "plane_keys": survey.plane_keys,
        "opening": _checked_opening(getattr(game, "opening", opening)),
        "stake": max(decisive) if payoff else None,
        "parcel": staticmethod(cache(partial(_parcel, game, declaration))),
        "warned_of": set(),
        "measures": Measures,
        "planes": planes,
        "typical_margin": sum(decisive) / len(decisive),
        "baselines": {"random": "It plays any legal action."} | baselines,
        "costly_baselines": tuple(baselines),
        "usual_campaign": "own-features" if payoff and is_complete else "own-game",
        "usual_choice": "softmax" if payoff else "best",
        "usual_features": getattr(game, "first_features", None)
        or first_features(definition, survey, planes),
    }
    DECLARED[Measures] = _own_measures(definition, declaration)
    register(name, type(type(game).__name__, (PythonEngine,), members))


def _own_measures(definition: Definition, declaration: Declaration) -> dict[str, OwnMeasure]:
    values = declaration.survey.values
    return {
        name: OwnMeasure(
            GameFunction(name, declaration.fingerprints[name]),
            (KIND,),
            span_of(values[name]) if name in values else FLAG,
            _described(name, function),
        )
        for name, function in (definition.features | definition.measures).items()
    }


def _described(name: str, function: Any) -> str:
    written = inspect.isroutine(function) and inspect.getdoc(function)
    return (written or name.replace("_", " ")).partition("\n")[0]


def _checked_opening(moves: Any) -> int:
    if not isinstance(moves, int) or moves < 0:
        raise BadInputError(f"opening must be a whole number of moves, not {quote(moves)}.")
    return moves


def _parcel(game: Any, declaration: Declaration) -> bytes:
    """The game's own module goes by value, since a worker may be unable to import it."""
    module = sys.modules.get(type(game).__module__)
    by_value = module and module.__name__.partition(".")[0] not in ("__main__", "fleetgames")
    if by_value:
        cloudpickle.register_pickle_by_value(module)
    try:
        contents = cloudpickle.dumps((game, declaration))
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise BadInputError(
            f"{type(game).__name__} cannot be sent to a worker: {error}. Use one worker."
        ) from None
    finally:
        if by_value:
            cloudpickle.unregister_pickle_by_value(module)
    return pickle.dumps((_register_once, declaration.name, declaration.version, contents))


def _register_once(name: str, version: str, contents: bytes) -> None:
    if name not in GAMES or engine_of(name).version != version:
        _register(*pickle.loads(contents))
