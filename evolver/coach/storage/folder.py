"""The campaign folder, written so that a crash at any moment loses at most one generation.

The checkpoint is written last and is the truth. Resuming brings the other files into line.
"""

import logging
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from evaluator.players.champion import StoredChampion, load_champion
from evaluator.players.members import Cohort, cohort_path
from evaluator.players.roster import CHAMPION_FILE, generation_path
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint, DamagedCheckpointError, decode, encode
from evolver.coach.storage.history import HistoryRow, append_row, cut_history
from evolver.coach.storage.population import append_members, cut_members
from fleetcore.errors import BadInputError, blaming, option
from fleetcore.folders import creating, refuse_unless_empty
from fleetcore.outputs import checksum, existing_text, write_atomically, write_keeping_edits
from fleetcore.yaml_text import format_yaml, read_yaml

POPULATIONS = Path("populations")
MAX_CHECKPOINT_BYTES = 2**29

log = logging.getLogger("fleetcoach")


class Outcome(NamedTuple):
    """What is kept of one generation."""

    best: StoredChampion
    cohort: Cohort
    row: HistoryRow


class Folder:
    """The files of one campaign."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.config = path / "config.yaml"
        self.champion = path / CHAMPION_FILE
        self.history = path / "history.csv"
        self.population = path / "population.csv"
        self.checkpoint = path / "checkpoint.json"
        self.previous = path / "checkpoint.previous.json"

    @classmethod
    def new_for(cls, name: str) -> "Folder":
        """Claims `populations/NAME`, or else the first free one of NAME-2, NAME-3, ..."""
        stem = "".join(letter if letter.isalnum() else "-" for letter in name).strip("-")
        for number in count(1):
            path = POPULATIONS / (f"{stem or 'campaign'}-{number}".removesuffix("-1"))
            with creating(path):
                POPULATIONS.mkdir(exist_ok=True)
                try:
                    path.mkdir()
                except FileExistsError:
                    continue
            break
        return cls(path)

    @property
    def holds_campaign(self) -> bool:
        return self.checkpoint.exists() or self.previous.exists()

    def refuse_if_used(self) -> None:
        if self.holds_campaign:
            raise BadInputError(
                f"{self.path} already holds a campaign. Add {option('resume', 'True')} to go on "
                f"with it, or choose another {option('out')}."
            )
        refuse_unless_empty(self.path)

    def load(self) -> Checkpoint:
        for path in (self.checkpoint, self.previous):
            if path.is_file() and path.stat().st_size <= MAX_CHECKPOINT_BYTES:
                try:
                    with blaming(path):
                        checkpoint = decode(path.read_text("utf-8-sig", errors="replace"))
                except DamagedCheckpointError:
                    log.warning("%s is damaged.", path)
                    continue
                if path == self.previous:
                    log.warning("Going back to the checkpoint before, %s.", path.name)
                    path.replace(self.checkpoint)
                return checkpoint
        raise BadInputError(
            f"{self.path} has no sound checkpoint. Its champions still load, and "
            f"`fleetcoach evolve {self.config}` replays it in a new folder."
        )

    def save(self, checkpoint: Checkpoint) -> None:
        write_atomically(self.checkpoint, encode(checkpoint), keep_old_as=self.previous)

    def align_with(self, checkpoint: Checkpoint, champion: StoredChampion | None) -> None:
        """Brings the other files into line with the checkpoint, keeping any edits as copies."""
        self._write_config(checkpoint.campaign)
        if champion:
            self.save_champion(champion, *self._unedited_champion(checkpoint))
        for generation in (checkpoint.generation, checkpoint.generation + 1):
            generation_path(self.path, generation).unlink(missing_ok=True)
            cohort_path(self.path, generation).unlink(missing_ok=True)
        cut_history(self.history, checkpoint.generation)
        cut_members(self.population, checkpoint.generation)

    def add_generation(self, outcome: Outcome, champion: StoredChampion | None) -> None:
        best, cohort, row = outcome
        best.save(generation_path(self.path, row.generation))
        cohort.save(cohort_path(self.path, row.generation))
        append_members(self.population, cohort)
        if champion and row.champion_generation == row.generation:
            self.save_champion(champion)
        append_row(self.history, row)

    def save_champion(self, champion: StoredChampion, *replaceable: str) -> None:
        write_keeping_edits(self.champion, champion.text(), *replaceable)

    def _write_config(self, campaign: Campaign) -> None:
        """Changed values have been taken into the campaign, so only comments could be lost."""
        with suppress(BadInputError):
            held = read_yaml(self.config)
            if held != campaign.document():
                text = format_yaml(campaign.document())
                write_keeping_edits(self.config, text, checksum(format_yaml(held)))
            return
        write_keeping_edits(self.config, format_yaml(campaign.document()))

    def _unedited_champion(self, checkpoint: Checkpoint) -> list[str]:
        """The checksums that `champion.yaml` can have if only the campaign has written it."""
        texts = [existing_text(generation_path(self.path, checkpoint.generation))]
        with suppress(BadInputError):
            held = load_champion(self.champion)
            finalists = (
                checkpoint.champion,
                checkpoint.latest,
                *(member.player for member in checkpoint.hall),
            )
            rules = checkpoint.campaign.game_rules()
            keys = {*checkpoint.provenance, "generations", "games"}
            origin = {key: value for key, value in held.provenance.items() if key in keys}
            own = (StoredChampion(rules, held.mode, each, origin) for each in finalists if each)
            texts += [each.text() for each in own]
        return list(map(checksum, texts))
