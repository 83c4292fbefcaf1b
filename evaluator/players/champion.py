"""Champion files: a player, the rules that it was evolved under, and where it came from."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from evaluator.interface.engine import ALL_CANDIDATES
from evaluator.interface.extras import Choice
from evaluator.interface.loading import stored_rules
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode, Rules
from evaluator.players.feature_files import (
    check_feature_count,
    checked_kind,
    checked_slot,
    feature_named,
    parameter_named,
    read_feature,
    with_words,
    words_document,
)
from evaluator.players.feature_set import FeatureSet, Gene
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.mixture import MAX_TABLES, mixed
from evaluator.scoring.features import Feature, warn_of_impossible
from evaluator.scoring.own_measures import check_declared
from evaluator.scoring.parameters import MOST_DOUBLINGS, PARAMETERS
from evaluator.scoring.records import MAX_WEIGHT
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.outputs import write_atomically
from fleetcore.schema import AnyCase, Number, Settings, Whole, lower_keys, unquoted
from fleetcore.yaml_text import Braced, format_yaml, read_yaml

FORMAT = 1
ROUNDING = 1e-3
HEADING = "# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.\n"

Weight = Annotated[Number, Field(ge=-MAX_WEIGHT, le=MAX_WEIGHT)]
Weights = dict[str, dict[str, Weight] | None]


class _Table(Settings):
    share: Annotated[Number, Field(gt=0, le=1000)]
    weights: Weights
    constants: dict[str, Number] | None = None


class _ChampionFile(Settings):
    format: Whole
    rules: Any
    mode: Annotated[Mode, AnyCase] = "duel"
    candidates: Annotated[str, AnyCase] = ALL_CANDIDATES
    choice: Annotated[Choice, AnyCase] = "best"
    measures: dict[str, str] | None = None
    features: dict[str, Any]
    words: dict[str, Any] | None = None
    weights: Weights | None = None
    constants: dict[str, Number] | None = None
    mixture: Annotated[list[_Table], Field(min_length=1, max_length=MAX_TABLES)] | None = None
    belief: Any = None  # what the player knows, in the game's own form
    provenance: dict[str, Any]


@dataclass(frozen=True)
class StoredChampion:
    """What a champion file holds."""

    rules: Rules
    mode: Mode
    player: BuiltIn
    provenance: dict[str, Any] = field(default_factory=dict)

    def document(self) -> dict[str, Any]:
        player, knowledge = self.player, self.player.engine.stored_knowledge(self.player)
        features = [feature for table in player.tables for feature in _by_kind(table)]
        tables = [_table_document(table) for table in player.tables]
        choice = player.tables[0].feature_set.choice
        mixture = [{"share": s} | table for s, table in zip(player.shares, tables, strict=True)]
        return {
            "format": FORMAT,
            "rules": self.rules.document(),
            "mode": self.mode,
            "candidates": player.tables[0].feature_set.candidates,
            **({"choice": choice} if choice != "best" else {}),
            **({"measures": own} if (own := player.fingerprints()) else {}),
            "features": {each.name: each.expression for each in features},
            **words_document(features),
            **({"mixture": mixture} if len(tables) > 1 else tables[0]),
            **({"belief": knowledge} if knowledge else {}),
            "provenance": Braced(self.provenance),
        }

    def text(self) -> str:
        return HEADING + format_yaml(self.document())

    def save(self, path: Path) -> None:
        write_atomically(path, self.text())


def load_champion(path: Path) -> StoredChampion:
    document = read_yaml(path)
    with blaming(path):
        champion = read_champion(document)
    # An evolved feature may be named by its expression, and is not the user's mistake.
    features = champion.player.tables[0].feature_set.features
    warn_of_impossible((each for each in features if each.name != each.expression), path)
    return champion


def read_champion(document: Any) -> StoredChampion:
    file = _ChampionFile.checked(_whole_champion(document))
    with blaming("rules"):
        rules = stored_rules(file.rules)
    engine = engine_type(rules.game)
    check_declared(file.measures or {}, engine.measures)
    player = _read_tables(file, rules.game)
    with blaming("weights"):
        for table in player.tables:
            table.check()
    with blaming("belief"):
        player = engine.with_knowledge(player, file.belief)
    return StoredChampion(rules, rules.checked_mode(file.mode), player, file.provenance)


def read_genome(
    game: str,
    candidates: str,
    expressions: dict[str, Any],
    weights: dict[str, Any],
    parameters: dict[str, float] | None = None,
    words: dict[str, Any] | None = None,
    choice: Choice = "best",
) -> Genome:
    engine = engine_type(game)
    kinds = engine.kinds_in_play("duel", candidates)
    with blaming("features"):
        check_feature_count(len(expressions))
        features = {name: read_feature(name, text, engine) for name, text in expressions.items()}
    features = with_words(features, words or {})
    genes: dict[Gene, float] = {}
    with blaming("weights"):
        for key, table in lower_keys(weights).items():
            kind = checked_kind(key, kinds)
            with blaming(kind):
                for name, weight in (table or {}).items():
                    slot = checked_slot(kind, feature_named(name, features))
                    if slot in genes:
                        raise BadInputError(f"{quote(name)} is weighted twice.")
                    genes[slot] = weight
    for name, value in lower_keys(parameters or {}).items():
        parameter = parameter_named(name, engine)
        least, most = parameter.doubled(-MOST_DOUBLINGS), parameter.doubled(MOST_DOUBLINGS)
        if not least * (1 - ROUNDING) <= value <= most * (1 + ROUNDING):
            raise BadInputError(
                f"constants: {name} must be from {least:.2g} to {most:g}, not {value:g}."
            )
        genes[parameter] = parameter.doublings(value)
    return Genome.from_mapping(FeatureSet(game, (), (), candidates, choice), genes)


def _by_kind(table: Genome) -> list[Feature]:
    """Returns the features in the order of the weights, which is how a file is read back."""
    kinds = list(table.by_kind())
    return [s.feature for s in sorted(table.feature_set.slots, key=lambda s: kinds.index(s.kind))]


def _table_document(table: Genome) -> dict[str, Any]:
    values = table.parameter_values()
    return {"weights": table.by_kind()} | ({PARAMETERS: values} if values else {})


def _read_tables(file: _ChampionFile, game: str) -> BuiltIn:
    read = partial(
        read_genome, game, file.candidates, file.features, words=file.words, choice=file.choice
    )
    if file.mixture is None:
        if file.weights is None:
            raise BadInputError("weights: this is missing.")
        return read(file.weights, file.constants)
    if file.weights is not None or file.constants is not None:
        raise BadInputError("with `mixture`, weights and constants go inside each of its tables.")
    tables = []
    for number, table in enumerate(file.mixture):
        with blaming(f"mixture[{number}]"):
            tables.append(read(table.weights, table.constants))
    return mixed((table.share for table in file.mixture), tables)


def _whole_champion(document: Any) -> dict[str, Any]:
    document = lower_keys(document)
    if not isinstance(document, dict) or "format" not in document:
        raise BadInputError("this is not a champion file, or it is cut off: it has no `format`.")
    if unquoted(document["format"]) != FORMAT:
        raise BadInputError(
            f"format: {quote(document['format'])} is not {FORMAT}, which this version reads. "
            "A newer fleetcoach may read it."
        )
    if document.get("provenance") is None and set(document) <= set(_ChampionFile.model_fields):
        raise BadInputError(
            "the file looks cut off: it must end with `provenance: {...}`. "
            "If it is whole, add the line `provenance: {}`."
        )
    return document
