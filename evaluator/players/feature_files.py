"""Reading the features that a campaign evolves weights for.

A feature at the top of a file is weighted under every kind of action that has its measures. One
listed under a kind (`shoot:`) is weighted there alone. `constants:` lists the parameters to evolve.
`words:` gives features phrases of their own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from evaluator.interface.engine import Engine
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode
from evaluator.players.feature_set import FeatureSet, Gene, Slot
from evaluator.scoring.expressions import ALWAYS
from evaluator.scoring.features import Feature, parse_feature
from evaluator.scoring.parameters import PARAMETERS, Parameter
from evaluator.scoring.records import MAX_FEATURES
from fleetcore.errors import BadInputError, blaming, quote, suggest
from fleetcore.schema import check_name, lower
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml

WORDS = "words"
LONGEST_WORDS = 200


def load_feature_set(
    source: Any, game: str, mode: Mode, candidates: str, beside: Path = Path()
) -> FeatureSet:
    """`source` is a shipped set's name, a file, a mapping, or a list. Later ones prevail."""
    engine = engine_type(game)
    features: dict[str, Feature] = {}
    genes: list[Gene] = []
    for part in source if isinstance(source, list) else [source]:
        is_usual = engine.usual_features and part == game
        read, words = _read_part(engine.usual_features if is_usual else part, engine, beside)
        genes += read
        features |= {each.name: each.feature for each in read if isinstance(each, Slot)}
        features = with_words(features, words)
    check_feature_count(len(features))
    slots = tuple(
        checked_slot(kind, features[name])
        for kind in engine.kinds_in_play(mode, candidates)
        for name in dict.fromkeys(each.name for each in genes if each.kind == kind)
    )
    if not slots:
        raise BadInputError(f"no feature applies to {game} in {mode} mode.")
    parameters = dict.fromkeys(each for each in genes if isinstance(each, Parameter))
    return FeatureSet(game, slots, tuple(parameters), candidates)


def gene_rows(features: FeatureSet) -> list[tuple[str, ...]]:
    """Returns each gene's kind, name, expression and any words, for files that no person edits."""
    rows = [(kind, f.name, f.expression, *filter(None, [f.words])) for kind, f in features.slots]
    return rows + [(PARAMETERS, each.name, ALWAYS) for each in features.parameters]


def gene_from_row(
    engine: type[Engine], kind: str, name: str, expression: str, words: str = ""
) -> Gene:
    if kind == PARAMETERS:
        return parameter_named(name, engine)
    feature = parse_feature(name, expression, engine.measures, engine.planes)
    return Slot(checked_kind(kind, engine.kinds), replace(feature, words=words))


def feature_set_document(feature_set: FeatureSet) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for kind, feature in feature_set.slots:
        document.setdefault(kind, {})[feature.name] = feature.expression
    if feature_set.parameters:
        document[PARAMETERS] = [each.name for each in feature_set.parameters]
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
            f"{quote(feature.name)} cannot count for {kind}: {measure.name} "
            f"exists only for {', '.join(measure.kinds or ())}."
        )
    return Slot(kind, feature)


def parameter_named(name: Any, engine: type[Engine]) -> Parameter:
    known = engine.parameters.__members__
    if not isinstance(name, str) or lower(name) not in known:
        raise BadInputError(f"{PARAMETERS}: {quote(name)} is not known. {suggest(name, known)}")
    return known[lower(name)]


def read_feature(name: str, expression: Any, engine: type[Engine]) -> Feature:
    with blaming(check_name(str(name))):
        return parse_feature(str(name), expression, engine.measures, engine.planes)


def _read_part(part: Any, engine: type[Engine], beside: Path) -> tuple[list[Gene], dict[str, Any]]:
    """Returns the genes that it lists, and the words that it gives to features."""
    if not isinstance(part, str):
        return _read_document(part, engine)
    path = DataFolder.FEATURE_SET.find(part, beside)
    document = read_yaml(path)
    with blaming(path):
        return _read_document(document, engine)


def _read_document(document: Any, engine: type[Engine]) -> tuple[list[Gene], dict[str, Any]]:
    if not isinstance(document, dict):
        raise BadInputError(f"expected lines like `late: turn > 40`, found {quote(document)}.")
    lines = dict(document)
    keys = [key for key, value in lines.items() if lower(key) == WORDS and isinstance(value, dict)]
    words = {name: text for key in keys for name, text in lines.pop(key).items()}
    return list(_read_mapping(lines, engine)), words


def _read_mapping(document: dict[str, Any], engine: type[Engine]) -> Iterator[Gene]:
    seen: dict[str, Feature] = {}
    for key, value in document.items():
        if lower(key) == PARAMETERS and isinstance(value, list):
            yield from (parameter_named(name, engine) for name in value)
            continue
        if isinstance(value, dict):
            kind = checked_kind(key, engine.kinds)
            with blaming(kind):
                slots = [checked_slot(kind, read_feature(*line, engine)) for line in value.items()]
        else:
            feature = read_feature(key, value, engine)
            kinds = (each for each in engine.kinds if each not in engine.explicit_kinds)
            slots = [Slot(kind, feature) for kind in kinds if feature.missing_for(kind) is None]
            if not slots:
                raise BadInputError(f"{key}: no kind of action has all of these measures.")
        for slot in slots:
            if seen.setdefault(slot.feature.name, slot.feature) != slot.feature:
                raise BadInputError(f"{quote(slot.feature.name)} has two meanings. Rename one.")
            yield slot
