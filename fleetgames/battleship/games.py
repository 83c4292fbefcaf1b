"""The table of games, and reading rules or a generator for any of them."""

from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from fleetcore.errors import BadInputError, blaming, quote, suggest
from fleetcore.schema import as_plain, lower, lower_keys
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml
from fleetgames.battleship.boards.generator import Generator, GeneratorFile
from fleetgames.battleship.referee import Referee
from fleetgames.battleship.rules import Mode, Rules

# Each package keeps a game's code under the game's name, and imports it only when it is played.
GAMES = ("battleship471", "classic", "seawars")
DEFAULT_PRESET = "471-arena"

RulesSource = Rules | str | Path | dict[str, Any]
Part = TypeVar("Part")


def game_part(base: type[Part], module: str) -> type[Part]:
    """How every floor finds its part of a game: the one subclass of `base` in that module."""
    names = vars(import_module(module)).values()
    (part,) = (each for each in names if isinstance(each, type) and base in each.__bases__)
    return part


def referee_type(game: str) -> type[Referee]:
    return game_part(Referee, f"fleetgames.battleship.{game}.protocol")


def new_referee(rules: Rules, mode: Mode) -> Referee:
    return referee_type(rules.game)(rules, mode)


def load_rules(source: RulesSource, beside: Path = Path()) -> Rules:
    """Rules from a preset's name, a YAML file or a mapping."""
    if isinstance(source, Rules):
        return source
    if not isinstance(source, str | Path):
        return _checked_rules(as_plain(source))
    path = DataFolder.PRESET.find(str(source), beside)
    document = read_yaml(path)
    with blaming(path):
        return _checked_rules(document)


def stored_rules(given: Any) -> Rules:
    """The rules in a champion or a log: a mapping or a preset's name, but never another file."""
    return _checked_rules({"base": given} if isinstance(given, str) else as_plain(given))


def _checked_rules(document: Any) -> Rules:
    if not isinstance(document, dict):
        raise BadInputError(f"expected rules such as `base: {DEFAULT_PRESET}` and `rows: 8`.")
    document = lower_keys(document)
    if "base" in document and document["base"] is None and "game" not in document:
        raise BadInputError(f"base: expected a preset such as {DEFAULT_PRESET}, found nothing.")
    base = document.pop("base", None if "game" in document else DEFAULT_PRESET)
    if base is not None:
        presets = DataFolder.PRESET.files()
        if not isinstance(base, str) or lower(base) not in presets:
            raise BadInputError(f"base: there is no preset {quote(base)}. {suggest(base, presets)}")
        document = read_yaml(presets[lower(base)]) | document
    game = lower(document["game"])
    if game not in GAMES:
        raise BadInputError(f"game: {quote(game)} is not known. {suggest(game, GAMES)}")
    rules = referee_type(game).rules_type.checked(document)
    referee_type(game).check_boards(rules)
    return rules


def generator_for(referee: Referee, source: Any, beside: Path = Path()) -> Generator:
    """From a shipped generator's name, a YAML file or a mapping."""
    if referee.fleets_dealt != 1:
        raise BadInputError(
            f"a {referee.rules.game} {referee.mode} does not use one dealt board. "
            "Generators are for Battleship 471 and solo classic."
        )
    named = isinstance(source, str | Path)
    path = DataFolder.GENERATOR.find(str(source), beside) if named else None
    document = read_yaml(path) if path else source
    with blaming(path or "generator"):
        generator = Generator(GeneratorFile.checked(document), referee.rules)
        generator.check()
    return generator


def game_of(name: str) -> str:
    """From a game's name, a preset or a file of rules."""
    return name.lower() if name.lower() in GAMES else load_rules(name).game
