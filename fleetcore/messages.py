"""Checked reading of the values in a JSON message."""

from collections.abc import Sequence
from typing import Any

from fleetcore.errors import IllegalActionError, quote, suggest
from fleetcore.schema import lower

Message = dict[str, Any]


def read_whole(message: Message, key: str, low: int, high: int) -> int:
    value = message.get(key)
    if not is_between(value, low, high):
        raise IllegalActionError(
            f"{key} must be a whole number from {low} to {high}, not {quote(value)}."
        )
    return int(message[key])


def read_word(message: Message, key: str, words: Sequence[str]) -> int:
    value = message.get(key)
    if isinstance(value, str):
        if value in words:
            return words.index(value)
        lowered = [lower(word) for word in words]
        if lowered.count(lower(value)) == 1:
            return lowered.index(lower(value))
    raise IllegalActionError(f"{key} cannot be {quote(value)}. {suggest(value, words)}")


def write_number(number: float) -> float:
    """Whole numbers are written without a point."""
    return int(number) if number == int(number) else float(number)


def is_between(value: Any, low: int, high: int) -> bool:
    if type(value) is int:  # the commonest, and asked about for every move
        return low <= value <= high
    whole = hasattr(type(value), "__index__") or (isinstance(value, float) and value.is_integer())
    return whole and not isinstance(value, bool) and low <= value <= high
