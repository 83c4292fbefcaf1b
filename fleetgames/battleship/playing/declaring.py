"""`measure`: how a user declares a measure of their own."""

import inspect
import math
from collections.abc import Callable
from functools import partial
from types import FunctionType
from typing import Any, Literal, TypeVar, overload

from evaluator.interface.loading import game_of
from evaluator.interface.registry import GAMES, engine_type
from evaluator.scoring.features import forget_parsed
from evaluator.scoring.measures import Scope, Span
from evaluator.scoring.own_measures import DECLARED, OwnMeasure
from fleetcore.errors import BadInputError, quote, suggest
from fleetgames.battleship.measuring.formulas import Formula
from fleetgames.battleship.measuring.view import View
from fleetgames.battleship.playing.engine import FleetEngine

Function = TypeVar("Function", bound=Callable[[View], Any])
SCOPES = {"cell": Scope.CANDIDATE, "position": Scope.POSITION}
RESERVED = ("always", "and", "not", "or", "true", "false")
STEPS = 20


@overload
def measure(function: Function, /) -> Function: ...
@overload
def measure(
    *,
    game: str | None = None,
    of: Literal["cell", "position"] = "cell",
    span: tuple[float, float] = (0, 1),
) -> Callable[[Function], Function]: ...
def measure(
    function: Any = None,
    /,
    *,
    game: str | None = None,
    of: str = "cell",
    span: tuple[float, float] = (0, 1),
) -> Any:
    """Declares a function of a `View` as a measure, under the function's name.

    It returns an array of rows x columns, or with `of="position"`, one number. `game` keeps it to
    one game. `span` is its usual range, in which evolving features put their thresholds.
    """
    if function is None:
        return partial(measure, game=game, of=of, span=span)
    if not isinstance(function, FunctionType) or function.__code__.co_argcount != 1:
        raise BadInputError(f"a measure is a function of one view, not {quote(function)}.")
    name = function.__name__
    if not name.isidentifier() or name != name.lower() or name in RESERVED:
        raise BadInputError(f"a measure cannot be called {quote(name)}. Use a name in lower case.")
    if of not in SCOPES:
        raise BadInputError(f"{name}: of cannot be {quote(of)}. {suggest(of, SCOPES)}")
    formula = Formula(function, SCOPES[of])
    description = (inspect.getdoc(function) or "A measure of your own.").partition("\n")[0]
    games = map(engine_type, GAMES if game is None else [game_of(game)])
    engines = [each for each in games if issubclass(each, FleetEngine)]
    if any(name in engine.measures.__members__ for engine in engines):
        raise BadInputError(f"there is a built-in measure called {name}. Choose another name.")
    for engine in engines:
        best = tuple(kind for kind in engine.kinds if kind not in engine.softmax_kinds)
        kinds = engine.cell_kinds if of == "cell" else best
        own = OwnMeasure(formula, kinds, _checked_span(name, span), description)
        DECLARED.setdefault(engine.measures, {})[name] = own
    forget_parsed()
    return function


def _checked_span(name: str, span: Any) -> Span:
    numbers = isinstance(span, tuple | list) and all(isinstance(x, int | float) for x in span)
    if not (numbers and len(span) == 2 and -math.inf < span[0] < span[1] < math.inf):
        raise BadInputError(f"{name}: span must be (low, high), not {quote(span)}.")
    low, high = span
    return Span(low, high, 10 ** round(math.log10((high - low) / STEPS)))
