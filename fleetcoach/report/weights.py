"""The champion's weights, and every weight's past, as rows for the page."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evaluator.players.feature_set import Slot
from evaluator.players.genome import Strategy
from evaluator.players.phrases import words_for
from evolver.analysis.explaining import WeightInUse
from fleetcoach.report.drawing import strip

MOST_RETIRED = 120
# A few huge weights must not wash out the rest.
FULL_COLOUR_PERCENTILE = 95


class WeightRow(NamedTuple):
    name: str
    expression: str
    words: str
    use: WeightInUse | None  # where its worth was measured
    weight: float | None  # the champion's, if it has this feature
    share: float  # of the champion's largest weight
    past: str  # an image's address


@dataclass(frozen=True)
class WeightTable:
    kinds: dict[str, list[WeightRow]]
    full_colour: float
    left_out: int


def weight_table(
    champion: Strategy, bests: dict[int, Strategy], worths: Iterable[WeightInUse]
) -> WeightTable:
    """Within each kind, the features that matter most come first."""
    present, measured = champion.by_slot(), {(each.kind, each.feature): each for each in worths}
    uses = {slot: measured.get((slot.kind, slot.feature.name)) for slot in present}

    def rank(slot: Slot) -> tuple[bool, float, float]:
        use = uses[slot]
        clear, worth = (use.clearly_matters, use.importance) if use else (False, -math.inf)
        return clear, worth, abs(present[slot])

    pasts: dict[Slot, list[float]] = {slot: [np.nan] * len(bests) for slot in present}
    for column, best in enumerate(bests.values()):
        for slot, weight in best.by_slot().items():
            pasts.setdefault(slot, [np.nan] * len(bests))[column] = weight
    retired = [slot for slot in pasts if slot not in present]
    retired.sort(key=lambda slot: int(np.isnan(pasts[slot]).sum()))
    sizes = [abs(weight) for best in bests.values() for weight in best.weights]
    full_colour = round(float(np.percentile(sizes or [0], FULL_COLOUR_PERCENTILE)), 1) or 1.0
    largest = max(map(abs, champion.weights), default=0) or 1.0
    kinds: dict[str, list[WeightRow]] = {
        kind: [] for kind in champion.feature_set.agent.all_kinds()
    }
    for slot in [*sorted(present, key=rank, reverse=True), *retired[:MOST_RETIRED]]:
        row = WeightRow(
            name=slot.feature.name,
            expression=champion.meaning(slot),
            words=words_for(slot, champion.feature_set),
            use=uses.get(slot),
            weight=present.get(slot),
            share=abs(present.get(slot, 0)) / largest,
            past=strip(np.array(pasts[slot]) / full_colour),
        )
        kinds[slot.kind].append(row)
    used = {kind: rows for kind, rows in kinds.items() if rows}
    return WeightTable(used, full_colour, len(retired[MOST_RETIRED:]))


def mixture_rows(champion: Strategy) -> list[tuple[str, str, list[float | None]]]:
    """Each kind and feature, with its weight in every table. Empty unless there are several."""
    tables = [table.by_slot() for table in champion.tables]
    slots = dict.fromkeys(slot for table in tables for slot in table) if len(tables) > 1 else {}
    return [(slot.kind, slot.feature.name, [table.get(slot) for table in tables]) for slot in slots]
