"""Why a move was chosen, in words."""

from collections.abc import Callable, Iterable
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


def why_chosen(
    chosen: Candidate, ties: int, next_best: Candidate | None, doing: Callable[[Message], str]
) -> str:
    """`next_best` is the best candidate that scores less, and `doing` puts an action in words."""
    move = doing(chosen.action)
    move = move[0].upper() + move[1:]
    if chosen.odds is not None:
        liked = [each.words for each in chosen.reasons if each.weight > 0][:1]
        because = "".join(f", favoured because {words}" for words in liked)
        return f"{move} was drawn at random, with a chance of {chosen.odds:.1%}{because}."
    others = f"{ties} other move{'s' * (ties > 1)}"
    if next_best is None:
        alike = f"came first of itself and {others}, which all score the same"
        return f"{move} {alike if ties else 'was the only move on offer'}."
    gap = f"{chosen.score - next_best.score:.3f} more than {doing(next_best.action)}"
    lead = (
        f"ties with {others} and came first in order; it scores {gap}" if ties else f"scores {gap}"
    )
    return f"{move} {lead}, {_what_parts(chosen, next_best)}."


@lru_cache(maxsize=4096)
def _words(features: tuple[tuple[Feature, str], ...], game: str) -> str:
    """A feature's own words serve for the line if it says all that the others do."""
    said = partial(phrase, game=game, patterns=features[0][0].patterns)
    whole = said(each for feature, _ in features for each in feature.comparisons)
    own = (words for feature, words in features if said(feature.comparisons) == whole)
    return next(filter(None, own), whole)


def _what_parts(chosen: Candidate, other: Candidate) -> str:
    ours, theirs = ({tuple(r.measures): r for r in each.reasons} for each in (chosen, other))
    gains = {
        key: (ours[key].weight if key in ours else 0) - (theirs[key].weight if key in theirs else 0)
        for key in ours | theirs
    }
    key = max(gains, key=gains.__getitem__)
    how = "chiefly because" if sum(gain > 0 for gain in gains.values()) > 1 else "because"
    if key in ours and ours[key].weight > 0:
        return f"{how} {ours[key].words}"
    return f"{how} the latter is marked down when {theirs[key].words}"
