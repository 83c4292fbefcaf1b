"""The rows of `history.csv`."""

import logging
import math
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Any

from evolver.coach.storage.tables import append_rows, cut_table, read_records
from fleetcore.errors import BadInputError, blaming

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True)
class HistoryRow:
    generation: int
    best_fitness: float
    mean_fitness: float
    # The generation's best against the reference (a score from 0 to 1), or its solo mean.
    strength: float
    strength_low: float
    strength_high: float
    champion_generation: int
    champion_strength: float
    draw_share: float
    diversity: float
    features: int
    games: int  # since the campaign began
    seconds: float
    # Elo against the campaign's own past, or in solo, its gain on generation 0. Format 1 had none.
    rating: float | None = None
    rating_low: float | None = None
    rating_high: float | None = None
    attack: float | None = None  # in a duel, the score of the best attack so far against the best


COLUMNS = [column.name for column in fields(HistoryRow)]


def read_history(path: Path) -> list[HistoryRow]:
    """Leaves out a last row that is still being written."""
    with blaming(path):
        records = list(enumerate(read_records(path), 2))
        if records and _parse_row(records[-1][1]) is None:
            records.pop()
        rows = []
        for number, record in records:
            if (row := _parse_row(record)) is None:
                raise BadInputError(
                    f"line {number} is not a generation's row. Mend it or delete it."
                )
            rows.append(row)
    return rows


def append_row(path: Path, row: HistoryRow) -> None:
    append_rows(path, [("" if value is None else f"{value:.10g}" for value in astuple(row))])


def cut_history(path: Path, generations: int) -> None:
    if cut_table(path, COLUMNS, generations, _parse_row) < generations:
        log.warning("%s has lost some of its rows.", path)


def _parse_row(record: dict[str, Any]) -> HistoryRow | None:
    try:
        given = {name: float(record[name]) for name in COLUMNS if record.get(name, "") != ""}
        if not all(map(math.isfinite, given.values())) or given["generation"] < 0:
            return None
        whole = {
            each.name: int(given[each.name]) for each in fields(HistoryRow) if each.type is int
        }
        return HistoryRow(**given | whole)  # type: ignore[arg-type]
    except (KeyError, TypeError, ValueError):
        return None
