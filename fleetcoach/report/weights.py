"""The champion's weights, and every weight's past, as rows for the page."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evaluator.players.feature_set import Gene
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.phrases import pictures_of, words_for
from evaluator.scoring.parameters import PARAMETERS
from evaluator.scoring.patterns import Picture
from evolver.analysis.explaining import WeightInUse
from fleetcoach.report.drawing import strip

MOST_RETIRED = 120
# A few huge weights must not wash out the rest.
FULL_COLOUR_PERCENTILE = 95


class WeightRow(NamedTuple):
    name: str
    expression: str
    words: str
    pictures: list[Picture]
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
    champion: Genome, bests: dict[int, BuiltIn], worths: Iterable[WeightInUse]
) -> WeightTable:
    """Within each kind, the features that matter most come first."""
    present, measured = champion.by_gene(), {(each.kind, each.feature): each for each in worths}
    uses = {gene: measured.get((gene.kind, gene.name)) for gene in present}

    def rank(gene: Gene) -> tuple[float, float]:
        use = uses[gene]
        return use.importance if use else -math.inf, abs(present[gene])

    genomes = [best.tables[0] for best in bests.values()]
    pasts: dict[Gene, list[float]] = {gene: [np.nan] * len(bests) for gene in present}
    for column, best in enumerate(genomes):
        for gene, weight in best.by_gene().items():
            pasts.setdefault(gene, [np.nan] * len(bests))[column] = weight
    retired = [gene for gene in pasts if gene not in present]
    retired.sort(key=lambda gene: int(np.isnan(pasts[gene]).sum()))
    sizes = [abs(weight) for best in genomes for weight in best.genes]
    full_colour = round(float(np.percentile(sizes or [0], FULL_COLOUR_PERCENTILE)), 1) or 1.0
    largest = max(map(abs, champion.genes), default=0) or 1.0
    kinds: dict[str, list[WeightRow]] = {kind: [] for kind in (*champion.engine.kinds, PARAMETERS)}
    for gene in [*sorted(present, key=rank, reverse=True), *retired[:MOST_RETIRED]]:
        row = WeightRow(
            name=gene.name,
            expression=champion.meaning(gene),
            words=words_for(gene, champion.feature_set.game),
            pictures=pictures_of(gene),
            use=uses.get(gene),
            weight=present.get(gene),
            share=abs(present.get(gene, 0)) / largest,
            past=strip(np.array(pasts[gene]) / full_colour),
        )
        kinds[gene.kind].append(row)
    used = {kind: rows for kind, rows in kinds.items() if rows}
    return WeightTable(used, full_colour, len(retired[MOST_RETIRED:]))


def mixture_rows(champion: BuiltIn) -> list[tuple[str, str, list[float | None]]]:
    """Returns each kind and feature, with its weight in every table.

    Empty unless there are several.
    """
    tables = [table.by_gene() for table in champion.tables]
    genes = dict.fromkeys(gene for table in tables for gene in table) if len(tables) > 1 else {}
    return [(gene.kind, gene.name, [table.get(gene) for table in tables]) for gene in genes]
