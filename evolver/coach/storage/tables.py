"""The campaign folder's CSV files, which grow by a generation at a time."""

import csv
import os
from collections.abc import Callable, Iterable, Sequence
from io import StringIO
from pathlib import Path
from typing import Any

from fleetcore.errors import BadInputError
from fleetcore.files import numbered_lines
from fleetcore.outputs import keep_copy, write_atomically
from fleetcore.results import Record


def read_records(path: Path) -> list[Record]:
    lines = (line for _, line in numbered_lines(path)) if path.exists() else ()
    try:
        return list(csv.DictReader(lines, skipinitialspace=True))
    except csv.Error as error:
        raise BadInputError(f"this is not a table: {error}.") from None


def append_rows(path: Path, rows: Iterable[Iterable[Any]]) -> None:
    with path.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
        file.flush()
        os.fsync(file.fileno())


def cut_table(
    path: Path, columns: Sequence[str], generations: int, is_row: Callable[[Record], Any]
) -> int:
    """Keeps the rows of the first generations, and returns their number.

    A file with a user's additions is copied first. A crash can leave only its last row broken.
    """
    try:
        records = read_records(path)
    except BadInputError:
        records = [{"unreadable": ""}]
    if any(record.keys() - columns for record in records) or not all(map(is_row, records[:-1])):
        keep_copy(path)
    rows = [each for each in records if is_row(each) and float(each["generation"]) < generations]
    writer = csv.DictWriter(text := StringIO(), columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    write_atomically(path, text.getvalue())
    return len(rows)
