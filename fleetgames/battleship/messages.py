"""Checked translation between the protocol's values and the numbers that kernels take."""

from collections.abc import Sequence
from typing import Any

from fleetcore.errors import IllegalActionError, quote, suggest
from fleetcore.schema import lower
from fleetgames.battleship.rules import Rules

Message = dict[str, Any]


def read_whole(message: Message, key: str, low: int, high: int) -> int:
    value = message.get(key)
    if not _is_between(value, low, high):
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


def read_cell(value: Any, rules: Rules) -> int:
    if (
        isinstance(value, list | tuple)
        and len(value) == 2
        and _is_between(value[0], 0, rules.rows - 1)
        and _is_between(value[1], 0, rules.columns - 1)
    ):
        return int(value[0]) * rules.columns + int(value[1])
    raise IllegalActionError(
        f"a cell must be [row, column] on the {rules.rows} x {rules.columns} board, "
        f"counted from 0, not {quote(value)}."
    )


def write_cell(cell: int, rules: Rules) -> list[int]:
    return list(divmod(int(cell), rules.columns))


def write_number(number: float) -> float:
    """Whole numbers are written without a point."""
    return int(number) if number == int(number) else float(number)


def _is_between(value: Any, low: int, high: int) -> bool:
    if type(value) is int:  # the commonest, and asked about for every move
        return low <= value <= high
    whole = hasattr(type(value), "__index__") or (isinstance(value, float) and value.is_integer())
    return whole and not isinstance(value, bool) and low <= value <= high
