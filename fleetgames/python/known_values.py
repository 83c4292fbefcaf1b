"""Remembering the features of the views of a small game, which come up again and again."""

from typing import Any

from fleetcore.compiler.records import Doubles

MOST_VALUES = 250_000


class KnownValues:
    """Only views made of tuples, numbers and text are kept, since they can never change."""

    def __init__(self) -> None:
        self._by_view: dict[Any, Doubles] = {}
        self._room = MOST_VALUES

    def get(self, view: Any) -> Doubles | None:
        try:
            return self._by_view.get(view) if self._by_view else None
        except TypeError:  # it cannot be hashed
            return None

    def keep(self, view: Any, values: Doubles) -> None:
        if self._room > 0:
            self._room -= len(values) + 1
            if _is_plain(view):
                self._by_view[view] = values


def _is_plain(value: Any) -> bool:
    if isinstance(value, tuple):
        is_bare = type(value).__eq__ is tuple.__eq__ and not hasattr(value, "__dict__")
        return is_bare and all(map(_is_plain, value))
    return value is None or type(value) in (int, float, bool, str)
