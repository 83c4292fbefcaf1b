"""Who takes part in a league: named players, a campaign's generations, and a folder of bots."""

import logging
import os
import shlex
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Contestant, Entrant, Host, PlayerSource, Seat
from evaluator.interface.rules import Mode, Rules
from evaluator.players.kinds.program import PREFIX, Program, check_programs_can_run
from evaluator.players.roster import find_entrant, is_stored, load_named_champion, saved_generations
from evolver.arena.cross_table import evenly_spaced
from evolver.coach.storage.folder import Folder
from evolver.league.fingerprints import fingerprint_of
from fleetcore.errors import BadInputError, IllegalActionError, quote
from fleetcore.messages import Message
from fleetcore.schema import check_name
from fleetcore.shipped import exists

MAX_PLAYERS = 64
CHAMPION_ENDINGS = (".yaml", ".yml")

log = logging.getLogger("fleetcoach")


@dataclass(frozen=True)
class Entry:
    entrant: Entrant  # under the name that is shown
    command: tuple[str, ...] | None = None  # the words that may name its files, if it has any
    generation: int | None = None  # where a campaign's generations are playing
    champion: bool = False
    source: str = ""  # the player as it was named
    weights_suffice: bool = False

    def fingerprint(self, player: Contestant) -> str | None:
        return fingerprint_of(self.source, player, self.command, self.weights_suffice)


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
    """Enters a Python file, a champion or an executable. One that cannot start will forfeit."""
    is_champion, name = path.suffix.lower() in CHAMPION_ENDINGS, _printable(path.stem)
    if not is_champion:
        check_programs_can_run()

    def suited(rules: Rules, mode: Mode) -> Contestant:
        try:
            if is_champion:
                return find_entrant(path).under(rules, mode)
            return replace(Program.in_file(path.absolute()), name=name)
        except BadInputError as error:
            return Unplayable(name, str(error).replace(f"{path.absolute().parent}{os.sep}", ""))

    # A champion's file is digested whole, so its parts need no digest of their own.
    return Entry(Entrant(name, suited), (str(path),), weights_suffice=is_champion)


def lone_campaign(players: Sequence[PlayerSource] | Mapping[str, PlayerSource]) -> Path | None:
    """Returns a campaign's folder, if that is the only player named."""
    lone = players[0] if isinstance(players, Sequence) and len(players) == 1 else None
    is_campaign = lone is not None and _is_text(lone) and exists(Folder(Path(lone)).config)
    return Path(lone) if lone is not None and is_campaign else None


def _entry(player: PlayerSource) -> Entry:
    entrant = find_entrant(player, commands=True)
    prefix, _, rest = entrant.name.partition(":") if _is_text(player) else ("", "", "")
    if not entrant.runs_code:
        shipped = _is_text(player) and not is_stored(entrant.name, Path())
        return Entry(entrant, source=entrant.name, weights_suffice=shipped)
    words = shlex.split(rest) if f"{prefix.lower()}:" == PREFIX else [rest.rpartition(":")[0]]
    return Entry(entrant, tuple(words), source=entrant.name)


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
    own = crowned in saved and load_named_champion(f"{folder}@{crowned}").player == champion.player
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
