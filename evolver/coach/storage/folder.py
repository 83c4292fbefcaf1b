"""The campaign folder, written so that a crash at any moment loses at most one generation.

The checkpoint is written last and is the truth. Resuming brings the other files into line.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, fields
from itertools import count, islice
from pathlib import Path

from filelock import FileLock, Timeout

from evaluator.players.champion import Champion
from evaluator.players.roster import CHAMPION_FILE, generation_path
from evolver.coach.storage.checkpoint import Checkpoint, DamagedCheckpointError, decode, encode
from evolver.coach.storage.history import HistoryRow
from fleetcore.errors import BadInputError, blaming, option
from fleetcore.files import write_atomically
from fleetcore.yaml_text import format_yaml

POPULATIONS = Path("populations")
MAX_CHECKPOINT_BYTES = 2**29

log = logging.getLogger("fleetcoach")


class Folder:
    """The files of one campaign."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.config = path / "config.yaml"
        self.champion = path / CHAMPION_FILE
        self.history = path / "history.csv"
        self.checkpoint = path / "checkpoint.json"
        self.previous = path / "checkpoint.previous.json"

    @classmethod
    def new_for(cls, name: str) -> "Folder":
        """Claims `populations/NAME`, or else the first free one of NAME-2, NAME-3, ..."""
        stem = "".join(letter if letter.isalnum() else "-" for letter in name).strip("-")
        for number in count(1):
            path = POPULATIONS / (f"{stem or 'campaign'}-{number}".removesuffix("-1"))
            with _creating(path):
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
        self._refuse_if_holding_more_than(".lock", ".checkpoint.json.draft")

    @contextmanager
    def claimed(self, own_file: str | None = None) -> Iterator[None]:
        """For a command that writes into a new or empty folder, or one that has its own file."""
        if not (own_file and (self.path / own_file).is_file()):
            self._refuse_if_holding_more_than(".lock")
        with self.locked():
            yield

    def _refuse_if_holding_more_than(self, *leftovers: str) -> None:
        if self.path.is_dir() and any(each.name not in leftovers for each in self.path.iterdir()):
            raise BadInputError(
                f"{self.path} is not empty. Choose a new folder for {option('out')}."
            )

    @contextmanager
    def locked(self) -> Iterator[None]:
        lock = FileLock(self.path / ".lock")
        with _creating(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(timeout=0)
            except Timeout:
                raise BadInputError(f"another fleetcoach is running in {self.path}.") from None
        try:
            yield
        finally:
            lock.release()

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

    def align_with(self, checkpoint: Checkpoint, champion: Champion | None) -> None:
        """Rewrites the settings, and drops whatever was written after the checkpoint."""
        write_atomically(self.config, format_yaml(checkpoint.campaign.document()))
        generation_path(self.path, 0).parent.mkdir(exist_ok=True)
        for generation in (checkpoint.generation, checkpoint.generation + 1):
            generation_path(self.path, generation).unlink(missing_ok=True)
        if champion:
            champion.save(self.champion)
        rows = []
        if self.history.exists():
            with self.history.open(encoding="utf-8", errors="replace") as file:
                rows = list(islice(filter(str.strip, file), 1, checkpoint.generation + 1))
        if len(rows) < checkpoint.generation:
            log.warning("%s has lost some of its rows.", self.history)
        header = ",".join(column.name for column in fields(HistoryRow))
        padded = [row.strip() + "," * (header.count(",") - row.count(",")) for row in rows]
        write_atomically(self.history, "".join(f"{row}\n" for row in [header, *padded]))

    def add_generation(self, best: Champion, row: HistoryRow, champion: Champion | None) -> None:
        best.save(generation_path(self.path, row.generation))
        if champion and row.champion_generation == row.generation:
            champion.save(self.champion)
        with self.history.open("a", encoding="utf-8", newline="") as file:
            file.write(",".join(f"{value:.10g}" for value in astuple(row)) + "\n")
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def _creating(path: Path) -> Iterator[None]:
    try:
        yield
    except (PermissionError, NotADirectoryError, FileExistsError) as error:
        raise BadInputError(
            f"cannot use {path} as a campaign folder: {error.strerror}. "
            f"Choose another {option('out')}."
        ) from None
