"""Every member of every generation: writing `population.csv`, and reading the members back."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from evaluator.players.members import Cohort, Member, StoredCohort, cohort_path, read_cohort
from evolver.coach.fitness import Ranking
from evolver.coach.methods.method import Generation, Origin
from evolver.coach.progress import DECIMALS
from evolver.coach.storage.tables import append_rows, cut_table
from fleetcore.results import Record, Result


@dataclass(frozen=True, repr=False)
class Population(Result):
    """A row for each member of each generation. `player` names it wherever a player is taken."""

    members: list[Record]

    shown = ("generation", "rank", "id", "fitness", "made_by")

    def rows(self) -> list[Record]:
        return self.members


def cohort_of(number: int, generation: Generation, ranking: Ranking) -> Cohort:
    size, fitness = len(generation.population), ranking.fitness.round(DECIMALS).tolist()
    origins = generation.origins or [Origin("unknown")] * size  # an older checkpoint has none
    members = [
        Member(
            generation=number,
            rank=rank,
            id=number * size + index,
            fitness=fitness[index],
            parents=tuple(sorted({(number - 1) * size + at for at in origins[index].parents})),
            made_by=origins[index].made_by,
        )
        for rank, index in enumerate(ranking.order)
    ]
    return Cohort(members, [generation.population[at] for at in ranking.order], generation.grown)


def append_members(path: Path, cohort: Cohort) -> None:
    append_rows(path, (_record(member).values() for member in cohort.members))


def cut_members(path: Path, generations: int) -> None:
    def is_row(record: Record) -> bool:
        return bool(record.get("made_by")) and str(record.get("generation")).isdecimal()

    cut_table(path, Member._fields, generations, is_row)


def kept_cohorts(folder: Path, generations: range) -> Iterator[StoredCohort]:
    """A campaign that an older fleetcoach began has only its later generations."""
    paths = (cohort_path(folder, generation) for generation in generations)
    return (read_cohort(path) for path in paths if path.exists())


def population_in(folder: Path, generations: int, with_weights: bool) -> Population:
    rows = []
    for cohort in kept_cohorts(folder, range(generations)):
        names = [[f"{kind}: {name}" for kind, name, *_ in each] for each in cohort.feature_sets]
        for member, (number, genes) in zip(cohort.members, cohort.genomes, strict=True):
            weights = dict(zip(names[number], genes, strict=True)) if with_weights else {}
            player = f"{folder}@{member.generation}.{member.rank}"
            rows.append(member._asdict() | {"player": player} | weights)
    return Population(rows)


def _record(member: Member) -> Record:
    return member._asdict() | {"parents": " ".join(map(str, member.parents))}
