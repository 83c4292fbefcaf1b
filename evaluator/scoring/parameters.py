"""How a game declares its parameters: numbers inside its measures that can evolve."""

import math
from enum import IntEnum
from typing import Self

PARAMETERS = "constants"  # the name that files and tables give them
MOST_DOUBLINGS = 10


class Parameter(IntEnum):
    """Each member is declared as a default, a maximum and a description.

    A genome holds a parameter on a log scale, as the number of times that its default is doubled.
    """

    default: float
    most: float
    description: str
    of_memory: bool  # whether it matters only to a player that adapts

    def __new__(
        cls, default: float, most: float, description: str, of_memory: bool = False
    ) -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = int(member)
        member.default, member.most, member.description = default, most, description
        member.of_memory = of_memory
        return member

    @property
    def kind(self) -> str:
        """The heading under which tables show it, beside the kinds of decision."""
        return PARAMETERS

    def doubled(self, times: float) -> float:
        return min(self.default * 2 ** min(max(times, -MOST_DOUBLINGS), MOST_DOUBLINGS), self.most)

    def doublings(self, value: float) -> float:
        return math.log2(value / self.default)


def of_memory(default: float, most: float, description: str) -> tuple[float, float, str, bool]:
    return default, most, description, True
