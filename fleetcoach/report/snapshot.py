"""Reading a campaign folder without its lock, while a run may be adding to it.

A generation's row is written after its files, so the history says which generations are whole.
"""

import math
from dataclasses import dataclass, fields
from pathlib import Path
from statistics import median
from typing import Any

from evaluator.players.champion import Champion, load_champion
from evaluator.players.roster import generation_path, saved_generations
from evaluator.players.strategy import Strategy
from evolver.analysis.league import evenly_spaced
from evolver.coach.settings import Campaign, load_campaign
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import HistoryRow
from fleetcore.errors import BadInputError, blaming
from fleetcore.files import numbered_lines
from fleetgames.shipped import exists

MOST_ROWS = 400
MOST_GENERATIONS = 40


@dataclass(frozen=True)
class Snapshot:
    """A campaign as far as its last whole generation."""

    campaign: Campaign
    history: list[HistoryRow]  # a sample, with the first and the last
    bests: dict[int, Strategy]  # a smaller sample, by generation
    champion: Champion

    @property
    def last(self) -> HistoryRow:
        return self.history[-1]

    @property
    def games_per_second(self) -> float:
        seconds = median(row.seconds for row in self.history)
        return self.last.games / (self.last.generation + 1) / max(seconds, 1e-3)


def take_snapshot(path: Path) -> Snapshot:
    folder = Folder(path)
    if not exists(folder.config):
        raise BadInputError(
            f"{path} is not a campaign folder: it has no {folder.config.name}. "
            "Give the folder that `fleetcoach evolve` wrote."
        )
    campaign = load_campaign(folder.config, {})
    with blaming(folder.history):
        history = _read_history(folder.history) if folder.history.exists() else []
    if not history:
        raise BadInputError(f"{path} has no finished generation yet. Try again when it has one.")
    last = history[-1]
    whole = [each for each in saved_generations(path) if each <= last.generation]
    if not whole:
        raise BadInputError(f"{path} has lost its generations folder, which a report needs.")
    champion = load_champion(folder.champion)
    crowned = champion.provenance.get("generation")
    if isinstance(crowned, int) and crowned > last.generation:
        champion = load_champion(generation_path(path, last.champion_generation))
    bests = {
        generation: load_champion(generation_path(path, generation)).strategy
        for generation in evenly_spaced(whole, MOST_GENERATIONS)
    }
    if any(best.feature_set.game != champion.rules.game for best in bests.values()):
        raise BadInputError(f"{folder.champion} is not of the same game as the generations.")
    return Snapshot(campaign, history, bests, champion)


def _read_history(path: Path) -> list[HistoryRow]:
    lines = list(numbered_lines(path))
    if len(lines) < 2:
        return []
    columns = [name.strip() for name in lines.pop(0)[1].split(",")]
    if _parse_row(columns, lines[-1][1]) is None:  # it is being written
        lines.pop()
    rows = []
    for index in evenly_spaced(range(len(lines)), MOST_ROWS):
        number, line = lines[index]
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
