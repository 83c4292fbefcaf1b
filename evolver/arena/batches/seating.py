"""How a batch kernel is given its two seats."""

from collections.abc import Sequence
from typing import TypeVar

from fleetcore.compiler.jit import inline

Held = TypeVar("Held")
# Each record comes in an array of one, which numba takes from Python many times faster.
Boxed = tuple[Sequence[Held], Sequence[Held]]


@inline
def seated(pair: Boxed[Held], swapped: int) -> tuple[Held, Held]:
    return pair[swapped][0], pair[1 - swapped][0]
