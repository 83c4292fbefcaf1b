import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from evaluator.players.champion import load_champion
from evolver.coach.fitness import Ranking
from evolver.coach.methods.cma import Cma
from evolver.coach.methods.weights import diversity
from evolver.coach.settings import checked_campaign
from fleetcoach import evolve
from tests.support import TINY_CAMPAIGN


def test_cma_finds_a_direction_and_stays_normalised():
    cma = Cma(checked_campaign({"rules": "classic", "mode": "solo", "population": 16}, {}))
    goal = np.linspace(-1, 2, len(cma.feature_set.slots))
    generation = cma.first_generation([])
    for _ in range(80):
        fitness = np.array([each.vector @ goal for each in generation.population])
        generation = cma.next_generation(
            generation, Ranking(np.argsort(-fitness).tolist(), fitness[:, None])
        )
    centre = generation.memory["centroid"]
    assert np.corrcoef(centre, goal)[0, 1] > 0.99
    assert np.mean(centre**2) == pytest.approx(1)
    assert diversity(generation.population) > 0.02


DISTRACTIONS = ["edge > 0", "corner > 0", "edge_distance > 2", "beside_sunk > 0"]


def few_features(count, population):
    features = {"shoot": {"good": "chance_ratio >= 1"}}
    features["shoot"] |= {f"other{n}": text for n, text in enumerate(DISTRACTIONS[: count - 1])}
    settings = {"rules": "classic", "mode": "solo", "method": "cma", "features": features}
    return settings | {"population": population}


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("population", [2, 3, 8, 64, 200, 500])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_cma_with_few_features_stays_finite_and_finds_the_best(count, population):
    cma = Cma(checked_campaign(few_features(count, population), {}))
    generation, leading = cma.first_generation([]), []
    for _ in range(100):
        fitness = np.array([each.weights[0] for each in generation.population])
        generation = cma.next_generation(
            generation, Ranking(np.argsort(-fitness).tolist(), fitness[:, None])
        )
        assert all(np.isfinite(each).all() for each in generation.memory.values())
        leading.append(generation.memory["centroid"][0] / count**0.5)
    assert np.median(leading[-20:]) > 0.9


@pytest.mark.slow
def test_a_cma_campaign_with_two_features_converges(tmp_path):
    games = {"fitness": 4, "strength": 100}
    result = evolve(few_features(2, 64) | {"generations": 40, "games": games}, tmp_path / "a")
    champion = load_champion(Path(result.champion))
    good, other = champion.player.weights
    assert abs(other) < good < 1.5
    assert champion.provenance["strength"]["mean"] < 50


def test_cma_starts_again_from_a_stored_search_that_blew_up():
    cma = Cma(checked_campaign(few_features(2, 8), {}))
    generation = cma.first_generation([])
    broken = replace(generation, memory=generation.memory | {"sigma": np.array(np.nan)})
    following = cma.next_generation(broken, Ranking(list(range(8)), np.arange(8.0)[:, None]))
    assert all(np.isfinite(each).all() for each in following.memory.values())


def test_a_weight_that_is_not_a_number_makes_no_strategy():
    with pytest.raises(FloatingPointError):
        Cma(checked_campaign(few_features(2, 8), {})).genome([np.nan, 1])


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings", [{"feature_search": {"rate": 0.5}}, {"method": "cma"}, {"method": "seawars"}]
)
def test_other_threads_cannot_change_a_campaign(tmp_path, settings):
    def evolved(name):
        evolve(TINY_CAMPAIGN | settings, tmp_path / name, workers=1)
        return load_champion(tmp_path / name / "generations" / "0003.yaml").player

    alone = evolved("alone")
    with ThreadPoolExecutor() as threads:
        runs = [threads.submit(evolved, name) for name in "ab"]
        while not all(run.done() for run in runs):
            random.seed(), np.random.seed(), time.sleep(0.0001)
    assert [run.result() for run in runs] == [alone, alone]
