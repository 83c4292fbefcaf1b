"""How a game declares its measures: the numbers that features compare with constants."""

from enum import Enum, IntEnum
from typing import Any, NamedTuple, Self


class Scope(Enum):
    """What a measure has one value for."""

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


class Declaration(NamedTuple):
    scope: Scope
    kinds: tuple[str, ...] | None  # None for every kind of action
    span: Span
    description: str
    costly: bool = False  # compiled, and given memory, only for a player that uses it
    tallied: bool = False  # 0 at the start, and then kept up to date event by event
    of_memory: bool = False  # it says something only over a match


class Measure(IntEnum):
    """Members are numbered in order. Each is a `Declaration`."""

    scope: Scope
    kinds: tuple[str, ...] | None
    span: Span
    description: str
    costly: bool
    tallied: bool
    of_memory: bool

    def __new__(cls, *declared: Any) -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = int(member)
        vars(member).update(Declaration(*declared)._asdict())
        return member

    @classmethod
    def advice_if_missing(cls) -> str:
        """Says how to supply a measure of the user's own that a file needs."""
        return "Name its file with --measures, or import that file in Python."

    def exists_for(self, kind: str) -> bool:
        return self.kinds is None or kind in self.kinds


def of_position(span: Span, description: str) -> Declaration:
    return Declaration(Scope.POSITION, None, span, description)


def of_each(kinds: tuple[str, ...], span: Span, description: str) -> Declaration:
    return Declaration(Scope.CANDIDATE, kinds, span, description)


def of_option(kinds: tuple[str, ...], span: Span, description: str) -> Declaration:
    return Declaration(Scope.OPTION, kinds, span, description)


def costly(declared: Declaration) -> Declaration:
    return declared._replace(costly=True, description=f"{declared.description} Costly.")


def tallied(declared: Declaration) -> Declaration:
    return declared._replace(tallied=True)


def remembered(declared: Declaration) -> Declaration:
    return declared._replace(of_memory=True)
