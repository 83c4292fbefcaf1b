"""Naming a grown feature after what it tests, as in `hit_hit_here_if_shots_under_20`."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from itertools import chain, count

from evaluator.scoring.expressions import ALWAYS
from evaluator.scoring.features import Condition, Feature
from evaluator.scoring.measures import FLAG, FRACTION
from evaluator.scoring.patterns import ACTION, ANYTHING, Pattern
from fleetcore.schema import MAX_NAME

RELATIONS = {">": "over", ">=": "from", "<": "under", "<=": "to", "==": "is", "!=": "not"}
LONGEST_STEM = MAX_NAME - 4  # this leaves room for a number
WORDS = {ACTION: "here", ANYTHING: "any"}


def named(feature: Feature, taken: Container[str]) -> Feature:
    stem = "_and_".join(map(_pattern, feature.patterns))[:LONGEST_STEM]
    for number, condition in enumerate(map(_condition, feature.comparisons)):
        longer = ("_and_" if number else "_if_").join(filter(None, (stem, condition)))
        if stem and len(longer) > LONGEST_STEM:
            break
        stem = longer[:LONGEST_STEM]
    stem = stem or ALWAYS
    names = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return replace(feature, name=next(each for each in names if each not in taken))


def _pattern(pattern: Pattern) -> str:
    """A line is read from end to end. Any other shape is named by the planes that it has."""
    rows = pattern.grid(lambda cell: "not_" * cell.negated + cell.plane.name)
    if len(rows) == 1:
        return "_".join(WORDS.get(word, word) for word in rows[0])
    counts = Counter("not_" * cell.negated + cell.plane.name for cell in pattern.cells)
    if all(abs(cell.row) == abs(cell.column) for cell in pattern.cells):
        shape = "diagonal"
    elif all(not (cell.row and cell.column) for cell in pattern.cells):
        shape = "corner" if len(pattern.cells) == 2 else "cross"
    else:
        shape = "patch"
    return "_".join([shape, "of", *(f"{count}_{plane}" for plane, count in counts.items())])


def _condition(condition: Condition) -> str:
    measure, operator, constant = condition
    if measure.span == FLAG:
        return "not_" * (not condition.holds(1)) + measure.name
    number = f"{100 * constant:g}pc" if measure.span == FRACTION else f"{constant:g}"
    return f"{measure.name}_{RELATIONS[operator]}_{number.replace('-', 'minus_').replace('.', '_')}"
