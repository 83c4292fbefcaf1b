"""Reading a campaign folder without its lock, while a run may be adding to it.

A generation's row is written after its files, so the history says which generations are whole.
"""

from dataclasses import dataclass
from pathlib import Path
from statistics import median

from evaluator.players.champion import StoredChampion, load_champion
from evaluator.players.genome import BuiltIn
from evaluator.players.roster import generation_path, saved_generations
from evolver.arena.cross_table import evenly_spaced
from evolver.coach.settings import Campaign, load_campaign
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import HistoryRow, read_history
from fleetcore.errors import BadInputError
from fleetcore.shipped import exists

MOST_ROWS = 400
MOST_GENERATIONS = 40


@dataclass(frozen=True)
class Snapshot:
    """A campaign as far as its last whole generation."""

    campaign: Campaign
    history: list[HistoryRow]  # a sample, with the first and the last
    bests: dict[int, BuiltIn]  # a smaller sample, by generation
    champion: StoredChampion

    @property
    def last(self) -> HistoryRow:
        return self.history[-1]

    @property
    def crowned(self) -> int:
        """The champion's generation."""
        generation = self.champion.provenance.get("generation")
        return generation if isinstance(generation, int) else self.last.champion_generation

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
    rows = read_history(folder.history)
    history = [rows[index] for index in evenly_spaced(range(len(rows)), MOST_ROWS)]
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
        generation: load_champion(generation_path(path, generation)).player
        for generation in evenly_spaced(whole, MOST_GENERATIONS)
    }
    if any(best.engine != champion.player.engine for best in bests.values()):
        raise BadInputError(f"{folder.champion} is not of the same game as the generations.")
    return Snapshot(campaign, history, bests, champion)
