"""A tournament's folder. Each pairing is kept as it ends, so nothing finished is played again."""

import gzip
import json
import logging
import secrets
import shutil
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from evaluator.interface.series import MAX_SEED
from evolver.arena.gamelog import LogWriter, log_lines
from evolver.league.pairings import Details, Pairing
from fleetcore.errors import BadInputError, blaming, option, quote
from fleetcore.files import read_text
from fleetcore.folders import claimed
from fleetcore.json_text import parse_json
from fleetcore.messages import Message
from fleetcore.outputs import (
    checksum,
    existing_text,
    replacing,
    write_atomically,
    write_keeping_edits,
)
from fleetcore.schema import Number, Settings, Whole

SETTINGS_FILE, GAMES_FILE = "tournament.json", "games.jsonl"
CHECKSUMS_FILE = "pairings/checksums.txt"  # of the tables and the page, to notice edits to them
LARGEST_RECORD = 2**28
UNIFORM = "uniform"
FORMAT = 1
SEED_BITS = 53  # which any language's JSON holds exactly

log = logging.getLogger("fleetcoach")


class TournamentSettings(Settings):
    """What must stay the same for old and new games to count together."""

    format: Annotated[Whole, Field(ge=1, le=FORMAT)] = FORMAT
    rules: dict[str, Any]
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)]
    games: Annotated[Whole, Field(ge=1)]
    move_time: Annotated[Number, Field(gt=0)]
    game_time: Annotated[Number, Field(gt=0)]
    # Each division's generator, or None for uniform boards. A later run may add more.
    divisions: dict[str, dict[str, Any] | None] | None = None


class Archive:
    def __init__(self, path: Path) -> None:
        self.path, self._settings = path, path / SETTINGS_FILE

    def terms(self) -> TournamentSettings | None:
        """Returns the settings of the tournament that has been begun here, if there is one."""
        if not self._settings.is_file():
            return None
        with blaming(self._settings):
            return TournamentSettings.checked(parse_json(read_text(self._settings)))

    def opened(self) -> AbstractContextManager[None]:
        return claimed(self.path, SETTINGS_FILE)

    def agree(self, terms: TournamentSettings) -> None:
        """Records the terms, or refuses them if they are not the recorded ones."""
        for key, was in self.terms() or ():
            if key != "divisions" and was != (now := getattr(terms, key)):
                what = "other rules" if key == "rules" else f"{key} {quote(was)}, not {quote(now)}"
                raise BadInputError(
                    f"the tournament in {self.path} has {what}. Leave out "
                    f"{option(key.replace('_', '-'))}, or choose another {option('out')}."
                )
        write_atomically(self._settings, json.dumps(terms.document(), indent=1) + "\n")

    def divisions(self) -> dict[str, Any]:
        """Returns the generator of each division so far, with None for uniform boards."""
        if (terms := self.terms()) and terms.divisions is not None:
            return terms.divisions
        # Older tournaments record only the names, which serve to find a shipped generator.
        keys = (path.name.partition(".")[0] for path in self.path.glob("pairings/*.jsonl.gz"))
        names = {self._division_of(key) for key in keys} - {""}
        ordered = sorted(names, key=lambda name: (name != UNIFORM, name))
        return {name: None if name == UNIFORM else name for name in ordered}

    def pairing(self, key: str) -> Pairing | None:
        record, games = self._paths(key)
        if not (record.is_file() and games.is_file()):
            return None
        try:
            kept = Pairing.checked(parse_json(read_text(record, LARGEST_RECORD)))
        except BadInputError:
            log.warning("%s is damaged, so that pairing is played again.", record)
            return None
        return kept.with_details(Details().add(self.games(key))) if kept.errors is None else kept

    def forget(self, key: str) -> None:
        """Makes a pairing due again. Its games stay until new ones take their place."""
        self._paths(key)[0].unlink(missing_ok=True)

    @contextmanager
    def recording(self, key: str) -> Iterator[LogWriter]:
        """Takes the games of a pairing. They count only once `keep` has followed."""
        with replacing(self._paths(key)[1]) as raw:
            with gzip.GzipFile("", "wb", 1, raw, mtime=0) as file:
                yield lambda games: file.writelines(log_lines(games))
            self.forget(key)

    def keep(self, key: str, pairing: Pairing) -> None:
        write_atomically(self._paths(key)[0], json.dumps(pairing.document()) + "\n")

    def games(self, key: str) -> Iterator[Message]:
        with self._reading(key) as file:
            yield from map(json.loads, file)

    def gather_games(self, keys: Iterable[str], into: Path) -> None:
        with replacing(into) as whole:
            for key in keys:
                with self._reading(key) as part:
                    shutil.copyfileobj(part, whole)

    def publish(self, files: Mapping[str, str]) -> None:
        """Writes each named text, and keeps a copy of any file that was edited since last time."""
        record = self.path / CHECKSUMS_FILE
        unedited = existing_text(record).split()
        # Both old and new are recorded first, so that a kill makes no file look edited.
        write_atomically(record, "\n".join({*unedited, *map(checksum, files.values())}))
        for name, text in files.items():
            write_keeping_edits(self.path / name, text, *unedited)

    def _division_of(self, key: str) -> str:
        with suppress(BadInputError):
            return next(self.games(key), {}).get("division", "")
        return ""

    @contextmanager
    def _reading(self, key: str) -> Iterator[gzip.GzipFile]:
        path = self._paths(key)[1]
        try:
            with gzip.open(path) as file:
                yield file
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise BadInputError(
                f"{path} is damaged. Delete it, and that pairing is played again."
            ) from None

    def _paths(self, key: str) -> tuple[Path, Path]:
        stem = self.path / "pairings" / key
        return stem.with_suffix(".json"), stem.with_suffix(".jsonl.gz")


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)
