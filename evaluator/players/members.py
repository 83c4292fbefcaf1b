"""The file that keeps one generation's whole population: JSON, compressed with gzip."""

import gzip
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, FiniteFloat

from evaluator.players.feature_files import gene_from_row, gene_rows
from evaluator.players.feature_set import FeatureSet
from evaluator.players.genome import Genome
from fleetcore.errors import BadInputError
from fleetcore.outputs import replacing

MAX_BYTES = 2**26  # once it is unpacked


class Member(NamedTuple):
    """One row of `population.csv`."""

    generation: int
    rank: int  # from 0 for the fittest
    id: int
    fitness: FiniteFloat
    parents: tuple[int, ...]  # their ids
    made_by: str


@dataclass(frozen=True)
class Cohort:
    """One generation's members and their genomes, the fittest first."""

    members: list[Member]
    genomes: list[Genome]
    grown: dict[str, str]  # the operator that made each feature that is new in this generation

    def save(self, path: Path) -> None:
        sets = list(dict.fromkeys(each.feature_set for each in self.genomes))
        document = {
            "format": 1,
            "members": self.members,
            "feature_sets": list(map(gene_rows, sets)),
            "genomes": [(sets.index(each.feature_set), each.genes) for each in self.genomes],
            "grown": self.grown,
        }
        text = json.dumps(document, separators=(",", ":"))
        with replacing(path) as file:
            file.write(gzip.compress(text.encode(), compresslevel=4, mtime=0))


class StoredCohort(BaseModel):
    """Its features are left as text, since a report reads hundreds of these and plays none."""

    format: Literal[1]
    members: Annotated[list[Member], Field(min_length=1)]
    feature_sets: list[list[Annotated[list[str], Field(min_length=3, max_length=4)]]]
    genomes: list[tuple[int, list[FiniteFloat]]]  # an index in `feature_sets`, and the genes
    grown: dict[str, str]

    def genome(self, rank: int, like: FeatureSet) -> Genome:
        number, values = self.genomes[rank]
        genes = (gene_from_row(like.engine, *row) for row in self.feature_sets[number])
        return Genome.from_mapping(like, dict(zip(genes, values, strict=True)))


def cohort_path(folder: Path, generation: int) -> Path:
    return folder / "population" / f"{generation:04}.json.gz"


def read_cohort(path: Path) -> StoredCohort:
    try:
        with gzip.open(path) as file:
            cohort = StoredCohort.model_validate_json(file.read(MAX_BYTES))
        for _, (number, values) in zip(cohort.members, cohort.genomes, strict=True):
            if len(cohort.feature_sets[number]) != len(values):
                raise ValueError
    except FileNotFoundError:
        raise BadInputError(
            f"{path} is missing. An older fleetcoach kept only each generation's best."
        ) from None
    except (OSError, EOFError, zlib.error, ValueError, IndexError):
        raise BadInputError(f"{path} is damaged, or a newer fleetcoach wrote it.") from None
    return cohort
