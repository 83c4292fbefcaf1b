"""The rows of `history.csv`."""

import math
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from fleetcore.errors import BadInputError, blaming
from fleetcore.files import numbered_lines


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


def read_history(path: Path) -> list[HistoryRow]:
    """Without a last row that is still being written."""
    with blaming(path):
        return _rows(list(numbered_lines(path))) if path.exists() else []


def _rows(lines: list[tuple[int, str]]) -> list[HistoryRow]:
    if len(lines) < 2:
        return []
    columns = [name.strip() for name in lines.pop(0)[1].split(",")]
    if _parse_row(columns, lines[-1][1]) is None:
        lines.pop()
    rows = []
    for number, line in lines:
        if (row := _parse_row(columns, line)) is None:
            raise BadInputError(f"line {number} is not a generation's row. Mend it or delete it.")
        rows.append(row)
    return rows


def _parse_row(columns: list[str], line: str) -> HistoryRow | None:
    try:
        cells = zip(columns, line.split(","), strict=True)
        given = {name: float(cell) for name, cell in cells if cell.strip()}
        if not all(math.isfinite(value) for value in given.values()) or given["generation"] < 0:
            return None
        values: list[Any] = [
            int(given[each.name]) if each.type is int else given[each.name]
            for each in fields(HistoryRow)
            if each.name in given or each.default is not None
        ]
    except (KeyError, ValueError):
        return None
    return HistoryRow(*values)
