"""A position: the shots so far and their answers, as a person writes them down."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from fleetcore.errors import BadInputError, blaming, listed, quote, suggest
from fleetcore.schema import lower
from fleetgames.boards.grid import cells_of, placements
from fleetgames.cell_names import CELL, cell_name, parse_cell
from fleetgames.reports import REPORTS, Report

LONGEST_ENTRY = 200
ANSWERS = {word: Report(number) for number, word in enumerate(REPORTS)}
ANSWERS |= {"m": Report.MISS, "h": Report.HIT, "s": Report.SUNK}
ANSWERS |= {"missed": Report.MISS, "water": Report.MISS, "sank": Report.SUNK}
FLAGS = re.IGNORECASE | re.ASCII
ENTRY = re.compile(rf"({CELL})[\s,:;=-]*(?:([a-z]+)[\s,:;.!]*(.*))?", FLAGS)
SPAN = re.compile(rf"(.*?)\s*\bat\s+({CELL})\s*(?:-|to)\s*({CELL})", FLAGS)
EXAMPLES = "as in `E5 miss`, `C7 hit` or `C8 sunk 2`"


@dataclass(frozen=True)
class Entry:
    cell: int
    report: Report
    ships: frozenset[int]  # those that it may have hit
    placement: int | None  # of a sunk ship, where that was told
    text: str  # in its tidy form
    line: int

    @property
    def is_named(self) -> bool:
        return len(self.ships) == 1

    def __str__(self) -> str:
        return f"`{self.text}` (line {self.line})"


def read_position(lines: Iterable[str], rules: Any) -> list[Entry]:
    entries: dict[int, Entry] = {}
    for number, line in enumerate(lines, 1):
        with blaming(f"line {number}"):
            entry = read_entry(line, rules, number)
        if entry and entries.setdefault(entry.cell, entry) is not entry:
            raise ConflictError("one cell is shot twice", [entries[entry.cell], entry])
    return list(entries.values())


def read_entry(line: str, rules: Any, number: int) -> Entry | None:
    """None for a blank line or a comment."""
    typed = " ".join(unicodedata.normalize("NFKC", line.partition("#")[0]).split())
    if not typed:
        return None
    if len(typed) > LONGEST_ENTRY or not (parts := ENTRY.fullmatch(typed)):
        raise BadInputError(f"{quote(typed)} is not a cell and its answer, {EXAMPLES}.")
    cell, answer, ship = parse_cell(parts[1], rules), lower(parts[2]), parts[3]
    name = cell_name(divmod(cell, rules.columns))
    if answer is None:
        raise BadInputError(f"{name} needs its answer, {EXAMPLES}.")
    if answer not in ANSWERS:
        raise BadInputError(f"{quote(parts[2])} is not an answer. {suggest(answer, REPORTS)}")
    report, span = ANSWERS[answer], SPAN.fullmatch(ship)
    if report == Report.MISS and ship:
        raise BadInputError(
            f"a miss has nothing after it, not {quote(ship)}. Give one shot a line."
        )
    if report == Report.SUNK and rules.feedback == "silent":
        raise BadInputError("under these rules a sinking is not told. Write `hit`.")
    placement, where = None, ""
    if span and report == Report.SUNK:
        placement, ship, where = _read_span(span, cell, rules)
    ships, called = _read_ship(ship, rules)
    text = f"{name} {REPORTS[report]} {called}".rstrip() + where
    return Entry(cell, report, ships, placement, text, number)


def is_answer(word: str) -> bool:
    return lower(word) in ANSWERS


class ConflictError(BadInputError):
    """No fleet fits these entries, though one would with any of them left out."""

    def __init__(self, why: str, entries: Iterable[Entry] = ()) -> None:
        self.entries = list(entries)
        named = listed(list(map(str, self.entries)))
        super().__init__(f"{why}: {named}." if named else why)


def _read_ship(typed: str, rules: Any) -> tuple[frozenset[int], str]:
    """By its name or else its length. With neither, it may be any ship."""
    names, wanted = (
        [lower(unicodedata.normalize("NFKC", name)) for name in rules.names],
        lower(typed),
    )
    if not wanted:
        return frozenset(range(len(names))), ""
    if wanted.isdecimal() and int(wanted) in rules.lengths:
        same = (ship for ship, length in enumerate(rules.lengths) if length == int(wanted))
        return frozenset(same), str(int(wanted))
    if wanted in names:
        return frozenset({names.index(wanted)}), rules.names[names.index(wanted)]
    # `cruiser` is either of cruiser1 and cruiser2.
    if alike := {ship for ship, name in enumerate(names) if name.rstrip("0123456789") == wanted}:
        return frozenset(alike), wanted
    fleet = ", ".join(f"{name} {length}" for name, length in rules.fleet)
    raise BadInputError(f"no ship has the name or length {quote(typed)}. The fleet is: {fleet}.")


def _read_span(span: re.Match[str], cell: int, rules: Any) -> tuple[int, str, str]:
    """The placement between two ends, the ship's name or else its length, and the tidy words."""
    first, last = sorted(parse_cell(end, rules) for end in span.groups()[1:])
    where = " at {}-{}".format(*(cell_name(divmod(end, rules.columns)) for end in (first, last)))
    for length in set(rules.lengths):
        for placement in placements(rules.rows, rules.columns, length):
            cells = cells_of(placement, length, rules.columns)
            if (cells[0], cells[-1]) == (first, last) and cell in cells:
                ships, called = _read_ship(span[1] or str(length), rules)
                if any(rules.lengths[ship] != length for ship in ships):
                    raise BadInputError(f"the ship{where} is {length} long, which {called} is not.")
                return placement, called, where
    raise BadInputError(f"no ship of this fleet lies{where}, over the cell that was shot.")
