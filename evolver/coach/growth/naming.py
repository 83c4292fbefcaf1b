"""Naming a grown feature after what it tests, as in `hit_hit_here_if_shots_under_20`."""

from collections.abc import Container
from dataclasses import replace
from itertools import chain, count

from evaluator.scoring.expressions import ALWAYS
from evaluator.scoring.features import Condition, Feature
from evaluator.scoring.measures import FLAG, FRACTION
from evaluator.scoring.patterns import ACTION, ANYTHING, Pattern
from fleetcore.schema import MAX_NAME

RELATIONS = {">": "over", ">=": "from", "<": "under", "<=": "to", "==": "is", "!=": "not"}
WORDS = {ACTION: "here", ANYTHING: "any"}


def named(feature: Feature, taken: Container[str]) -> Feature:
    conditions = "_and_".join(map(_condition, feature.comparisons))
    whole = "_if_".join(filter(None, [*map(_pattern, feature.patterns), conditions])) or ALWAYS
    stem = whole if len(whole) <= MAX_NAME - 4 else whole[: MAX_NAME - 4].rpartition("_")[0]
    names = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return replace(feature, name=next(each for each in names if each not in taken))


def _pattern(pattern: Pattern) -> str:
    """A line is read from end to end. Any other shape lists its planes with their distances."""
    rows = pattern.grid(lambda cell: "not_" * cell.negated + cell.plane.name)
    if len(rows) == 1:
        return "_".join(WORDS.get(word, word) for word in rows[0])
    return "_".join(
        "not_" * cell.negated + f"{cell.plane.name}_{abs(cell.column)}x{abs(cell.row)}"
        for cell in pattern.cells
    )


def _condition(condition: Condition) -> str:
    measure, operator, constant = condition
    if measure.span == FLAG:
        return "not_" * (not condition.holds(1)) + measure.name
    number = f"{100 * constant:g}pc" if measure.span == FRACTION else f"{constant:g}"
    return f"{measure.name}_{RELATIONS[operator]}_{number.replace('-', 'minus_').replace('.', '_')}"
