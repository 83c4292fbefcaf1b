import random

import numpy as np
import pytest

from benchmarks.games import solo
from benchmarks.kills import outcome_of
from evaluator.players.champion import load_champion
from evolver.arena.arena import Arena
from evolver.coach.fitness import FitnessEvaluator, Ranking
from evolver.coach.methods.bubble import BubbleSort
from evolver.coach.methods.ga import Ga
from evolver.coach.methods.method import Generation
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import checked_campaign, find_campaign, load_campaign
from fleetcoach import evolve
from fleetcoach.api.measuring import compare
from fleetcore.errors import BadInputError
from fleetcore.shipped import DataFolder
from tests.support import ROOT, SAMPLES, TINY_CAMPAIGN


@pytest.mark.slow
@pytest.mark.parametrize("method", ["es", "ga", "cma"])
def test_self_play_learns(tmp_path, method):
    games = {"fitness": 32, "strength": 2}
    settings = {"generations": 30, "population": 32, "games": games, "method": method}
    evolve(TINY_CAMPAIGN, tmp_path, overrides=settings)
    assert compare(tmp_path, f"{tmp_path}@0", games=1000).score_low > 0.6


@pytest.mark.slow
def test_solo_play_learns(tmp_path):
    settings = {"mode": "solo", "generations": 20, "population": 24, "games.fitness": 32}
    evolve(TINY_CAMPAIGN, tmp_path, overrides=settings, seed=4)
    assert solo(tmp_path, games=8000).mean_low > solo(f"{tmp_path}@0", games=8000).mean_high


@pytest.mark.slow
def test_the_seed_alone_decides_the_result(tmp_path, tiny_campaign):
    random.seed(5)
    np.random.seed(5)
    for workers in (1, 3):
        evolve(TINY_CAMPAIGN, tmp_path / str(workers), workers=workers)
        assert outcome_of(tmp_path / str(workers)) == outcome_of(tiny_campaign)
    assert random.random() == random.Random(5).random()
    assert np.random.random() == np.random.RandomState(5).random()
    evolve(TINY_CAMPAIGN, tmp_path / "other", seed=2)
    assert outcome_of(tmp_path / "other") != outcome_of(tiny_campaign)


def test_the_saved_config_repeats_the_campaign(tmp_path, tiny_campaign):
    evolve(tiny_campaign / "config.yaml", tmp_path)
    assert outcome_of(tmp_path) == outcome_of(tiny_campaign)


def test_the_champion_is_a_generations_best_measured_afresh(tiny_campaign):
    champion = load_champion(tiny_campaign / "champion.yaml")
    source = load_champion(
        tiny_campaign / f"generations/{champion.provenance['generation']:04}.yaml"
    )
    assert champion.player == source.player
    assert champion.provenance["strength"]["games"] == 20


def test_a_champion_names_its_reference_without_the_folder(tmp_path, tiny_campaign):
    settings = {"reference": str(tiny_campaign / "champion.yaml"), "generations": 1}
    evolve(TINY_CAMPAIGN, tmp_path, overrides=settings)
    strength = load_champion(tmp_path / "champion.yaml").provenance["strength"]
    assert strength["of"] == "score against champion.yaml"


def test_a_used_folder_is_never_overwritten(tmp_path, tiny_campaign):
    before = outcome_of(tiny_campaign)
    with pytest.raises(BadInputError, match="already holds a campaign"):
        evolve(TINY_CAMPAIGN, tiny_campaign, seed=9)
    assert outcome_of(tiny_campaign) == before
    (tmp_path / "notes.txt").touch()
    with pytest.raises(BadInputError, match="not empty"):
        evolve(TINY_CAMPAIGN, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_population_that_learns_to_pass_is_told_why(tmp_path, caplog):
    features = {"pass": {"rest": "always", "idle": "turn >= 0", "wait": "turn < 999"}}
    settings = {"rules.reward": 2, "features": features, "generations": 8, "population": 16}
    evolve(TINY_CAMPAIGN, tmp_path, overrides=settings)
    assert "were draws. With reward 2" in caplog.text


def test_twins_get_the_same_fitness():
    campaign = checked_campaign(TINY_CAMPAIGN, {})
    population = Ga(campaign).first_generation([]).population[:4] * 2
    with Arena(campaign.game_rules(), "duel") as arena:
        ranking = FitnessEvaluator(campaign, arena, 0, population[:4], 8).rank(population)
    assert ranking.fitness[:4].tolist() == ranking.fitness[4:].tolist()
    assert sorted(ranking.order) == list(range(8))
    assert ranking.fitness[ranking.order[:4]].min() >= ranking.fitness[ranking.order[4:]].max()
    assert arena.games == 8 * 8


@pytest.mark.parametrize("selection", ["tournament", "roulette", "best"])
@pytest.mark.parametrize("crossover", ["average", "uniform", "two_point", "blend"])
def test_breeding_keeps_the_elite_and_mixes_the_rest(selection, crossover):
    operators = {"selection": selection, "crossover": crossover, "mutation_rate": 0, "elite": 3}
    ga = Ga(checked_campaign(TINY_CAMPAIGN, {"ga": operators, "population": 30}))
    ga.reseed(1)
    parents = ga.first_generation([]).population
    children = ga.next_generation(
        Generation(parents), Ranking(list(range(30)), np.zeros((30, 1)))
    ).population
    assert children[:3] == parents[:3]
    assert len(children) == 30
    nearest = [max(np.corrcoef(c.vector, p.vector)[0, 1] for p in parents) for c in children]
    assert 0.3 < min(nearest) < 0.8
    assert [np.mean(c.vector**2) for c in children] == pytest.approx([1] * 30, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("name", DataFolder.CAMPAIGN.files())
def test_shipped_campaigns_load(name):
    assert load_campaign(find_campaign(name), {}).name == name


DUELS = [
    "quick",
    "classic-quick",
    *(name for name in DataFolder.CAMPAIGN.files() if name.endswith("-duel")),
]


@pytest.mark.parametrize("name", [name for name in DUELS if "-family-" not in name])
def test_the_duel_champions_of_presets_come_from_self_play_alone(name):
    campaign = load_campaign(find_campaign(name), {})
    assert (campaign.opponents.fixed, campaign.start_from) == ((), ())


@pytest.mark.parametrize("name", [name for name in DUELS if "-family-" in name])
def test_the_figures_name_each_baseline_that_a_family_trained_against(name):
    figures = (ROOT / "docs/figures.md").read_text()
    fixed = load_campaign(find_campaign(name), {}).opponents.fixed
    assert {each for each in fixed if f"| `{name}` | `{each}` |" in figures} == set(fixed)


def test_a_bare_preset_means_its_duel_campaign_or_else_its_solo_one():
    assert find_campaign("471-arena").stem == "471-arena-duel"
    assert find_campaign("471-course").stem == "471-course-solo"


def test_the_original_coach_sorts_by_games_and_replaces_the_bottom_third():
    settings = {"method": "seawars", "population": 6, "seawars": {"games": 40, "mutation_rate": 0}}
    campaign = checked_campaign({"rules": "classic", "mode": "solo"}, settings)
    coach = BubbleSort(campaign)
    champion = load_champion(SAMPLES / "format-1/champions/classic-solo.yaml").player
    strong = coach.genome(adopted(champion, coach.feature_set).genes)
    players = [coach.genome(-strong.vector + step) for step in np.linspace(0, 0.1, 5)] + [strong]
    with Arena(campaign.game_rules(), "solo") as arena:
        ranking = coach.rank(Generation(players), FitnessEvaluator(campaign, arena, 0, [], 2))
    assert ranking.order[0] == 5
    following = coach.next_generation(Generation(players), ranking).population
    for survivor, member in zip(following[:4], ranking.order, strict=False):
        assert survivor.vector == pytest.approx(players[member].vector, abs=0.002)
    from_the_leader = np.sign(following[4].vector) == np.sign(strong.vector)
    assert 0.2 < from_the_leader.mean() < 0.8
