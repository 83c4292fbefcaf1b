"""Reading each format: as published, as people save it, and damaged."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest

from fleetcore.errors import BadInputError
from fleetgames.battleship.puzzle.problem import CellKind, Hint, Puzzle
from fleetgames.battleship.puzzle.reading import parse_puzzles, read_puzzles
from tests.support import SAMPLES

YAML, JSON, PROLOG, DZN = (f"harbour.{suffix}" for suffix in ("yaml", "json", "pl", "dzn"))
TORONTO, CSPLIB, IST = "harbour-toronto.txt", "harbour-csplib.txt", "bimaru-ist.txt"
FILES = (YAML, JSON, PROLOG, DZN, TORONTO, CSPLIB, IST)

HINTS = (
    Hint(0, 0, CellKind.LEFT),
    Hint(0, 1, CellKind.MIDDLE),
    Hint(0, 2, CellKind.RIGHT),
    Hint(0, 5, CellKind.TOP),
    Hint(2, 2, CellKind.SINGLE),
    Hint(3, 0, CellKind.BOTTOM),
    Hint(4, 1, CellKind.WATER),
)
HARBOUR = Puzzle((4, 1, 2, 1, 1), (3, 1, 2, 0, 1, 2), (3, 2, 2, 1, 1), False, HINTS)


def sample(name):
    return (SAMPLES / "puzzles" / name).read_text()


def unnamed(text):
    return [replace(puzzle, name="") for puzzle in parse_puzzles(text)]


@pytest.mark.parametrize("name", [name for name in FILES if name != IST])
def test_each_format_gives_the_same_puzzle(name):
    assert unnamed(sample(name)) == [HARBOUR]


def test_the_ist_format_has_its_own_fleet():
    hints = "".join(f"HINT\t{r}\t{c}\t{x}\n" for (r, c, _), x in zip(HINTS, "LMRTCBW", strict=True))
    text = "ROW" + "\t2" * 10 + "\nCOLUMN" + "\t1\t3" * 5 + "\n7\n" + hints
    fleet = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
    assert parse_puzzles(text) == [Puzzle((2,) * 10, (1, 3) * 5, fleet, False, HINTS)]


@pytest.mark.parametrize(
    "text",
    [
        sample(TORONTO).translate(str.maketrans(".^v<>", "WTBLR")),
        "// a note\n" + sample(JSON).replace("  ", "\t"),
        sample(TORONTO).replace("41211", "4 1 2 1 1"),
        ";".join(reversed(sample(DZN).split(";")[:-1])),
        re.sub(r"%.*|\s", "", sample(DZN)),
        re.sub(r"([,|=])", r" /* ; */ \1\n", sample(DZN).replace("[|", "[ |")),
        re.sub(r"([][(),:@])", r" \1 % note\n", sample(PROLOG)),
        sample(CSPLIB).partition("Display")[0].partition("Solutions: 1")[2],
    ],
)
def test_dialects_spacing_and_order_make_no_difference(text):
    assert unnamed(text) == [HARBOUR]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_files_read_the_same_however_they_are_saved(tmp_path, name, encoding, recase):
    path = tmp_path / "no-suffix"
    path.write_bytes(("\n" + recase(sample(name))).replace("\n", " \r\n\r\n").encode(encoding))
    assert read_puzzles(path) == parse_puzzles(sample(name))


@pytest.mark.parametrize(
    "text",
    [
        sample(PROLOG) * 2,
        sample(CSPLIB) + "# halfway\n" + sample(CSPLIB).partition("\n")[2],
        f"[{sample(JSON)}, {sample(JSON)}]",
    ],
)
def test_a_file_may_hold_several_puzzles(text):
    assert unnamed(text) == [HARBOUR, HARBOUR]


def test_our_format_allows_touching_and_missing_totals():
    text = "rows: [2, null]\ncolumns: [~, 1, 1]\ncounts: [0, 1, 1]\n"
    assert parse_puzzles(text) == [Puzzle((2, None), (None, 1, 1), (2, 1), True)]


@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_off_anywhere_is_refused_or_has_lost_nothing(name):
    text = sample(name)
    accepted = {}
    for end in range(len(text)):
        with suppress(BadInputError):
            accepted[end] = parse_puzzles(text[:end])
    assert all(puzzles == parse_puzzles(text) for puzzles in accepted.values())
    assert len(accepted) < 10


@pytest.mark.parametrize("name", [PROLOG, CSPLIB])
def test_a_cut_in_a_later_puzzle_is_noticed(name):
    text = sample(name) + sample(name).partition("\n")[2]
    for end in range(len(sample(name)) + 1, len(text) - 1):
        with pytest.raises(BadInputError):
            parse_puzzles(text[:end])


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        (YAML, "[4, 1, water]", "[5, 1, water]", r"hints: the hint at \[5, 1\] is off.*0 to 4"),
        (YAML, "[4, 1, water]", "[4, -1, water]", "off the board"),
        (YAML, "water", "watr", r"hints\[6\].*Did you mean 'water'"),
        (YAML, "[4, 1, water]", "[4, 1]", r"not \[row, column, kind\]"),
        (YAML, "touching", "toching", "Did you mean 'touching'"),
        (YAML, "fleet: [3, 2, 2, 1, 1]", "counts: [2, 2, 1]", "Put a 0 in front"),
        (YAML, "touching: false", "counts: [0, 1]", "disagree"),
        (YAML, "[3, 2, 2, 1, 1]", "[3, 0]", "1 to 32 cells, not 0"),
        (YAML, "[3, 2, 2, 1, 1]", "[]", "fleet is empty"),
        (YAML, "[4, 1, 2, 1, 1]", "5", "rows: list a total for each line"),
        (YAML, "[4, 1, 2, 1, 1]", "[4, 1, 2, 1, -1]", "rows: -1 is not a total"),
        (YAML, "[4, 1, 2, 1, 1]", str([1] * 33), "1 to 32 rows, not 33"),
        (JSON, "[0, 2, 2, 1]", "[0, 1000000000000]", "limit of 1,024 ships"),
        (JSON, "[0, 2, 2, 1]", "[0, -2]", "cannot be -2 ships"),
        (PROLOG, "w@[5,2]", "w@[0,2]", r"line 6: the hint at \[0, 2\] is off.*1 to 5"),
        (PROLOG, "w@", "x@", "line 6: 'x' is not a kind of hint"),
        (PROLOG, "2:2", "2;2", "line 3: expected ':'"),
        (PROLOG, "]]).", "]", "line 6: .*cut off"),
        (DZN, "height = 5", "height = 6", "rowsum has a length of 5, but height is 6"),
        (DZN, "maxship = 3;", "", "maxship is missing"),
        (DZN, "maxship", "maxshp", "line 4: .*Did you mean 'maxship'"),
        (DZN, "width = 6;", "width = 6; width = 7;", "line 3: width is given twice"),
        (DZN, "3, 7, 4", "3, 8, 4", "hint, row 1 of 5: '8' is not"),
        (DZN, "3, 7, 4", "3, 7", "give 6 entries"),
        (DZN, "height = 5", "height = " + "9" * 5000, "line 2: expected a whole number"),
        (TORONTO, "0.0000\n", "", "4 of its 5 rows"),
        (TORONTO, "0.0000\n", "0.0000\n000000", "line 9"),
        (TORONTO, "00S000", "00S000S", "line 6: a row has 6 cells, not 7"),
        (TORONTO, "00S000", "00?000", r"line 6: '\?' is not"),
        (CSPLIB, "Hint: 4 1", "Hint: 4 6", "line 13: .*off the board"),
        (CSPLIB, "Hint: 4 1", "Hnit: 4 1", "line 13: .*not part of a board"),
        (CSPLIB, "Solutions:", "Row tallies:", "a second Row tallies"),
        (CSPLIB, "5 6", "5 7", "do not match"),
        (IST, "HINT\t", "HINT\t1", "line 4: .*off the board"),
        (IST, "ROW\t", "ROW\t0\t", "ROW has 11 totals"),
        (IST, "HINT", "HINT 0 0 W\nHINT", "Correct the number"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(name, old, new, complaint):
    assert old in sample(name)
    with pytest.raises(BadInputError, match=complaint):
        parse_puzzles(sample(name).replace(old, new, 1))


@pytest.mark.parametrize("text", ["", "% only a comment", "a shopping list", "[]"])
def test_a_file_without_a_puzzle_is_refused(text):
    with pytest.raises(BadInputError, match=r"no puzzle|not a puzzle"):
        parse_puzzles(text)
