"""Changing a genome's features: moving a threshold, and adding, joining or dropping one.

A new feature is named by its own expression, and one too long to be a name is not made.
"""

import math
from collections.abc import Callable, Mapping
from random import Random

from evaluator.interface.rules import Mode
from evaluator.players.feature_set import Gene, Slot
from evaluator.players.genome import Genome
from evaluator.scoring.features import Condition, Feature
from evaluator.scoring.own_measures import AnyMeasure
from evaluator.scoring.parameters import PARAMETERS
from evaluator.scoring.scorer import MAX_COMPARISONS, MAX_FEATURES
from fleetcore.schema import MAX_NAME

NUDGE = 0.1  # of a measure's span
FIRST_WEIGHT = 0.7  # the spread of a new feature's weight

Weights = dict[Slot, float]


def with_changed_features(parent: Genome, mode: Mode, adapts: bool, rng: Random) -> Genome:
    features = parent.feature_set
    weights = parent.by_slot()
    kind = rng.choice(features.engine.kinds_in_play(mode, features.candidates))
    slot = rng.choice(list(weights))
    measures = [
        each
        for each in (*features.engine.measures, *features.own_measures)
        if each.exists_for(kind) and not (each.of_memory and not adapts)
    ]
    changes: list[Callable[[], object]] = [
        lambda: _move_threshold(weights, slot, rng),
        lambda: _add(weights, kind, measures, rng),
        lambda: _join(weights, slot, rng),
        lambda: _drop(weights, rng),
    ]
    rng.choice(changes)()
    return rebuilt(parent, dict([*weights.items(), *parent.doublings().items()]))


def rebuilt(parent: Genome, weights: Mapping[Gene, float]) -> Genome:
    """A genome with these weights, or else the parent if they would not make a valid one."""
    features = {slot.feature for slot in weights if isinstance(slot, Slot)}
    if not 0 < len(features) == len({each.name for each in features}) <= MAX_FEATURES:
        return parent
    kinds = (*parent.engine.kinds, PARAMETERS)
    in_order = sorted(weights.items(), key=lambda item: kinds.index(item[0].kind))
    return Genome.from_mapping(parent.feature_set, dict(in_order))


def _move_threshold(weights: Weights, slot: Slot, rng: Random) -> None:
    comparisons = list(slot.feature.comparisons)
    movable = [
        index
        for index, each in enumerate(comparisons)
        if not each.exact
        and each.measure.span.high - each.measure.span.low > each.measure.span.step
    ]
    if movable:
        index = rng.choice(movable)
        measure, operator, constant = comparisons[index]
        low, high, step, _ = measure.span
        shift = max(abs(rng.gauss(0, NUDGE * (high - low))), step) * rng.choice((-1, 1))
        comparisons[index] = Condition(measure, operator, _on_grid(measure, constant + shift))
        if _put(weights, slot.kind, comparisons, weights[slot]):
            del weights[slot]


def _add(weights: Weights, kind: str, measures: list[AnyMeasure], rng: Random) -> None:
    measure = rng.choice(measures)
    low, high, step, _ = measure.span
    threshold = _on_grid(measure, rng.uniform(low + step, high))
    comparison = Condition(measure, rng.choice((">=", "<")), threshold)
    _put(weights, kind, [comparison], rng.gauss(0, FIRST_WEIGHT))


def _join(weights: Weights, slot: Slot, rng: Random) -> None:
    other = rng.choice([each for each in weights if each.kind == slot.kind])
    ours, theirs = slot.feature.comparisons, other.feature.comparisons
    if ours and theirs and not {c.measure for c in ours} & {c.measure for c in theirs}:
        _put(weights, slot.kind, sorted(ours + theirs, key=_order), rng.gauss(0, FIRST_WEIGHT))


def _order(comparison: Condition) -> tuple[float, str, str, float]:
    measure, operator, constant = comparison
    return measure if isinstance(measure, int) else math.inf, measure.name, operator, constant


def _drop(weights: Weights, rng: Random) -> None:
    """Picks two features at random, and drops the one with the smaller weight."""
    picks = rng.choices(list(weights), k=2)
    del weights[min(picks, key=lambda slot: abs(weights[slot]))]


def _put(weights: Weights, kind: str, comparisons: list[Condition], weight: float) -> bool:
    name = Feature("", tuple(comparisons)).expression
    known = any(slot.kind == kind and slot.feature.expression == name for slot in weights)
    if known or len(name) > MAX_NAME or len(comparisons) > MAX_COMPARISONS:
        return False
    weights[Slot(kind, Feature(name, tuple(comparisons)))] = weight
    return True


def _on_grid(measure: AnyMeasure, value: float) -> float:
    return round(round(value / measure.span.step) * measure.span.step, 6) + 0.0
