"""A campaign's settings. Each is described in docs/settings.md or docs/coach.md."""

import logging
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from evaluator.interface.engine import ALL_CANDIDATES
from evaluator.interface.extras import Choice, Family
from evaluator.interface.loading import DEFAULT_PRESET, load_rules, new_engine
from evaluator.interface.registry import engine_type
from evaluator.interface.rules import Mode, Rules
from evaluator.interface.series import MATCH_GAMES, MAX_SEED
from evaluator.players.feature_files import feature_set_document, load_feature_set
from evaluator.players.feature_set import FeatureSet
from evaluator.scoring.features import warn_of_impossible
from evaluator.scoring.own_measures import check_declared
from evaluator.scoring.records import MAX_FEATURES
from evolver.coach.retired import drop_retired
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.schema import (
    AnyCase,
    Name,
    Number,
    Settings,
    Share,
    Switch,
    Whole,
    as_plain,
    lower,
    lower_keys,
)
from fleetcore.shipped import DataFolder, exists
from fleetcore.yaml_text import read_yaml

DEFAULT_CAMPAIGN = "quick"
MAX_POPULATION = 2000
MAX_GENERATIONS, USUAL_GENERATIONS = 1_000_000, 40
LEAST_BUDGET, MAX_BUDGET = 1000, 10**13
MAX_GAMES_AT_ONCE = 20_000_000
DATA_FOLDERS = {
    "rules": DataFolder.PRESET,
    "features": DataFolder.FEATURE_SET,
    "exploiters.features": DataFolder.FEATURE_SET,
    "generator": DataFolder.GENERATOR,
}

log = logging.getLogger("fleetcoach")

CampaignSource = str | Path | Mapping[str, Any]
Games = Annotated[Whole, Field(ge=2, le=1_000_000)]
Few = Annotated[Whole, Field(ge=0, le=100)]
Spread = Annotated[Number, Field(gt=0, le=100)]
Players = Annotated[
    tuple[str, ...],
    Field(max_length=100),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given or []),
]


class GameCounts(Settings):
    fitness: Games | None = None
    strength: Games | None = None
    match: Games = MATCH_GAMES


class Opponents(Settings):
    population: Few = 3
    hall_of_fame: Few = 1
    strangers: Few = 0
    fixed: Players = ()


class Exploiters(Settings):
    features: Any = None  # beyond the campaign's own


class GaSettings(Settings):
    selection: Annotated[Literal["tournament", "best", "roulette", "python"], AnyCase] = (
        "tournament"
    )
    tournament_size: Annotated[Whole, Field(ge=1, le=MAX_POPULATION)] = 4
    crossover: Annotated[Literal["average", "uniform", "two_point", "blend", "python"], AnyCase] = (
        "average"
    )
    parents: Annotated[Whole, Field(ge=2, le=MAX_POPULATION)] = 8
    crossover_rate: Share = 1.0
    mutation: Annotated[Literal["gaussian", "python"], AnyCase] = "gaussian"
    mutation_rate: Share = 1.0
    mutation_sigma: Spread = 0.7
    elite: Annotated[Whole, Field(ge=0, le=MAX_POPULATION)] = 2


class CmaSettings(Settings):
    sigma: Spread = 0.5
    placement_sigma: Spread = 1.0
    min_sigma: Spread = 0.05


class FeatureSearch(Settings):
    rate: Share = 0.0
    price: Annotated[Number, Field(ge=0, le=100)] = 0.002
    limit: Annotated[Whole, Field(ge=1, le=MAX_FEATURES // 2)] = 40


class BubbleSettings(Settings):
    games: Games = 2
    mutation_rate: Share = 0.05
    mutation_sigma: Spread = 0.3


class Campaign(Settings):
    name: Name = "campaign"
    rules: Any = DEFAULT_PRESET
    mode: Annotated[Mode, AnyCase] = "duel"
    family: Any = None
    generator: Any = None
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)] = 1
    budget: Annotated[Whole, Field(ge=LEAST_BUDGET, le=MAX_BUDGET)] | None = None  # games
    generations: Annotated[Whole, Field(ge=1, le=MAX_GENERATIONS)] | None = None
    population: Annotated[Whole, Field(ge=2, le=MAX_POPULATION)] = 64
    method: Annotated[Literal["es", "ga", "cma", "seawars"] | None, AnyCase] = None
    time_budget: Annotated[Number, Field(gt=0)] | None = None  # seconds
    patience: Annotated[Whole, Field(ge=1, le=MAX_GENERATIONS)] | None = None  # generations
    start_from: Players = ()
    belief: str | None = None
    adapt: Switch = False
    memory_only: Switch = False
    reference: str | None = None
    margin: Annotated[Number, Field(ge=0, le=100)] = 1.0
    placement_limit: Spread = 3.0
    games: GameCounts = GameCounts()
    opponents: Opponents = Opponents()
    exploiters: Exploiters = Exploiters()
    ga: GaSettings = GaSettings()
    cma: CmaSettings = CmaSettings()
    seawars: BubbleSettings = BubbleSettings()
    feature_search: FeatureSearch = FeatureSearch()
    candidates: Annotated[str, AnyCase] = ALL_CANDIDATES
    choice: Annotated[Choice | None, AnyCase] = None
    features: Any = None
    measures: dict[str, str] | None = None  # the fingerprints of the user's own

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.feature_search.rate and self.method in ("cma", "seawars"):
            raise BadInputError("feature_search.rate: features evolve only with `method: es`.")
        plain_ga = self._method() == "ga"
        if self.memory_only and not (self.adapt and plain_ga and len(self.start_from) == 1):
            raise BadInputError(
                "memory_only: this needs `adapt: true`, one player in start_from, `method: ga`, "
                "and features that do not evolve."
            )
        one_board = self.generator or self.belief or self.adapt
        if self.family is not None and one_board:
            raise BadInputError(
                "family: generator, belief and adapt each belong to one set of rules, so they "
                "cannot go with a family."
            )
        if self.population * (self.games.fitness or 0) > MAX_GAMES_AT_ONCE:
            raise BadInputError(
                f"games.fitness: a generation may play at most {MAX_GAMES_AT_ONCE:,} games in all."
            )
        return self

    def _method(self) -> str:
        """The genetic algorithm is for a user who sets its operators, and for adapting players."""
        if self.feature_search.rate:
            return "es"
        return self.method or ("ga" if self.adapt or self.ga.model_fields_set else "es")

    def resolved(self, beside: Path = Path()) -> "Campaign":
        """Returns a copy with its rules and features spelt out, which depends on no other file."""
        with blaming("rules"):
            rules = load_rules(self.rules, beside)
        with blaming("mode"):
            mode = rules.checked_mode(self.mode)
        self.members(rules)
        family = self._family(rules)
        engine = new_engine(rules, mode)
        engine.kinds_in_play(mode, self.candidates)
        check_declared(self.measures or {}, engine.measures)
        if self.adapt and not engine.has_memory:
            raise BadInputError(f"adapt: a player of {rules.game} has no memory.")
        with blaming("features"):
            source = rules.game if self.features is None else self.features
            features = load_feature_set(source, rules.game, mode, self.candidates, beside)
        with blaming("exploiters.features"):
            more = self.exploiters.features and feature_set_document(
                load_feature_set(
                    self.exploiters.features, rules.game, mode, self.candidates, beside
                )
            )
        generator = self.generator and engine.generator(self.generator, beside)
        has_end = self.budget or self.time_budget
        spelt_out = {
            "method": self._method(),
            "generations": self.generations or (None if has_end else USUAL_GENERATIONS),
            "generator": generator.document() if generator else None,
            "rules": rules.document(),
            "family": family and family.document(),
            "features": feature_set_document(features),
            "measures": {m.name: m.formula.fingerprint for m in features.own_measures} or None,
            "exploiters": self.exploiters.model_copy(update={"features": more}),
            "choice": self.choice or engine.usual_choice,
            "reference": self.reference or engine.reference,
        }
        return self.model_copy(update=spelt_out)

    def game_rules(self) -> Rules:
        return load_rules(self.rules)

    def members(self, rules: Rules) -> list[Rules]:
        """Returns the rules of its family, if it has one."""
        family = self._family(rules)
        with blaming("family"):
            return family.members(rules, self.seed) if family else []

    def _family(self, rules: Rules) -> Family | None:
        if self.family is None:
            return None
        with blaming("family"):
            if not (family_type := engine_type(rules.game).family_type):
                raise BadInputError(f"{rules.game} has no families of rules.")
            return family_type.checked(self.family)

    @property
    def reference_name(self) -> str:
        return self.reference or "a player of generation 0"

    def for_exploiters(self) -> "Campaign":
        """Returns a copy that also has the exploiters' features."""
        return self.model_copy(update={"features": [self.features, self.exploiters.features or {}]})

    def feature_set(self) -> FeatureSet:
        features = load_feature_set(self.features, self.rules["game"], self.mode, self.candidates)
        return replace(features, choice=self.choice or "best")


def find_campaign(name: str) -> Path:
    shipped = DataFolder.CAMPAIGN.files()
    names = (lower(name) + suffix for suffix in ("", "-duel", "-solo"))
    return next((shipped[each] for each in names if each in shipped), None) or (
        DataFolder.CAMPAIGN.find(name)
    )


def campaign_from(
    source: CampaignSource | None, overrides: Mapping[str, Any]
) -> tuple[Campaign, Path]:
    """Also returns the folder that the campaign's paths start from."""
    if isinstance(source, Mapping):
        return checked_campaign(as_plain(source), overrides), Path()
    path = find_campaign(str(source or DEFAULT_CAMPAIGN))
    return load_campaign(path, overrides), path.parent


def load_campaign(path: Path, overrides: Mapping[str, Any]) -> Campaign:
    document = read_yaml(path)
    if document is None:
        raise BadInputError(f"{path} is empty. Give it some settings, such as `rules: classic`.")
    with blaming(f"{path.name} with the settings given" if overrides else path):
        return checked_campaign(document, overrides, path.stem, path.parent)


def checked_campaign(
    document: Any, overrides: Mapping[str, Any], name: str = "campaign", beside: Path = Path()
) -> Campaign:
    if not isinstance(document, dict | None):
        raise BadInputError(f"expected settings such as `budget: 100000`, not {quote(document)}.")
    settings = {"name": name[:60]} | lower_keys(deepcopy(document or {}))
    if {"budget", "generations"} & set(map(lower, overrides)):  # a given length replaces both
        settings |= {"budget": None, "generations": None}
    for key, value in overrides.items():
        if key.strip().lower().startswith("rules.") and not isinstance(settings.get("rules"), dict):
            settings["rules"] = _as_mapping(settings.get("rules", DEFAULT_PRESET), beside)
        if lower(key) in DATA_FOLDERS:
            value = _from_working_folder(value, DATA_FOLDERS[lower(key)])
        _set(settings, key, value)
    if dropped := drop_retired(settings):
        log.warning("These are ignored, since the coach now decides them: %s.", ", ".join(dropped))
    campaign = Campaign.checked(settings).resolved(beside)
    warn_of_impossible(campaign.feature_set().features, "features")
    return campaign


def _as_mapping(rules: Any, beside: Path) -> Any:
    with blaming("rules"):
        return read_yaml(DataFolder.PRESET.find(str(rules), beside))


def _from_working_folder(value: Any, folder: DataFolder) -> Any:
    """A path typed on the command line starts from the working folder, not the campaign's."""
    if isinstance(value, list):
        return [_from_working_folder(each, folder) for each in value]
    if not isinstance(value, str) or lower(value) in folder.files():
        return value
    path = Path(value).expanduser()
    return str(path.absolute()) if path.suffix or (exists(path) and path.is_file()) else value


def _set(settings: dict[str, Any], key: str, value: Any) -> None:
    *sections, last = (part.strip() for part in key.split("."))
    if sections and lower(sections[0]) == "features":
        given = settings.get("features") or load_rules(settings.get("rules", {})).game
        for section in reversed([*sections[1:], last]):
            value = {section: value}
        settings["features"] = [*(given if isinstance(given, list) else [given]), value]
        return
    for section in map(lower, sections):
        inner = lower_keys(settings.get(section) or {})
        if not isinstance(inner, dict):
            raise BadInputError(f"{key}: {section} is a single value, with no keys inside it.")
        settings[section] = inner
        settings = inner
    settings[lower(last)] = value
