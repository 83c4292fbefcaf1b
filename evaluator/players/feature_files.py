"""Reading the features that a campaign evolves weights for.

A feature at the top of a file is weighted under every kind of action that has its measures. One
listed under a kind (`shoot:`) is weighted there alone. `constants:` lists those that are to evolve.
`words:` gives features phrases of their own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.scoring.features import Feature, parse_feature
from evaluator.scoring.parameters import CONSTANTS
from evaluator.scoring.scorer import MAX_FEATURES
from fleetcore.errors import BadInputError, blaming, quote, suggest
from fleetcore.schema import check_name, lower
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml
from fleetgames.battleship.agent import Agent, agent_type
from fleetgames.battleship.rules import Mode

WORDS = "words"
LONGEST_WORDS = 200


def load_feature_set(
    source: Any, game: str, mode: Mode, candidates: str, beside: Path = Path()
) -> FeatureSet:
    """From a shipped set's name, a file, a mapping, or a list of those, the later prevailing."""
    agent = agent_type(game)
    features: dict[str, Feature] = {}
    places: list[tuple[str, str]] = []
    for part in source if isinstance(source, list) else [source]:
        read, words = _read_part(part, agent, beside)
        for kind, feature in read:
            if kind != CONSTANTS:
                features[feature.name] = feature
            places.append((kind, feature.name))
        features = with_words(features, words)
    check_feature_count(len({name for kind, name in places if kind != CONSTANTS}))
    slots = [
        checked_slot(kind, features[name])
        for kind in (*agent.kinds_in_play(mode, candidates), *agent.other_kinds)
        for name in dict.fromkeys(name for place, name in places if place == kind)
    ]
    if not slots:
        raise BadInputError(f"no feature applies to {game} in {mode} mode.")
    slots += [
        constant_slot(name, agent) for kind, name in dict.fromkeys(places) if kind == CONSTANTS
    ]
    return FeatureSet(game, tuple(slots), candidates)


def feature_set_document(feature_set: FeatureSet) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for kind, feature in feature_set.slots:
        document.setdefault(kind, {})[feature.name] = feature.expression
    if CONSTANTS in document:
        document[CONSTANTS] = list(document[CONSTANTS])
    return document | words_document(feature_set.features)


def words_document(features: Iterable[Feature]) -> dict[str, Any]:
    words = {feature.name: feature.words for feature in features if feature.words}
    return {WORDS: words} if words else {}


def with_words(features: dict[str, Feature], words: dict[str, Any]) -> dict[str, Feature]:
    worded = {}
    for name, text in words.items():
        with blaming(WORDS):
            feature = feature_named(str(name), features)
            if not (isinstance(text, str) and text.isprintable() and len(text) <= LONGEST_WORDS):
                wanted = f"one line of at most {LONGEST_WORDS} characters"
                raise BadInputError(f"{name}: expected {wanted}, found {quote(text)}.")
        worded[feature.name] = replace(feature, words=text.strip())
    return features | worded


def feature_named(name: str, features: dict[str, Feature]) -> Feature:
    if name in features:
        return features[name]
    alike = [feature for known, feature in features.items() if lower(known) == lower(name)]
    if len(alike) != 1:
        raise BadInputError(f"{quote(name)} is not among the features. {suggest(name, features)}")
    return alike[0]


def check_feature_count(count: int) -> None:
    if count > MAX_FEATURES:
        raise BadInputError(f"{count} features are over the limit of {MAX_FEATURES}.")


def checked_kind(kind: str, kinds: tuple[str, ...]) -> str:
    if lower(kind) not in kinds:
        raise BadInputError(f"unknown kind of action {quote(kind)}. {suggest(kind, kinds)}")
    return lower(kind)


def checked_slot(kind: str, feature: Feature) -> Slot:
    if (measure := feature.missing_for(kind)) is not None:
        raise BadInputError(
            f"{quote(feature.name)} cannot count for {kind}: its measure {measure.name} "
            f"exists only for {', '.join(measure.kinds or ())}."
        )
    return Slot(kind, feature)


def constant_slot(name: Any, agent: type[Agent]) -> Slot:
    known = agent.constants.__members__
    if not isinstance(name, str) or lower(name) not in known:
        raise BadInputError(f"{CONSTANTS}: {quote(name)} is not known. {suggest(name, known)}")
    return Slot(CONSTANTS, Feature(lower(name), ()))


def read_feature(name: str, expression: Any, agent: type[Agent]) -> Feature:
    with blaming(check_name(str(name))):
        return parse_feature(str(name), expression, agent.measures)


def _read_part(part: Any, agent: type[Agent], beside: Path) -> tuple[list[Slot], dict[str, Any]]:
    """Its features, and their words."""
    if not isinstance(part, str):
        return _read_document(part, agent)
    path = DataFolder.FEATURE_SET.find(part, beside)
    document = read_yaml(path)
    with blaming(path):
        return _read_document(document, agent)


def _read_document(document: Any, agent: type[Agent]) -> tuple[list[Slot], dict[str, Any]]:
    if not isinstance(document, dict):
        raise BadInputError(f"expected lines like `late: turn > 40`, found {quote(document)}.")
    lines = dict(document)
    keys = [key for key, value in lines.items() if lower(key) == WORDS and isinstance(value, dict)]
    words = {name: text for key in keys for name, text in lines.pop(key).items()}
    return list(_read_mapping(lines, agent)), words


def _read_mapping(document: dict[str, Any], agent: type[Agent]) -> Iterator[Slot]:
    seen: dict[str, Feature] = {}
    for key, value in document.items():
        if lower(key) == CONSTANTS and isinstance(value, list):
            yield from (constant_slot(name, agent) for name in value)
            continue
        if isinstance(value, dict):
            kind = checked_kind(key, agent.kinds + agent.other_kinds)
            with blaming(kind):
                slots = [checked_slot(kind, read_feature(*line, agent)) for line in value.items()]
        else:
            feature = read_feature(key, value, agent)
            slots = [
                Slot(kind, feature) for kind in agent.kinds if feature.missing_for(kind) is None
            ]
            if not slots:
                raise BadInputError(f"{key}: no kind of action has all of these measures.")
        for slot in slots:
            if seen.setdefault(slot.feature.name, slot.feature) != slot.feature:
                raise BadInputError(f"{quote(slot.feature.name)} has two meanings. Rename one.")
            yield slot
