"""Reading the rules of any registered game."""

from pathlib import Path
from typing import Any

from evaluator.interface.engine import Engine
from evaluator.interface.registry import GAMES, PREFIXES, engine_type, is_known
from evaluator.interface.rules import Mode, Rules
from fleetcore.errors import BadInputError, blaming, quote, suggest
from fleetcore.schema import as_plain, lower, lower_keys
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml

DEFAULT_PRESET = "471-arena"
RulesSource = Rules | str | Path | dict[str, Any]


def load_rules(source: RulesSource, beside: Path = Path()) -> Rules:
    """Reads rules from a preset's name, a YAML file or a mapping."""
    if isinstance(source, Rules):
        return source
    if not isinstance(source, str | Path):
        return _checked_rules(as_plain(source))
    if lower(str(source)).startswith(tuple(PREFIXES)):
        return _checked_rules({"game": source})
    path = DataFolder.PRESET.find(str(source), beside)
    document = read_yaml(path)
    with blaming(path):
        return _checked_rules(document)


def stored_rules(given: Any) -> Rules:
    """Reads the rules in a champion or a log, which may name a preset but never another file."""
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
    if not (isinstance(game, str) and is_known(game)):
        raise BadInputError(f"game: {quote(game)} is not known. {suggest(game, GAMES)}")
    rules = engine_type(game).rules_type.checked(document)
    engine_type(game).check_rules(rules)
    return rules


def game_of(name: str) -> str:
    """`name` is a game, a preset or a file of rules."""
    return name.lower() if name.lower() in GAMES else load_rules(name).game


def new_engine(rules: Rules, mode: Mode) -> Engine:
    return engine_type(rules.game)(rules, mode)
