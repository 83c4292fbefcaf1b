"""A tournament's folder. Each pairing is kept as it ends, so nothing finished is played again."""

import gzip
import hashlib
import json
import logging
import secrets
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from evolver.arena.streams import MAX_SEED
from evolver.coach.storage.folder import Folder
from evolver.league.pairings import Pairing
from fleetcore.errors import BadInputError, blaming, option, quote
from fleetcore.files import read_text, write_atomically
from fleetcore.json_text import parse_json
from fleetcore.schema import Number, Settings, Whole

SETTINGS_FILE, GAMES_FILE = "tournament.json", "games.jsonl"
FORMAT = 1
SEED_BITS = 53  # which any language's JSON holds exactly

log = logging.getLogger("fleetcoach")


class Terms(Settings):
    """What must stay the same for old and new games to count together."""

    format: Annotated[Whole, Field(ge=1, le=FORMAT)] = FORMAT
    rules: dict[str, Any]
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)]
    games: Annotated[Whole, Field(ge=1)]
    move_time: Annotated[Number, Field(gt=0)]
    game_time: Annotated[Number, Field(gt=0)]


class Archive:
    def __init__(self, path: Path) -> None:
        self.path, self._settings = path, path / SETTINGS_FILE

    def terms(self) -> Terms | None:
        """Those of the tournament that has been begun here."""
        if not self._settings.is_file():
            return None
        with blaming(self._settings):
            return Terms.checked(parse_json(read_text(self._settings)))

    def opened(self) -> AbstractContextManager[None]:
        return Folder(self.path).claimed(SETTINGS_FILE)

    def agree(self, terms: Terms) -> None:
        """Records the terms, or refuses them if they are not the recorded ones."""
        if not (stored := self.terms()):
            write_atomically(self._settings, json.dumps(terms.document(), indent=1) + "\n")
            return
        for key, was in stored:
            if was != (now := getattr(terms, key)):
                what = "other rules" if key == "rules" else f"{key} {quote(was)}, not {quote(now)}"
                raise BadInputError(
                    f"the tournament in {self.path} has {what}. Leave out "
                    f"{option(key.replace('_', '-'))}, or choose another {option('out')}."
                )

    def pairing(self, key: str) -> Pairing | None:
        record, games = self._paths(key)
        if not (record.is_file() and games.is_file()):
            return None
        try:
            return Pairing.checked(parse_json(read_text(record)))
        except BadInputError:
            log.warning("%s is damaged, so that pairing is played again.", record)
            return None

    @contextmanager
    def recording(self, key: str) -> Iterator[Callable[[Iterable[str]], None]]:
        """Takes the games of a pairing. They count only once `keep` has followed."""
        record, games = self._paths(key)
        record.parent.mkdir(exist_ok=True)
        record.unlink(missing_ok=True)
        with gzip.open(games, "wt", compresslevel=1, encoding="utf-8") as file:
            yield lambda lines: file.writelines(f"{line}\n" for line in lines)

    def keep(self, key: str, pairing: Pairing) -> None:
        write_atomically(self._paths(key)[0], json.dumps(pairing.document()) + "\n")

    def lines(self, key: str) -> Iterator[str]:
        with self._reading(key) as file:
            yield from map(bytes.decode, file)

    def gather_games(self, keys: Iterable[str], into: Path) -> None:
        draft = into.with_name(f".{into.name}.draft")
        with draft.open("wb") as whole:
            for key in keys:
                with self._reading(key) as part:
                    shutil.copyfileobj(part, whole)
        draft.replace(into)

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
        stem = self.path / "pairings" / hashlib.sha256(key.encode()).hexdigest()[:20]
        return stem.with_suffix(".json"), stem.with_suffix(".jsonl.gz")


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)
