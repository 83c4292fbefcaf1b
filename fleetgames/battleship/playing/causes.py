"""Finding what really separates a chosen move from another one.

The gap in score is a sum over features. Each feature is credited to one fact on which the two moves
differ, and the facts with the most credit are the causes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluator.players.feature_set import Slot
from evaluator.players.genome import Genome
from evaluator.scoring.features import Condition
from evaluator.scoring.own_measures import AnyMeasure
from evaluator.scoring.patterns import Pattern
from evaluator.scoring.records import WEIGHT_UNIT

LUCK_MEASURES = ("cell_luck", "on_lucky_second", "on_lucky_third", "luck", "game_luck")
CHANCE_MEASURES = ("ship_chance", "chance_ratio")  # these put the cells in the same order
LUCK, CHANCE = "luck", "chance"

# A pattern, some measures, `LUCK` or `CHANCE`. No measures at all stand for the kind of move.
Fact = Pattern | tuple[AnyMeasure, ...] | str


class Move(NamedTuple):
    """One candidate, as the features see it."""

    kind: str
    candidate: int
    counts: list[int]  # how many times each slot's weight counts
    values: dict[AnyMeasure, float]  # of each measure that the player uses for this kind


@dataclass
class Credit:
    """The part of a gap that one fact accounts for."""

    fact: Fact
    gains: dict[Slot, int] = field(default_factory=dict)  # in thousandths

    @property
    def total(self) -> int:
        return sum(self.gains.values())


def credits(genome: Genome, chosen: Move, other: Move) -> list[Credit]:
    """Returns the largest first. They add up to the chosen move's lead."""
    found: dict[Fact, Credit] = {}
    rows = zip(genome.by_slot().items(), chosen.counts, other.counts, strict=True)
    for (slot, weight), ours, theirs in rows:
        if gain := round(weight * WEIGHT_UNIT) * (ours - theirs):
            holder, lacker = (chosen, other) if ours > theirs else (other, chosen)
            fact = _separating(slot, holder, lacker)
            found.setdefault(fact, Credit(fact)).gains[slot] = gain
    return sorted(found.values(), key=lambda credit: -credit.total)


def chief_credits(ranked: list[Credit], gap: int) -> Iterator[Credit]:
    """Yields the fewest that account for half of the gap."""
    total = 0
    for credit in ranked:
        if 2 * total < gap:
            total += credit.total
            yield credit


def _separating(slot: Slot, holder: Move, lacker: Move) -> Fact:
    """Returns a fact without which the feature would not count more for its holder."""
    feature = slot.feature
    if holder.kind != lacker.kind:  # then nothing that the feature tests applies to both
        # The phase of a turn is the same for every move on offer.
        tested = [c.measure for c in feature.comparisons if not c.measure.name.endswith("_phase")]
        if any(each.name in LUCK_MEASURES for each in tested):
            return LUCK
        return feature.patterns[0] if feature.patterns else tuple(dict.fromkeys(tested))
    failed = [each.measure for each in feature.comparisons if not _holds(each, lacker)]
    plain = [each for each in failed if each.name not in LUCK_MEASURES]
    if not failed:
        return feature.patterns[0] if len(feature.patterns) == 1 else ()
    if any(each.name in CHANCE_MEASURES for each in plain):
        return CHANCE
    return (plain[0],) if plain else LUCK


def _holds(condition: Condition, move: Move) -> bool:
    """Compares as the compiled scorer does."""
    value, bound = move.values[condition.measure], float(condition.bound)
    return (value == bound if condition.exact else value >= bound) != condition.negated
