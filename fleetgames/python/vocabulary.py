"""The features that a game starts with, and the planes that its patterns can name."""

import math
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

import numpy as np

from evaluator.interface.registry import engine_type
from evaluator.scoring.measures import Span
from evaluator.scoring.patterns import Pattern, Plane, Requirement
from evaluator.scoring.records import MAX_FEATURES
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError
from fleetgames.python.definition import Definition, as_name
from fleetgames.python.survey import Survey

KIND, OFF = "move", "off"
MOST_VALUES = 8  # a measure with no more whole values than this gets a feature for each
QUANTILES = (0.1, 0.3, 0.5, 0.7, 0.9)
STEPS = 20
# Each holds the steps from the action's cell to the others. The shortest lines come first.
LINES = ((1,), (1, 2), (-1, 1), (1, 2, 3), (-1, 1, 2))
WAYS = {"across": (0, -1), "below": (1, 0), "above": (-1, 0)}
WAYS |= {"diagonally": (1, -1), "diagonally_above": (-1, -1)}


class GamePlane(Plane):
    """Each game has a subclass. Its planes may overlap, so each has a state of its own."""

    game: str
    directed: bool

    @classmethod
    def has_direction(cls) -> bool:
        return cls.directed

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return _plane_named, (self.game, self.name)


def _plane_named(game: str, name: str) -> Plane:
    return engine_type(game).planes[name]


def planes_of(game: str, keys: list[Any], directed: bool) -> type[Plane]:
    """The game's own planes come first, in its order, and then `off`."""
    names, members = list(map(as_name, keys)), dict[str, Any]()
    if len({*names, OFF}) <= len(names):
        raise BadInputError(f"each plane needs a name of its own, and `{OFF}` is taken.")
    for number, name in enumerate(names):
        taken = {each[2] for each in members.values()}
        letters = (each for each in f"{name.upper()}{name}0123456789" if each.isalnum())
        symbol = next((each for each in letters if each not in taken), "?")
        members[name] = (number,), (KIND,), symbol, f'a cell marked "{name}"'
    if names:
        members[OFF] = (len(names),), (KIND,), "#", "the edge"
    planes: Any = GamePlane("Planes", members)  # type: ignore[call-arg, arg-type]
    planes.game, planes.directed = game, directed
    return planes


def span_of(values: Doubles) -> Span:
    low, high = float(values.min()), float(values.max())
    if (values == values.round()).all() or low == high:
        return Span(low, max(high, low + 1))
    return Span(low, high, 10 ** round(math.log10((high - low) / STEPS)))


def first_features(game: Definition, survey: Survey, planes: type[Plane]) -> dict[str, str]:
    """Returns every feature, some thresholds on each measure, and every short line of one plane."""
    features = {name: name for name in game.features}
    for name, values in survey.values.items():
        features |= _thresholds(name, values)
    if len(features) > MAX_FEATURES:
        raise BadInputError(f"{len(features)} features are over the limit of {MAX_FEATURES}.")
    return features | dict(islice(_lines(planes, survey.shape), MAX_FEATURES - len(features)))


def _thresholds(name: str, values: Doubles) -> Iterator[tuple[str, str]]:
    distinct, step = np.unique(values), span_of(values).step
    exact = len(distinct) <= MOST_VALUES and (distinct == distinct.round()).all()
    bounds = (
        distinct if exact else np.unique((np.quantile(values, QUANTILES) / step).round()) * step
    )
    for bound in (f"{each + 0.0:.12g}" for each in bounds):
        number = bound.replace("-", "minus_").replace(".", "_")[:13]
        relation, operator = ("is", "==") if exact else ("from", ">=")
        yield f"{name}_{relation}_{number}", f"{name} {operator} {bound}"


def _lines(planes: type[Plane], shape: tuple[int, ...]) -> Iterator[tuple[str, str]]:
    known = set()
    for steps, plane, (way, (down, right)) in product(LINES, planes, WAYS.items()):
        cells = (Requirement(down * step, right * step, plane) for step in steps)
        pattern = Pattern.of(cells).canonical()
        fits = all(
            len(steps) < side for side, step in zip(shape, (down, right), strict=True) if step
        )
        if pattern not in known and fits and (plane.name != OFF or len(steps) == 1):
            known.add(pattern)
            where = "_around" * (min(steps) < 0)
            yield f"{plane.name}_{len(steps)}{where}_{way}"[:60], str(pattern)
