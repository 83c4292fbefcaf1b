"""A candidate's score, as lines in words that add up to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from evaluator.players.phrases import phrase
from evaluator.scoring.features import Feature
from evaluator.scoring.patterns import Picture
from fleetcore.messages import Message


@dataclass(frozen=True)
class Reason:
    """The true features that test the same measures, as one line."""

    words: str
    weight: float  # their sum
    features: list[str]
    measures: list[str]  # and patterns
    pictures: list[Picture] = field(default_factory=list)  # of its patterns


@dataclass(frozen=True)
class Candidate:
    """An action that was on offer, with the reasons for its score."""

    action: Message
    kind: str
    score: float
    odds: float | None  # its chance of being drawn, where actions are drawn
    features: dict[str, float]  # the true ones, with their weights
    reasons: list[Reason] = field(default_factory=list)  # the same in words, the weightiest first


def reasons_for(true: Iterable[tuple[Feature, float]], game: str) -> list[Reason]:
    groups: dict[tuple[str, ...], dict[Feature, float]] = {}
    for feature, weight in true:
        tested = {each.measure.name for each in feature.comparisons} | {*map(str, feature.patterns)}
        groups.setdefault(tuple(sorted(tested)), {})[feature] = weight
    reasons = [
        Reason(
            _words(tuple((each, each.words) for each in group), game),
            round(sum(group.values()), 3),
            [each.name for each in group],
            list(tested),
            [each.picture() for each in next(iter(group)).patterns],
        )
        for tested, group in groups.items()
    ]
    return sorted(reasons, key=lambda reason: -abs(reason.weight))


@lru_cache(maxsize=4096)
def _words(features: tuple[tuple[Feature, str], ...], game: str) -> str:
    """A feature's own words serve for the line if it says all that the others do."""
    said = partial(phrase, game=game, patterns=features[0][0].patterns)
    whole = said(each for feature, _ in features for each in feature.comparisons)
    own = (words for feature, words in features if said(feature.comparisons) == whole)
    return next(filter(None, own), whole)
