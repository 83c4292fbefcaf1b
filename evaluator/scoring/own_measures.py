"""The measures that users have declared, and checking them against what a file needs."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from evaluator.scoring.measures import Measure, Scope, Span
from fleetcore.errors import BadInputError, quote


class UserFunction(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def scope(self) -> Scope: ...

    @property
    def format_1_fingerprint(self) -> str: ...

    @property
    def fingerprint(self) -> str: ...

    @property
    def address(self) -> int: ...


@dataclass(frozen=True)
class OwnMeasure:
    """A user's measure. It can go wherever one of a game's `Measure`s can."""

    formula: UserFunction
    kinds: tuple[str, ...]
    span: Span
    description: str
    costly: ClassVar = False
    of_memory: ClassVar = False

    @property
    def name(self) -> str:
        return self.formula.name

    @property
    def scope(self) -> Scope:
        return self.formula.scope

    def exists_for(self, kind: str) -> bool:
        return kind in self.kinds


AnyMeasure = Measure | OwnMeasure
# Those that have been declared in this process, for each game's measures.
DECLARED: dict[type[Measure], dict[str, OwnMeasure]] = {}


def measures_by_name(measures: type[Measure]) -> dict[str, AnyMeasure]:
    return {**measures.__members__, **DECLARED.get(measures, {})}


def check_declared(needed: dict[str, str], measures: type[Measure]) -> None:
    """`needed` is a file's record of the fingerprints of the user's measures that it uses."""
    for name, fingerprint in needed.items():
        if not (own := DECLARED.get(measures, {}).get(name)):
            raise BadInputError(
                f"this needs the measure {quote(name)}, which is not loaded. "
                + measures.advice_if_missing()
            )
        if fingerprint not in (own.formula.fingerprint, own.formula.format_1_fingerprint):
            raise BadInputError(
                f"the measure {quote(name)} has changed since this was saved. Load the old one, "
                "or delete its line under `measures` to use the new one."
            )
