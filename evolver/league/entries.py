"""Who takes part in a league: named players, a campaign's generations, and a folder of bots."""

import hashlib
import logging
import os
import shlex
import sys
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from evaluator.players.contestant import Contestant, Entrant, Host, PlayerSource
from evaluator.players.kinds.program import PREFIX, Program
from evaluator.players.roster import find_entrant, is_stored, load_named_champion, saved_generations
from evaluator.players.seat import Seat
from evolver.analysis.round_robin import evenly_spaced
from fleetcore.errors import BadInputError, IllegalActionError, quote
from fleetcore.schema import check_name
from fleetgames.messages import Message
from fleetgames.rules import Mode, Rules
from fleetgames.shipped import exists

MAX_PLAYERS = 64
CHAMPION_ENDINGS = (".yaml", ".yml")

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True)
class Entry:
    entrant: Entrant  # under the name that is shown
    files: tuple[Path, ...] = ()  # which hold it, if it is code
    generation: int | None = None  # where a campaign's generations are playing
    champion: bool = False
    source: str = ""  # the player as it was named

    def fingerprint(self, player: Contestant) -> str:
        """Tells a player that has been changed from the one whose games were kept."""
        digest = hashlib.sha256(self.source.encode(errors="replace"))
        for path in self.files:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        for table in getattr(player, "tables", ()):
            digest.update(
                repr((table.by_kind(), [f.expression for f in table.feature_set.features])).encode()
            )
        return digest.hexdigest()[:16]


@dataclass(frozen=True, eq=False)
class Unplayable(Contestant, Seat):
    """An entry that cannot even be started. It forfeits, so that the rest can go on."""

    name: str
    reason: str

    def __str__(self) -> str:
        return self.name

    def new_seat(self, host: Host) -> Seat:
        return self

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None:
        pass

    def observe(self, event: Message) -> None:
        pass

    def act(self, request: Message) -> Message:
        raise IllegalActionError(self.reason)


def entries_of(
    players: Sequence[PlayerSource] | Mapping[str, PlayerSource],
    bots: Path | None,
    generations: int,
) -> dict[str, Entry]:
    """One campaign folder stands for its generations. Several stand for their champions."""
    entries: dict[str, Entry] = {}
    given = players.items() if isinstance(players, Mapping) else list(map(_split_name, players))
    folders = [p for name, p in given if not name and _is_text(p) and saved_generations(Path(p))]
    for name, player in given:
        if not name and folders == [player]:
            entries |= _generations_of(Path(player), generations)
        elif name:
            _enter(entries, check_name(str(name)), _entry(player))
        elif _is_text(player):
            entries[str(player)] = _entry(player)
        else:
            entry = _entry(player)
            entries[_free_name(entry.entrant.name, entries)] = entry
    for path in _bot_files(bots) if bots else ():
        _enter(entries, _printable(path.stem), entry_in(path))
    if not 2 <= len(entries) <= MAX_PLAYERS:
        raise BadInputError(
            f"a league takes 2 to {MAX_PLAYERS} different players, not {len(entries)}."
        )
    return {name: replace(e, entrant=replace(e.entrant, name=name)) for name, e in entries.items()}


def entry_in(path: Path) -> Entry:
    """A Python file, a champion file or an executable. Its faults are its own, not the league's."""
    ending, name = path.suffix.lower(), _printable(path.stem)
    command = [sys.executable] * (ending == ".py") + [str(path.absolute())]
    player = path if ending in CHAMPION_ENDINGS else PREFIX + shlex.join(command)

    def suited(rules: Rules, mode: Mode) -> Contestant:
        try:
            if isinstance(player, str):
                return replace(Program.of(player), name=name)
            return find_entrant(player).under(rules, mode)
        except BadInputError as error:
            return Unplayable(name, str(error).replace(f"{path.absolute().parent}{os.sep}", ""))

    return Entry(Entrant(name, suited), (path,) * os.access(path, os.R_OK))


def _entry(player: PlayerSource) -> Entry:
    entrant = find_entrant(player, commands=True)
    words = entrant.name.replace(":", " ").split() if entrant.runs_code else []
    files = tuple(
        path for path in map(Path, words) if exists(path) and path.is_file() and path.suffix
    )
    return Entry(entrant, files, source=entrant.name)


def _is_text(player: PlayerSource) -> bool:
    return isinstance(player, str | Path)


def _split_name(player: PlayerSource) -> tuple[str | None, PlayerSource]:
    """`NAME=PLAYER`, unless the = belongs to a command or a path."""
    if not isinstance(player, str) or is_stored(player, Path()):
        return None, player
    name, equals, rest = player.partition("=")
    named = equals and name.strip() and not {":", "/"} & set(name)
    return (name.strip(), rest.strip()) if named else (None, player)


def _enter(entries: dict[str, Entry], name: str, entry: Entry) -> None:
    if entries.setdefault(name, entry) is not entry:
        raise BadInputError(f"two entries are called {quote(name)}. Rename one.")


def _bot_files(folder: Path) -> Iterator[Path]:
    if not (exists(folder) and folder.is_dir()):
        raise BadInputError(f"{folder} is not a folder of bots.")
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        known = path.suffix.lower() in (".py", *CHAMPION_ENDINGS)
        if path.is_file() and (known or os.access(path, os.X_OK)):
            yield path
        else:
            log.warning("%s is left out: it is not a .py file, an executable or a champion.", path)


def _printable(name: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in name)


def _free_name(name: str, taken: Container[str]) -> str:
    """Two objects may well have one name."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _generations_of(folder: Path, most: int) -> dict[str, Entry]:
    """The champion's is among them. A mixture is no generation's best, so it plays as itself."""
    saved, champion = saved_generations(folder), load_named_champion(str(folder))
    chosen, crowned = evenly_spaced(saved, most), champion.provenance.get("generation")
    own = (
        crowned in saved
        and load_named_champion(f"{folder}@{crowned}").strategy == champion.strategy
    )
    if own and isinstance(crowned, int):
        if crowned not in chosen and len(chosen) > 2:
            chosen.remove(min(chosen[1:-1], key=lambda each: abs(each - crowned)))
        chosen = sorted({*chosen, crowned})
    entries = {
        f"{folder}@{n}": replace(
            _entry(f"{folder}@{n}"), generation=n, champion=own and n == crowned
        )
        for n in chosen
    }
    return entries if own else entries | {str(folder): replace(_entry(folder), champion=True)}
