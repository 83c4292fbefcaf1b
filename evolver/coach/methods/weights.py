"""Operations on genomes that all the search methods share."""

from collections.abc import Iterable, Sequence

import numpy as np

from evaluator.players.feature_set import FeatureSet, Gene
from evaluator.players.genome import Genome
from fleetcore.compiler.records import Doubles


def normalised(
    feature_set: FeatureSet, weights: Iterable[float], placement_limit: float
) -> Doubles:
    """Scales weights to a root mean square of 1, which changes no choice of a best action.

    The scale of softmax weights and of parameters matters, so those are never scaled.
    """
    vector, logarithmic = np.fromiter(weights, float), feature_set.logarithmic
    if feature_set.choice == "best" and vector[~logarithmic].any():
        vector[~logarithmic] /= np.sqrt(np.mean(vector[~logarithmic] ** 2))
    vector[logarithmic] = vector[logarithmic].clip(-placement_limit, placement_limit)
    return vector


def adopted(genome: Genome, feature_set: FeatureSet) -> Genome:
    """Moves a genome onto another feature set, matching by kind and name. New genes are 0."""
    known = {(gene.kind, gene.name): value for gene, value in genome.by_gene().items()}
    return Genome.of(feature_set, (known.get((g.kind, g.name), 0.0) for g in feature_set.genes))


def side_by_side(genomes: Sequence[Genome]) -> tuple[tuple[Gene, ...], Doubles]:
    """Returns every gene that any of them has, and a row for each genome, with 0 for a gap."""
    first = genomes[0].feature_set
    if all(genome.feature_set is first for genome in genomes):
        return first.genes, np.array([genome.genes for genome in genomes])
    tables = [genome.by_gene() for genome in genomes]
    genes = tuple({gene: None for table in tables for gene in table})
    return genes, np.array([[table.get(gene, 0.0) for gene in genes] for table in tables])


def diversity(population: Sequence[Genome]) -> float:
    """Returns the root mean square spread of a weight: about 1 among random players, 0 among
    clones.
    """
    return float(np.sqrt(side_by_side(population)[1].var(axis=0).mean()))
