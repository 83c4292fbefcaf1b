"""The population that a campaign keeps."""

import csv
import shutil

import pandas as pd
import pytest

import fleetcoach
from evaluator.players.members import cohort_path
from evaluator.players.roster import load_named_champion
from evolver.coach.storage.folder import Folder
from fleetcore.errors import BadInputError
from tests.support import SAMPLES, TINY_CAMPAIGN

METHODS = {
    "es": {"random", "crossover", "copy", "mutation"},
    "ga": {"random", "copy", "crossover+mutation"},
    "cma": {"random", "crossover+mutation"},
    "seawars": {"random", "copy", "mutation", "crossover+mutation"},
}


@pytest.mark.slow
@pytest.mark.parametrize("method", METHODS)
def test_every_member_has_its_fitness_parents_and_operator(tmp_path, method):
    run = fleetcoach.evolve(TINY_CAMPAIGN | {"method": method}, tmp_path / "c")
    table = pd.DataFrame(run.population).set_index("id", verify_integrity=True)
    assert (len(table), set(table.made_by)) == (4 * 8, METHODS[method])
    by_generation = table.groupby("generation").fitness
    assert by_generation.max().tolist() == [row["best_fitness"] for row in run.history]
    for member in table.itertuples():
        assert bool(member.parents) == (member.generation > 0)
        assert set(member.generation - table.generation[list(member.parents)]) <= {0, 1}
        if member.made_by == "copy":
            twins = (member.player, table.player[member.parents[0]])
            assert len({load_named_champion(each).player for each in twins}) == 1
    written = pd.read_csv(Folder(tmp_path / "c").population, index_col="id", dtype={"parents": str})
    assert written.fitness.equals(table.fitness)
    assert [tuple(map(int, each.split())) for each in written.parents.fillna("")] == list(
        table.parents
    )


def test_a_child_of_the_genetic_algorithm_has_only_its_parents_weights(tmp_path):
    ga = {"crossover": "uniform", "mutation_rate": 0}
    fleetcoach.evolve(TINY_CAMPAIGN | {"choice": "softmax", "ga": ga}, tmp_path / "c")
    table = pd.DataFrame(fleetcoach.population(tmp_path / "c", weights=True)).set_index("id")
    weights = table.filter(like=": ")
    children = table[table.made_by == "crossover"]
    assert len(children) == 3 * 6
    for number, parents in children.parents.items():
        assert (weights.loc[list(parents)] == weights.loc[number]).any().all()


def test_the_member_of_a_rank_is_the_one_that_was_ranked_there(tiny_campaign, cli):
    fittest, best = (load_named_champion(f"{tiny_campaign}@{at}").player for at in ("0.0", "0"))
    assert fittest.by_gene() == best.by_gene()
    assert cli("compare", f"{tiny_campaign}@2.3", f"{tiny_campaign}@-1.7", "--games", 2).status == 0
    with pytest.raises(BadInputError, match="no rank 8: it has 0 to 7"):
        load_named_champion(f"{tiny_campaign}@2.8")


def test_a_resumed_campaign_keeps_the_same_population(tiny_campaign, tmp_path):
    folder = Folder(tmp_path / "c")
    fleetcoach.evolve(TINY_CAMPAIGN, folder.path, on_generation=lambda row: row["generation"] == 1)
    with folder.population.open("a") as file:
        file.write("2,0,17,0.5,8,mutation\n2,1,")  # as a crash would leave it
    fleetcoach.evolve(out=folder.path, resume=True)
    assert folder.population.read_text() == Folder(tiny_campaign).population.read_text()
    assert not list(folder.path.glob("*kept*"))


@pytest.mark.parametrize("damage", [lambda data: data[:-20], lambda data: b"text"])
def test_a_damaged_generation_is_named(tiny_campaign, tmp_path, damage):
    path = cohort_path(shutil.copytree(tiny_campaign, tmp_path / "c"), 1)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(BadInputError, match=r"0001\.json\.gz is damaged"):
        load_named_champion(f"{tmp_path / 'c'}@1.0")


def test_an_older_campaign_keeps_its_population_from_where_it_goes_on(tmp_path):
    sample = next(SAMPLES.glob("release-2/**/checkpoint.json")).parent
    folder = Folder(shutil.copytree(sample, tmp_path / "c"))
    done = folder.load().generation
    with pytest.raises(BadInputError, match="holds no population"):
        fleetcoach.population(folder.path)
    fleetcoach.evolve(out=folder.path, resume=True, overrides={"generations": done + 2})
    with folder.population.open() as file:
        origins = {
            (int(row["generation"]), row["made_by"] == "unknown") for row in csv.DictReader(file)
        }
    assert origins == {(done, True), (done + 1, False)}
