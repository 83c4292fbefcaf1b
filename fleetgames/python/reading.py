"""Calling a game's features, measures and planes, and turning what they return into arrays."""

import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetcore.compiler.records import Doubles, Longs
from fleetcore.errors import quote
from fleetgames.python.definition import Definition, mistake_in

NOWHERE = (-1, -1)  # the cell of an action that has none, such as a pass


def careful_values(game: Definition, names: list[str], view: Any, actions: list[Any]) -> Doubles:
    """Returns a row for each action. A feature may return anything that is true or false."""
    values = np.empty((len(actions), len(names)))
    for column, name in enumerate(names):
        function = game.features.get(name) or game.measures[name]
        for row, action in enumerate(actions):
            value = function(view, action)
            is_number = isinstance(value, Real | np.bool_)
            if is_number and math.isfinite(value):
                values[row, column] = value if name in game.measures else bool(value)
            elif is_number or name in game.measures or getattr(value, "size", 1) != 1:
                wanted = "a finite number" if name in game.measures else "true or false"
                found = "NaN" if is_number and math.isnan(value) else quote(value)
                problem = f"{name} must return {wanted}, but gave {found} for {quote(action)}."
                raise mistake_in(function, problem)
            else:
                values[row, column] = bool(value)
    return values


def plane_keys(game: Definition, view: Any) -> list[Any]:
    assert game.planes
    if not (isinstance(planes := game.planes(view), Mapping) and planes):
        raise mistake_in(game.planes, f"planes must return a dict of boards, not {quote(planes)}.")
    return list(planes)


def read_boards(game: Definition, keys: list[Any], view: Any) -> NDArray[np.bool_]:
    assert game.planes
    planes = game.planes(view)
    try:
        boards = np.array([planes[key] for key in keys], bool)
        if boards.ndim == 3:
            return boards
    except (TypeError, ValueError, LookupError):
        pass
    wanted = f"boards of one shape, rows x columns, always under the names {quote(keys)}"
    raise mistake_in(game.planes, f"planes must return {wanted}.")


def read_cells(game: Definition, view: Any, actions: list[Any]) -> Longs:
    cell = game.cell
    assert cell
    cells = [cell(view, action) for action in actions]
    try:
        array = np.array([NOWHERE if each is None else each for each in cells], np.int64)
        if array.shape == (len(actions), 2):
            return array
    except (TypeError, ValueError, OverflowError):
        pass
    raise mistake_in(cell, f"cell must return (row, column) or None, but gave {quote(cells)}.")


def check_cells(game: Definition, cells: Longs, shape: tuple[int, ...]) -> None:
    for cell in map(tuple, cells.tolist()):
        if cell != NOWHERE and not (0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]):
            raise mistake_in(game.cell, f"cell gave {cell}, which is off a board of {shape}.")
