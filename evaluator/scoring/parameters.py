"""How a game declares its constants: numbers inside its belief and measures that can evolve."""

import math
from enum import IntEnum
from typing import Self

CONSTANTS = "constants"  # the kind under which a strategy holds them
MOST_DOUBLINGS = 10


class Constant(IntEnum):
    """Members are numbered in order. Each is a default, the most allowed, and a description.

    A strategy holds a constant as a weight: how many times the default is doubled.
    """

    default: float
    most: float
    description: str
    of_memory: bool

    def __new__(
        cls, default: float, most: float, description: str, of_memory: bool = False
    ) -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = int(member)
        member.default, member.most, member.description = default, most, description
        member.of_memory = of_memory
        return member

    def doubled(self, times: float) -> float:
        return min(self.default * 2 ** min(max(times, -MOST_DOUBLINGS), MOST_DOUBLINGS), self.most)

    def doublings(self, value: float) -> float:
        return math.log2(value / self.default)


def of_memory(default: float, most: float, description: str) -> tuple[float, float, str, bool]:
    """Declares one that matters only over a match."""
    return default, most, description, True
