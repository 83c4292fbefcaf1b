"""Reading a campaign folder without its lock, while a run may be adding to it.

A generation's row is written after its files, so the history says which generations are whole.
"""

from dataclasses import dataclass, field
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

    path: Path
    campaign: Campaign
    history: list[HistoryRow]  # a sample, with the first and the last
    generations: list[int]  # those whose best player is saved
    champion: StoredChampion
    _bests: dict[int, BuiltIn] = field(default_factory=dict)

    def best(self, generation: int) -> BuiltIn:
        if generation not in self._bests:
            player = load_champion(generation_path(self.path, generation)).player
            if player.engine != self.champion.player.engine:
                raise BadInputError(f"{self.path} has a champion of another game than its own.")
            self._bests[generation] = player
        return self._bests[generation]

    @property
    def bests(self) -> dict[int, BuiltIn]:
        """The best players of a sample of the generations."""
        return {each: self.best(each) for each in evenly_spaced(self.generations, MOST_GENERATIONS)}

    @property
    def is_finished(self) -> bool:
        return self.champion.provenance.get("generations") == self.last.generation + 1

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


def check_campaign_folder(path: Path) -> None:
    if not exists(config := Folder(path).config):
        raise BadInputError(
            f"{path} is not a campaign folder: it has no {config.name}. "
            "Give the folder that `fleetcoach evolve` wrote."
        )


def take_snapshot(path: Path) -> Snapshot:
    check_campaign_folder(path)
    folder = Folder(path)
    campaign = load_campaign(folder.config, {})
    rows = read_history(folder.history)
    history = [rows[index] for index in evenly_spaced(range(len(rows)), MOST_ROWS)]
    if not history:
        raise BadInputError(f"{path} has no finished generation yet. Try again when it has one.")
    last = history[-1]
    whole = [each for each in saved_generations(path) if each <= last.generation]
    if not whole:
        raise BadInputError(f"{path} has lost its generations folder.")
    champion = load_champion(folder.champion)
    crowned = champion.provenance.get("generation")
    if isinstance(crowned, int) and crowned > last.generation:
        champion = load_champion(generation_path(path, last.champion_generation))
    return Snapshot(path, campaign, history, whole, champion)
