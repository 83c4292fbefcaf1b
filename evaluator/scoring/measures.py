"""How a game declares its measures: the numbers that features compare with constants."""

from enum import Enum, IntEnum
from typing import NamedTuple, Self


class Scope(Enum):
    POSITION = "position"  # one value for the whole decision
    CANDIDATE = "candidate"  # one for each cell, placement or move
    OPTION = "option"  # the number, from 1, of a choice made on top of the candidate: a price


class Span(NamedTuple):
    """The values that a measure usually takes. Evolving features put their thresholds there."""

    low: float
    high: float
    step: float = 1
    strict: bool = False  # whether it can never leave them


FLAG = Span(0, 1, strict=True)
FRACTION = Span(0, 1, 0.01, strict=True)


class Measure(IntEnum):
    """Members are numbered in order. Each is a `Declaration`."""

    scope: Scope
    kinds: tuple[str, ...] | None  # None for every kind of action
    span: Span
    description: str

    def __new__(
        cls, scope: Scope, kinds: tuple[str, ...] | None, span: Span, description: str
    ) -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = int(member)
        member.scope, member.kinds = scope, kinds
        member.span, member.description = span, description
        return member

    def exists_for(self, kind: str) -> bool:
        return self.kinds is None or kind in self.kinds


Declaration = tuple[Scope, tuple[str, ...] | None, Span, str]


def of_position(span: Span, description: str) -> Declaration:
    return Scope.POSITION, None, span, description


def of_each(kinds: tuple[str, ...], span: Span, description: str) -> Declaration:
    return Scope.CANDIDATE, kinds, span, description


def of_option(kinds: tuple[str, ...], span: Span, description: str) -> Declaration:
    return Scope.OPTION, kinds, span, description
