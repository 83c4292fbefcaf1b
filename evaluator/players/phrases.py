"""A feature as a plain phrase, put together from what each of its measures is said to mean."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from evaluator.players.feature_set import Gene, Slot
from evaluator.scoring.features import Condition
from evaluator.scoring.measures import FLAG, FRACTION
from evaluator.scoring.own_measures import AnyMeasure
from evaluator.scoring.parameters import Parameter
from evaluator.scoring.patterns import Pattern, Picture
from fleetcore.errors import listed
from fleetcore.shipped import DataFolder
from fleetcore.yaml_text import read_yaml

ALWAYS = "this kind of move always counts so much"
NEIGHBOURS = {(1, 0): "beside it", (1, 1): "diagonally beside it"}
AMOUNTS = {">": "over ", ">=": "at least ", "<": "under ", "<=": "at most ", "==": "", "!=": "not "}


def words_for(gene: Gene, game: str) -> str:
    if isinstance(gene, Parameter):
        return _as_clause(gene.description)
    return gene.feature.words or phrase(gene.feature.comparisons, game, gene.feature.patterns)


def pictures_of(gene: Gene) -> list[Picture]:
    return [each.picture() for each in gene.feature.patterns] if isinstance(gene, Slot) else []


def phrase(comparisons: Iterable[Condition], game: str, patterns: Iterable[Pattern] = ()) -> str:
    """Puts conditions in words, keeping only the tightest thresholds on each measure."""
    by_measure: dict[str, list[Condition]] = {}
    for each in comparisons:
        by_measure.setdefault(each.measure.name, []).append(each)
    clauses = list(map(_pattern_clause, patterns))
    clauses += [_clause(tightest(each), _phrases(game)) for each in by_measure.values()]
    return listed([each for each in clauses if each]) or ALWAYS


def value_words(values: Mapping[AnyMeasure, float], game: str) -> str:
    """Says what these measures are, to a precision that a person would use."""
    return phrase((Condition(m, "==", _rounded(m, value)) for m, value in values.items()), game)


def amount_words(measure: AnyMeasure, value: float) -> str:
    return _number(Condition(measure, "==", _rounded(measure, value)))


def _rounded(measure: AnyMeasure, value: float) -> float:
    """A value never rounds to 0, nor a fraction to 1, since those have words such as "sure"."""
    if measure.span == FRACTION and 0 < value < 1:
        return min(max(round(value, 2), 0.01), 0.99)
    return float(f"{value:.2g}") if abs(value) < 10 else round(value)


def tightest(comparisons: list[Condition]) -> list[Condition]:
    """Returns those conditions on one measure from which the rest follow."""
    if equal := [each for each in comparisons if each.operator == "=="]:
        return equal[:1]
    floors = sorted((c for c in comparisons if ">" in c.operator), key=lambda c: c.bound)
    ceilings = sorted((c for c in comparisons if "<" in c.operator), key=lambda c: c.bound)
    return [
        *floors[-1:],
        *ceilings[:1],
        *dict.fromkeys(c for c in comparisons if c.operator == "!="),
    ]


def _pattern_clause(pattern: Pattern) -> str:
    """Unless the board has a direction, "ahead" is any direction, as the pattern is turned."""
    pattern, directed = pattern.canonical(), pattern.cells[0].plane.has_direction()
    places: dict[str, list[str]] = {}
    for cell in sorted(pattern.cells, key=lambda cell: abs(cell.row) + abs(cell.column)):
        ahead, aside = (-cell.row, -cell.column) if directed else (-cell.column, -cell.row)
        steps = [f"{abs(ahead)} {'ahead' if ahead > 0 else 'behind'}"] * bool(ahead)
        steps += [f"{abs(aside)} {'left' if aside > 0 else 'right'}"] * bool(aside)
        neighbour = NEIGHBOURS.get((abs(ahead), abs(aside)))
        alone = len(pattern.cells) == 1 and not directed
        words = "anything but " * cell.negated + cell.plane.words
        places.setdefault(words, []).append((alone and neighbour) or " ".join(steps))
    return "there is " + ", with ".join(f"{words} {listed(at)}" for words, at in places.items())


def _clause(comparisons: list[Condition], phrases: dict[str, Any]) -> str:
    measure = comparisons[0].measure
    forms = phrases.get(measure.name) or _from_description(measure)

    def holds(value: float) -> bool:
        return all(each.holds(value) for each in comparisons)

    if isinstance(forms, list):
        return "" if holds(0) and holds(1) else forms[0] if holds(1) else forms[1]
    low, _, step, _ = measure.span
    least = step if step == 1 else math.ulp(0)  # the least value above 0
    cases = {
        "none": holds(0) and not holds(least) and (low >= 0 or not holds(-least)),
        "any": holds(least) and holds(math.inf) and not holds(0),
        "not_above": holds(0) and holds(-math.inf) and not holds(least),
        "all": holds(1) and not holds(math.nextafter(1, 0)),
    }
    for case, applies in cases.items():
        if applies and case in forms:
            return forms[case]
    form, constants = forms["is"], [each.constant for each in comparisons]
    if "below" in forms and max(constants) <= 0 and min(constants) < 0:
        form, comparisons = forms["below"], list(map(_negated, reversed(comparisons)))
    amount = " and ".join(AMOUNTS[each.operator] + _number(each) for each in comparisons)
    if [each.operator for each in comparisons] == [">=", "<="]:
        amount = " to ".join(map(_number, comparisons))
    plural = "" if comparisons[-1].constant == 1 else "s"
    return re.sub(r" 1 time\b", " once", form.replace("{s}", plural).replace("{}", amount))


def _negated(comparison: Condition) -> Condition:
    """Returns the same test, of the measure's opposite."""
    operator = comparison.operator.translate(str.maketrans("<>", "><"))
    return Condition(comparison.measure, operator, 0.0 - comparison.constant)


def _number(comparison: Condition) -> str:
    if comparison.measure.span == FRACTION:
        return f"{100 * comparison.constant:g}%"
    return f"{comparison.constant:g}"


def _from_description(measure: AnyMeasure) -> Any:
    """Makes phrases for a measure that has none, such as a user's own."""
    said = _as_clause(measure.description) or measure.name.replace("_", " ")
    if measure.span == FLAG:
        said = said.removeprefix("1 if ").removeprefix("whether ")
        return [said, f"it is not so that {said}"]
    return {"is": f"{said} is {{}}"}


def _as_clause(sentence: str) -> str:
    first = sentence.strip().partition("\n")[0].rstrip(".")
    return first[:1].lower() + first[1:]


@cache
def _phrases(game: str) -> dict[str, Any]:
    path = DataFolder.PHRASES.files().get(game)
    return read_yaml(path) if path else {}
