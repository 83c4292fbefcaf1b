"""A position: the shots so far and their answers, as a person writes them down."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from fleetcore.errors import BadInputError, blaming, listed, quote, suggest
from fleetcore.schema import lower
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.cells import CELL, LETTERS, cell_name, parse_cell
from fleetgames.battleship.classic.advice.ship_names import DISPUTED, read_ship
from fleetgames.battleship.reports import REPORTS, Report

LONGEST_ENTRY = 200
ANSWERS = {word: Report(number) for number, word in enumerate(REPORTS)}
ANSWERS |= {"m": Report.MISS, "h": Report.HIT, "s": Report.SUNK}
ANSWERS |= {"missed": Report.MISS, "water": Report.MISS, "sank": Report.SUNK}
ANSWERS |= {"мимо": Report.MISS, "ранил": Report.HIT, "попал": Report.HIT, "убил": Report.SUNK}
DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
NUMBERING = r"(?:[0-9]{1,4}[.):]?|[-*\u2022])\s*"
HIT_BEFORE_SUNK = r"(?:hit[\s,&+!]*(?:and\s+)?(?=s[ua]nk\b))?"
ENTRY = re.compile(
    rf"(?:{NUMBERING})??({CELL})[\s,:;=>-]*(?:{HIT_BEFORE_SUNK}({LETTERS}+)[\s,:;.!-]*(.*))?",
    re.IGNORECASE,
)
SPAN = re.compile(rf"(.*?)\s*\bat\s+({CELL})\s*(?:-|to)\s*({CELL})", re.IGNORECASE)
# A saved position begins so. If the line ends there, an older release saved it, and its ships'
# names mean what they do in the rules.
SAVED_HEADING = "# A fleetcoach position."
EXAMPLES = "as in `E5 miss`, `C7 hit` or `C8 sunk 2`"


@dataclass(frozen=True)
class ShotEntry:
    cell: int
    report: Report
    ships: frozenset[int]  # those that it may have hit
    placement: int | None  # of a sunk ship, where that was told
    text: str  # in its tidy form
    line: int

    @property
    def is_named(self) -> bool:
        return len(self.ships) == 1

    @property
    def is_cyrillic(self) -> bool:
        return not self.text[0].isascii()

    def __str__(self) -> str:
        return f"`{self.text}` (line {self.line})"


def read_position(lines: Iterable[str], rules: Any, fleet_is_known: bool = True) -> list[ShotEntry]:
    entries: dict[int, ShotEntry] = {}
    for number, line in enumerate(lines, 1):
        fleet_is_known |= lower(line) == SAVED_HEADING.lower()
        with blaming(f"line {number}"):
            entry = read_entry(line, rules, number, fleet_is_known)
        if entry and entries.setdefault(entry.cell, entry) is not entry:
            raise ConflictError("one cell is shot twice", [entries[entry.cell], entry])
    check_one_alphabet(list(entries.values()))
    return list(entries.values())


def check_one_alphabet(entries: list[ShotEntry]) -> None:
    """Several Latin and Cyrillic letters look alike but name different columns."""
    if len(by_alphabet := {each.is_cyrillic: each for each in entries}) > 1:
        raise ConflictError("columns are named in two alphabets", by_alphabet.values())


def read_entry(line: str, rules: Any, number: int, fleet_is_known: bool = True) -> ShotEntry | None:
    """Returns none for a blank line or a comment."""
    typed = " ".join(unicodedata.normalize("NFKC", line.partition("#")[0]).split())
    typed = typed.translate(DASHES)
    if not typed:
        return None
    if len(typed) > LONGEST_ENTRY or not (parts := ENTRY.fullmatch(typed)):
        raise BadInputError(f"{quote(typed)} is not a cell and its answer, {EXAMPLES}.")
    cell, answer, ship = parse_cell(parts[1], rules), lower(parts[2]), parts[3]
    name = cell_name(divmod(cell, rules.columns), not parts[1].isascii())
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
        placement, length, where = _read_span(span, cell, rules)
        ship = f"{span[1]} {length}" if lower(span[1]).endswith(tuple(DISPUTED)) else span[1]
        ship = ship or str(length)
    ships, called = read_ship(ship, rules, fleet_is_known)
    if placement is not None and any(rules.lengths[each] != length for each in ships):
        raise BadInputError(f"the ship{where} is {length} long, which {called} is not.")
    text = f"{name} {REPORTS[report]} {called}".rstrip() + where
    return ShotEntry(cell, report, ships, placement, text, number)


def is_answer(word: str) -> bool:
    return lower(word) in ANSWERS


class ConflictError(BadInputError):
    """No fleet fits these entries, though one would with any of them left out."""

    def __init__(self, why: str, entries: Iterable[ShotEntry] = ()) -> None:
        self.entries = list(entries)
        named = listed(list(map(str, self.entries)))
        super().__init__(f"{why}: {named}." if named else why)


def _read_span(span: re.Match[str], cell: int, rules: Any) -> tuple[int, int, str]:
    """Returns the placement between two ends, its length, and the tidy words."""
    first, last = sorted(parse_cell(end, rules) for end in span.groups()[1:])
    cyrillic = not span[2].isascii()
    where = " at {}-{}".format(
        *(cell_name(divmod(end, rules.columns), cyrillic) for end in (first, last))
    )
    for length in set(rules.lengths):
        for placement in placements(rules.rows, rules.columns, length):
            cells = cells_of(placement, length, rules.columns)
            if (cells[0], cells[-1]) == (first, last) and cell in cells:
                return placement, length, where
    raise BadInputError(f"no ship of this fleet lies{where}, over the cell that was shot.")
