"""Finding the player that a name, a file or a campaign folder stands for."""

import logging
import os
import pkgutil
import re
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from evaluator.interface.contestant import Contestant, Entrant, PlayerSource
from evaluator.interface.loading import DEFAULT_PRESET, RulesSource, load_rules
from evaluator.interface.registry import GAMES, engine_type
from evaluator.interface.rules import Mode, Rules
from evaluator.players import kinds
from evaluator.players.adapting import able_to_learn, made_adaptive
from evaluator.players.champion import StoredChampion, load_champion, read_champion
from evaluator.players.genome import as_weighted
from evaluator.players.kinds import python
from evaluator.players.kinds.program import PREFIX, as_command
from evaluator.players.kinds.simple import SIMPLE
from evaluator.players.members import cohort_path, read_cohort
from evaluator.players.suiting import evolving_command, family_of, misfit
from fleetcore.errors import BadInputError, blaming, option, quote
from fleetcore.shipped import DataFolder, exists, suggest_file
from fleetcore.yaml_text import read_yaml

SHIPPED = "champion"
ADVISER = "adviser"  # the shipped champion, expecting to meet a person
DEEP = "-deep"  # ends the name of one that is stronger, but slower
RAIDER = "-raider"  # ends the name of one that was fitted to the baselines, and is never `champion`
# These were evolved with less to go on, to show what growth finds. None is ever `champion`.
PLAINER = ("-sight-solo", "-plain-solo")
ADAPT = "+adapt"
CHAMPION_FILE = "champion.yaml"
SCRIPTS = (".py", ".sh", ".js", ".rb", ".pl", ".jar", ".exe")
GENERATION = re.compile(r"(.+)@(-?[0-9]{1,9})(?:\.([0-9]{1,9}))?")  # and perhaps a rank in it

log = logging.getLogger("fleetcoach")


def find_entrant(player: PlayerSource, beside: Path = Path(), commands: bool = False) -> Entrant:
    """Allow `commands` only for a name that the user typed, never one read from a file."""
    if isinstance(player, Entrant):
        return player
    if hasattr(player, "as_entrant") and not isinstance(player, type):
        return player.as_entrant()
    if not isinstance(player, str | os.PathLike):
        return python.entrant_of(player)
    name = os.fspath(player)
    for kind in _kinds() if isinstance(player, str) else ():
        if entrant := kind.find(name):
            if entrant.runs_code and not commands:
                raise BadInputError(
                    f"{quote(name)} is not run here. A program or a Python class can be named "
                    "on the command line of compare, solo and league, or with evolve --opponent."
                )
            return entrant
    if name.lower().endswith(ADAPT) and not exists(beside / name):
        plain = find_entrant(name[: -len(ADAPT)].rstrip(), beside)
        return replace(adapting(plain), name=plain.name + ADAPT)
    means_deep = name.lower() == SHIPPED + DEEP and not exists(beside / name)
    if isinstance(player, str) and (name.lower() == SHIPPED or means_deep):
        return Entrant(name.lower(), partial(_suited, name.lower(), None))
    if isinstance(player, str) and name.lower() == ADVISER and not exists(beside / name):
        return Entrant(ADVISER, _adviser)
    champion = load_named_champion(name, beside)
    return entrant_for(name, champion)


def entrant_for(name: str, champion: StoredChampion) -> Entrant:
    suited = partial(_suited, name, champion)
    return Entrant(name, suited, champion.rules, champion.mode, provenance=champion.provenance)


def champion_of(entrant: Entrant, rules: Rules, mode: Mode) -> StoredChampion:
    """A player that has weights, as it plays under these rules."""
    if entrant.runs_code or not (player := as_weighted(entrant.under(rules, mode))):
        raise BadInputError(f"{entrant.name} is not a champion, and has no weights.")
    if shipped := _stood_for(entrant, rules, mode):
        return replace(shipped, rules=rules, player=player)
    return StoredChampion(rules, entrant.mode or mode, player, entrant.provenance or {})


def adapting(entrant: Entrant) -> Entrant:
    """Returns the same player, learning its opponent over a match."""
    return replace(entrant, under=partial(_adapting, entrant))


def load_named_champion(name: str, beside: Path = Path()) -> StoredChampion:
    """Loads a file, a campaign folder, a generation's best or member, or a shipped champion."""
    path, match = _champion_path(name, beside), GENERATION.fullmatch(name)
    if match and match[3] and not exists(beside / Path(name).expanduser()):
        return _member(path, int(match[3]))
    try:
        return load_champion(path)
    except BadInputError:
        if path.suffix.lower() in SCRIPTS:
            raise BadInputError(
                f"{name} is a program, not a champion file. A bot is named by {PREFIX} and the "
                f"command that runs it, such as {as_command(name)}. "
                f"A class in it is py:{name}:NAME."
            ) from None
        raise


def rules_for(entrants: Sequence[Entrant], given: RulesSource | None) -> Rules:
    """Returns the rules given, or else those of the champion files, or else the default."""
    if given is not None:
        return load_rules(given)
    owners = {entrant.rules: entrant.name for entrant in entrants if entrant.rules}
    if len(owners) > 1:
        first, second, *_ = owners.values()
        raise BadInputError(
            f"{first} and {second} have different rules. Choose with {option('rules')}."
        )
    return next(iter(owners), None) or load_rules(DEFAULT_PRESET)


def has_shipped_champion(game: str) -> bool:
    return bool(_shipped_champions(game))


def shipped_champion(rules: Rules, mode: Mode, deep: bool = False) -> StoredChampion:
    """Returns the shipped champion for these very rules, or else the one for a family."""
    # The first of equals is taken, and every deep champion has a quick one for the same rules.
    champions = sorted(
        (each for each in _shipped_champions(rules.game) if not each.player.adapts),
        key=lambda each: each.provenance["campaign"].endswith(DEEP) != deep,
    )
    if not champions:
        raise BadInputError(f"no champion is shipped for {rules.game}. Evolve one.")
    return min(champions, key=partial(_unlikeness, rules, mode))


def caution(entrant: Entrant, rules: Rules, mode: Mode) -> str | None:
    """Returns what to tell someone who uses a champion away from all that it was evolved for."""
    own, provenance = entrant.rules, entrant.provenance
    if shipped := _stood_for(entrant, rules, mode):
        own, provenance = shipped.rules, shipped.provenance
    if not (own and provenance and "method" in provenance and own.game == rules.game):
        return None
    if not (evolved_for := misfit(own, provenance, rules, mode)):
        return None
    warning = f"{entrant.name} was evolved for {evolved_for}, and may play these rules poorly."
    if engine_type(rules.game).family_campaign:
        warning += f" To evolve one for them: {evolving_command(rules, mode)}"
    return warning


def warn_if_unsuited(entrants: Iterable[Entrant], rules: Rules, mode: Mode) -> None:
    for text in dict.fromkeys(caution(each, rules, mode) for each in entrants):
        if text:
            log.warning("%s", text)


def is_stored(name: str, beside: Path) -> bool:
    """Whether the file or folder that a player's name points to is there."""
    name = name[: -len(ADAPT)] if name.lower().endswith(ADAPT) else name
    match = GENERATION.fullmatch(name)
    return any(exists(beside / each) for each in (name, match[1] if match else name))


def generation_path(folder: Path, generation: int) -> Path:
    return folder / "generations" / f"{generation:04}.yaml"


def saved_generations(folder: Path) -> list[int]:
    paths = folder.glob("generations/*.yaml") if exists(folder) else ()
    return sorted(int(path.stem) for path in paths if path.stem.isdecimal())


@cache
def _kinds() -> list[ModuleType]:
    """Each has `find(name)`, which gives an `Entrant` if the name is one of its own."""
    found = pkgutil.iter_modules(kinds.__path__, f"{kinds.__name__}.")
    return [import_module(module.name) for module in found]


def _stood_for(entrant: Entrant, rules: Rules, mode: Mode) -> StoredChampion | None:
    """The shipped champion, if the entrant is one that the rules choose."""
    name = entrant.name.removesuffix(ADAPT)
    chosen = name in (SHIPPED, SHIPPED + DEEP, ADVISER) and entrant.provenance is None
    return shipped_champion(rules, mode, name.endswith(DEEP)) if chosen else None


def _unlikeness(rules: Rules, mode: Mode, champion: StoredChampion) -> tuple[float, ...]:
    differences = len(rules.differences(champion.rules, mode))
    suits = 0.5 if family_of(champion.rules, champion.provenance) else differences
    return champion.mode != mode, suits, champion.rules != rules


def _adapting(entrant: Entrant, rules: Rules, mode: Mode) -> Contestant:
    player = entrant.under(rules, mode)
    if player.adapts:
        return player
    lenders = [
        each for each in _shipped_champions(rules.game) if each.player.adapts and each.mode == mode
    ]
    lender = min(lenders, key=partial(_unlikeness, rules, mode), default=None)
    return made_adaptive(able_to_learn(player, entrant.name), lender.player if lender else None)


def _adviser(rules: Rules, mode: Mode) -> Contestant:
    return engine_type(rules.game).expecting_people(_suited(SHIPPED, None, rules, mode), rules)


def _suited(name: str, champion: StoredChampion | None, rules: Rules, mode: Mode) -> Contestant:
    champion = champion or shipped_champion(rules, mode, name.endswith(DEEP))
    if champion.rules.game != rules.game:
        raise BadInputError(
            f"{name} is a champion of {champion.rules.game}, and cannot play {rules.game}. "
            "Choose another player, or rules of its game."
        )
    return champion.player.engine.suited(champion.player, rules, name)


@cache
def _shipped_champions(game: str) -> list[StoredChampion]:
    files = DataFolder.CHAMPION.files().items()
    documents = (read_yaml(path) for name, path in files if not name.endswith((RAIDER, *PLAINER)))
    return [read_champion(each) for each in documents if each["rules"]["game"] == game]


def _member(best_file: Path, rank: int) -> StoredChampion:
    """A member plays inside the same rules and wrappers as its generation's best."""
    best, generation = load_champion(best_file), int(best_file.stem)
    cohort = read_cohort(path := cohort_path(best_file.parents[1], generation))
    if rank >= len(cohort.members):
        last = len(cohort.members) - 1
        raise BadInputError(f"generation {generation} has no rank {rank}: it has 0 to {last}.")
    with blaming(path):
        genome = cohort.genome(rank, best.player.tables[0].feature_set)
    origin = {key: value for key, value in best.provenance.items() if key != "strength"}
    return replace(best, player=best.player.with_core(genome), provenance=origin | {"rank": rank})


def _champion_path(name: str, beside: Path) -> Path:
    path = beside / Path(name).expanduser()
    if exists(path):
        if path.is_dir() and not (path / CHAMPION_FILE).exists():
            raise BadInputError(f"{path} is not a campaign folder: it has no {CHAMPION_FILE}.")
        return path / CHAMPION_FILE if path.is_dir() else path
    if match := GENERATION.fullmatch(str(path)):
        folder, generation = Path(match[1]), int(match[2])
        saved = saved_generations(folder)
        if generation in saved or -len(saved) <= generation < 0:
            return generation_path(folder, saved[generation] if generation < 0 else generation)
        has = f"it has 0 to {saved[-1]}" if saved else "it is not a campaign folder"
        raise BadInputError(f"{folder} has no generation {generation}: {has}.")
    shipped = DataFolder.CHAMPION.files()
    if name.lower() in shipped:
        return shipped[name.lower()]
    if " " in name and shutil.which(name.split()[0] if name.strip() else ""):
        raise BadInputError(
            f"{quote(name)} is a command. To run it as a bot, put {PREFIX} before it."
        )
    names = [
        SHIPPED,
        SHIPPED + DEEP,
        ADVISER,
        SIMPLE,
        *(each for game in GAMES for each in engine_type(game).baselines),
        *shipped,
    ]
    advice = suggest_file(path, names, "list players")
    raise BadInputError(f"there is no player, file or folder called {quote(name)}. {advice}")
