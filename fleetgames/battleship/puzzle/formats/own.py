"""fleetcoach's own format: one puzzle, or a list of them, in YAML or JSON."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from fleetcore.errors import BadInputError, blaming, quote, suggest
from fleetcore.schema import Name, Settings, Switch, Whole, lower
from fleetcore.yaml_text import format_yaml, parse_yaml
from fleetgames.battleship.fleet_forms import ship_lengths
from fleetgames.battleship.puzzle.problem import (
    CellKind,
    Hint,
    Puzzle,
    fleet_from_counts,
    placed_hint,
)

JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
ENDS_AT_A_KEY = re.compile(r"\b(hints|touching):\Z", re.IGNORECASE)


def _totals(totals: Any) -> Any:
    if not isinstance(totals, list):
        raise BadInputError(
            "list a total for each line, with null for any not given: [2, null, 1]."
        )
    return totals


def _hint(hint: Any) -> Any:
    if not isinstance(hint, list) or len(hint) != 3:
        raise BadInputError(
            f"{quote(hint)} is not [row, column, kind]. Is it cut off, or mistyped?"
        )
    if lower(hint[2]) not in list(CellKind):
        kinds = [kind.value for kind in CellKind]
        raise BadInputError(f"{quote(hint[2])} is not a kind of hint. {suggest(hint[2], kinds)}")
    return [*hint[:2], lower(hint[2])]


class _Written(Settings):
    name: Name | None = None
    rows: Annotated[tuple[Whole | None, ...], BeforeValidator(_totals)]
    columns: Annotated[tuple[Whole | None, ...], BeforeValidator(_totals)]
    fleet: Annotated[tuple[Whole, ...] | None, BeforeValidator(ship_lengths)] = None
    counts: tuple[Whole, ...] | None = None
    touching: Switch = True
    hints: tuple[Annotated[tuple[Whole, Whole, CellKind], BeforeValidator(_hint)], ...] | None = (
        None
    )

    def lengths(self) -> tuple[int, ...]:
        if self.counts is None:
            if self.fleet is None:
                raise BadInputError("give fleet (a list of lengths) or counts. Is it cut off?")
            return self.fleet
        if self.counts and self.counts[0]:
            raise BadInputError("counts: the first entry is for length 0. Put a 0 in front.")
        counted = fleet_from_counts(enumerate(self.counts))
        if self.fleet is not None and sorted(self.fleet) != sorted(counted):
            raise BadInputError("fleet and counts disagree. Keep one of them.")
        return counted

    def placed_hints(self) -> tuple[Hint, ...]:
        with blaming("hints"):
            size = (len(self.rows), len(self.columns))
            return tuple(placed_hint(*hint, size) for hint in self.hints or ())


def read(text: str) -> list[Puzzle]:
    document = parse_yaml(JSON_COMMENT.sub("", text))
    if last := ENDS_AT_A_KEY.search(text.rstrip()):
        raise BadInputError(
            f"{last[1]}: the file ends here. Is it cut off? If not, remove the key."
        )
    if isinstance(document, dict):
        return [from_document(document)]
    if not isinstance(document, list | None):
        raise BadInputError(
            "this is not a puzzle in YAML or JSON, or in the CSPLib, MiniZinc, Toronto or IST "
            "format. Is it cut off?"
        )
    puzzles = []
    for number, item in enumerate(document or (), 1):
        with blaming(f"item {number}"):
            puzzles.append(from_document(item))
    return puzzles


def from_document(document: Any) -> Puzzle:
    try:
        written = _Written.checked(document)
    except BadInputError as error:
        if str(error).endswith("this is missing."):
            raise BadInputError(f"{error} Is the file cut off?") from None
        raise
    fleet, hints = written.lengths(), written.placed_hints()
    return Puzzle(written.rows, written.columns, fleet, written.touching, hints, written.name or "")


def to_document(puzzle: Puzzle) -> dict[str, Any]:
    """The fleet comes last, so that a file cut off anywhere is refused."""
    return {
        "rows": list(puzzle.rows),
        "columns": list(puzzle.columns),
        "touching": puzzle.touching,
        "hints": [[row, column, kind.value] for row, column, kind in puzzle.hints],
        "fleet": list(puzzle.fleet),
    }


def to_yaml(puzzle: Puzzle) -> str:
    return format_yaml(to_document(puzzle))
