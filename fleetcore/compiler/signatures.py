"""Remembering which signature an operation on numbers takes.

numba would try every overload of an operator, those for arrays too, each time that it meets one.
"""

from functools import cache
from typing import Any

from numba.core import types
from numba.core.registry import cpu_target


def are_numbers(kinds: tuple[Any, ...]) -> bool:
    return all(isinstance(each, types.Number | types.Boolean) for each in kinds)


@cache
def signature_for(function: Any, numbers: tuple[Any, ...]) -> Any:
    return cpu_target.typing_context.resolve_function_type(function, numbers, {})


class RememberingTyping:
    """Stands for numba's typing context."""

    def __getattr__(self, name: str) -> Any:
        return getattr(cpu_target.typing_context, name)

    def resolve_function_type(self, function: Any, given: Any, named: Any) -> Any:
        if not named and are_numbers(given):
            return signature_for(function, tuple(given))
        return cpu_target.typing_context.resolve_function_type(function, given, named)
