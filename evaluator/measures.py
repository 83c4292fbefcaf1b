"""How a game declares its measures: the numbers that features compare with constants."""

from enum import Enum, IntEnum
from typing import Self


class Scope(Enum):
    POSITION = "position"  # one value for the whole decision
    CANDIDATE = "candidate"  # one for each cell, placement or move
    OPTION = "option"  # the number, from 1, of a choice made on top of the candidate: a price


class Measure(IntEnum):
    """Members are numbered in order. Each is `scope, kinds, description`."""

    scope: Scope
    kinds: tuple[str, ...] | None  # None for every kind of action
    description: str

    def __new__(cls, scope: Scope, kinds: tuple[str, ...] | None, description: str) -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = int(member)
        member.scope, member.kinds, member.description = scope, kinds, description
        return member

    def exists_for(self, kind: str) -> bool:
        return self.kinds is None or kind in self.kinds


Declaration = tuple[Scope, tuple[str, ...] | None, str]


def of_position(description: str) -> Declaration:
    return Scope.POSITION, None, description


def of_each(kinds: tuple[str, ...], description: str) -> Declaration:
    return Scope.CANDIDATE, kinds, description


def of_option(kinds: tuple[str, ...], description: str) -> Declaration:
    return Scope.OPTION, kinds, description
