"""Making new features from old ones, by mutation and crossover."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.phrases import tightest
from evaluator.scoring.features import Condition, Feature
from evaluator.scoring.measures import FLAG
from evaluator.scoring.own_measures import AnyMeasure
from evaluator.scoring.patterns import REACH, Pattern, Plane, Requirement

THRESHOLD_STEP = 0.15  # the spread of a threshold's mutation, as a share of the measure's span
MOST_CELLS, MOST_CONDITIONS = 5, 3  # larger features are hard to read
NEGATED_SHARE = 0.2
DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0))


class Parts(NamedTuple):
    """A feature while it is being changed."""

    cells: dict[tuple[int, int], tuple[Plane, bool]]
    conditions: list[Condition]


class FeatureBreeder:
    """New features use only the measures and planes that a campaign's own features use."""

    def __init__(self, founding: FeatureSet, rng: Random) -> None:
        self._rng, self._founding = rng, founding.slots
        self.made_by: dict[tuple[Any, ...], str] = {}  # the operator, by each child's identity
        self._measures: dict[str, list[AnyMeasure]] = defaultdict(list)
        self._planes: dict[str, list[Plane]] = defaultdict(list)
        for kind, feature in founding.slots:
            measures = (each.measure for each in feature.comparisons)
            planes = (cell.plane for each in feature.patterns for cell in each.cells)
            self._measures[kind] = list(dict.fromkeys([*self._measures[kind], *measures]))
            self._planes[kind] = list(dict.fromkeys([*self._planes[kind], *planes]))

    def child(self, slots: Sequence[Slot]) -> Slot | None:
        """Returns a variation of one of these, or None if it came to nothing."""
        kind = self._rng.choice(self._founding).kind
        founding = [slot.feature for slot in self._founding if slot.kind == kind]
        parents = [slot.feature for slot in slots if slot.kind == kind] or founding
        parts = self._parts_of(self._rng.choice(parents))
        on_cells, on_conditions = bool(self._planes[kind]), bool(self._measures[kind])
        operators: list[tuple[str, Callable[[Parts, str], object], float]] = [
            ("adding a cell", self._add_cell, 4 * on_cells),
            ("changing a cell", self._change_plane, on_cells * bool(parts.cells)),
            ("moving a cell", self._move_cell, 2 * bool(parts.cells)),
            ("dropping a part", self._drop_part, 1.5),
            ("adding a condition", self._add_condition, 2 * on_conditions),
            ("moving a threshold", self._move_threshold, 3 * bool(parts.conditions)),
            ("starting afresh", self._start_afresh, 2),
            ("crossover", lambda parts, _: self._cross(parts, self._rng.choice(parents)), 2),
            ("crossover", lambda parts, _: self._cross(parts, self._rng.choice(founding)), 1),
        ]
        ((name, operator, _),) = self._rng.choices(operators, [each[2] for each in operators])
        operator(parts, kind)
        if not (feature := _assembled(parts)):
            return None
        self.made_by.setdefault(identity(child := Slot(kind, feature)), name)
        return child

    def _parts_of(self, feature: Feature) -> Parts:
        cells = (
            cell for each in feature.patterns for cell in self._rng.choice(each.variants).cells
        )
        return Parts(
            {(r, c): (plane, negated) for r, c, plane, negated in cells}, [*feature.comparisons]
        )

    def _add_cell(self, parts: Parts, kind: str) -> None:
        """Half of the new cells repeat a plane, which is how lines and blocks grow."""
        repeats = parts.cells and self._rng.random() < 0.5
        test = self._rng.choice(list(parts.cells.values())) if repeats else self._plane(kind)
        parts.cells[self._free_place(parts)] = test

    def _change_plane(self, parts: Parts, kind: str) -> None:
        parts.cells[self._rng.choice(list(parts.cells))] = self._plane(kind)

    def _move_cell(self, parts: Parts, _: str) -> None:
        place = self._free_place(parts)
        parts.cells[place] = parts.cells.pop(self._rng.choice(list(parts.cells)))

    def _drop_part(self, parts: Parts, _: str) -> None:
        at = self._rng.randrange(max(len(parts.cells) + len(parts.conditions), 1))
        if at < len(parts.cells):
            del parts.cells[list(parts.cells)[at]]
        elif parts.conditions:
            del parts.conditions[at - len(parts.cells)]

    def _add_condition(self, parts: Parts, kind: str) -> None:
        measure = self._rng.choice(self._measures[kind])
        low, high, step, _ = measure.span
        if measure.span == FLAG:
            parts.conditions.append(Condition(measure, "==", float(self._rng.randrange(2))))
        else:
            threshold = _on_grid(measure, self._rng.uniform(low + step / 2, high + step / 2))
            parts.conditions.append(Condition(measure, self._rng.choice((">=", "<")), threshold))

    def _move_threshold(self, parts: Parts, _: str) -> None:
        measure, operator, constant = parts.conditions.pop(
            self._rng.randrange(len(parts.conditions))
        )
        low, high, step, _strict = measure.span
        shift = max(abs(self._rng.gauss(0, THRESHOLD_STEP * (high - low))), step)
        moved = _on_grid(measure, constant + shift * self._rng.choice((-1, 1)))
        if measure.span == FLAG:
            operator, moved = "==", float(not Condition(measure, operator, constant).holds(1))
        elif operator == "==" and step != 1:  # a fraction is seldom exactly any other value
            operator = ">="
        parts.conditions.append(Condition(measure, operator, moved))

    def _start_afresh(self, parts: Parts, kind: str) -> None:
        parts.cells.clear()
        parts.conditions.clear()
        adders = [self._add_cell] * 2 * bool(self._planes[kind])
        adders += [self._add_condition] * bool(self._measures[kind])
        for _ in range(self._rng.randint(1, 2) if adders else 0):
            self._rng.choice(adders)(parts, kind)

    def _cross(self, parts: Parts, other: Feature) -> None:
        """The child needs what its parents both need, or takes the second one's conditions."""
        theirs = self._parts_of(other)
        if theirs.conditions and self._rng.random() < 0.5:
            parts.conditions[:] = theirs.conditions
        else:
            parts.cells.update(theirs.cells)
            parts.conditions.extend(theirs.conditions)

    def _plane(self, kind: str) -> tuple[Plane, bool]:
        return self._rng.choice(self._planes[kind]), self._rng.random() < NEGATED_SHARE

    def _free_place(self, parts: Parts) -> tuple[int, int]:
        """Walks from a cell of the pattern, mostly in a straight line, to a free one."""
        row, column = self._rng.choice(taken := [(0, 0), *parts.cells])
        down, right = self._rng.choice(DIRECTIONS)
        if (row == 0) != (column == 0) and self._rng.random() < 0.6:
            down, right = (down + right, 0) if row else (0, down + right)
        while (row, column) in taken or self._rng.random() < 0.2:
            row, column = row + down, column + right
        return row, column


def identity(slot: Slot) -> tuple[Any, ...]:
    """It is the same for two slots that are one feature, turned or written differently."""
    patterns = frozenset(each.canonical() for each in slot.feature.patterns)
    tests = frozenset(
        (c.measure.name, c.exact, c.negated, c.bound) for c in slot.feature.comparisons
    )
    return slot.kind, patterns, tests


def _assembled(parts: Parts) -> Feature | None:
    by_measure: dict[str, list[Condition]] = defaultdict(list)
    for each in parts.conditions:
        by_measure[each.measure.name].append(each)
    conditions = tuple(each for name in sorted(by_measure) for each in tightest(by_measure[name]))
    too_large = len(parts.cells) > MOST_CELLS or len(conditions) > MOST_CONDITIONS
    if too_large or any(max(map(abs, place)) > REACH for place in parts.cells):
        return None
    cells = [Requirement(*place, *test) for place, test in parts.cells.items()]
    return Feature("", conditions, (Pattern.of(cells).canonical(),) if cells else ())


def _on_grid(measure: AnyMeasure, value: float) -> float:
    return round(round(value / measure.span.step) * measure.span.step, 6) + 0.0
