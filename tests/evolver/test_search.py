import numpy as np
import pytest

from evaluator.champion import Champion, load_champion
from evolver import run_campaign
from evolver.coach.cma import Cma
from evolver.coach.feature_search import with_changed_features
from evolver.coach.ga import Ga
from evolver.coach.judge import Ranking
from evolver.coach.method import Brood, seeded
from evolver.coach.settings import checked_campaign
from evolver.coach.weights import diversity
from fleetgames.games import GAMES
from tests.support import TINY_CAMPAIGN


def test_cma_finds_a_direction_and_stays_normalised():
    cma = Cma(checked_campaign({"rules": "classic", "mode": "solo", "population": 16}, {}))
    goal = np.linspace(-1, 2, len(cma.feature_set.slots))
    with seeded(1):
        brood = cma.first_brood([])
        for _ in range(80):
            fitness = np.array([each.vector @ goal for each in brood.population])
            brood = cma.next_brood(brood, Ranking(np.argsort(-fitness).tolist(), fitness))
    centre = brood.memory["centroid"]
    assert np.corrcoef(centre, goal)[0, 1] > 0.99
    assert np.mean(centre**2) == pytest.approx(1)
    assert diversity(brood.population) > 0.02


@pytest.mark.parametrize(("floor", "revived"), [(0.15, True), (0, False)])
def test_a_population_of_clones_is_scattered(floor, revived):
    ga = Ga(checked_campaign({"ga": {"mutation_rate": 0, "min_diversity": floor}}, {}))
    with seeded(1):
        clones = ga.first_brood([]).population[:1] * 64
        following = ga.next_brood(Brood(clones), Ranking(list(range(64)), np.zeros(64))).population
    assert (diversity(following) > 0.3) == revived
    assert following[0] == clones[0]


@pytest.mark.parametrize("game", GAMES)
def test_changed_features_always_make_a_valid_champion(tmp_path, game):
    campaign, growth = checked_campaign({"rules": {"game": game}}, {}), set()
    with seeded(1):
        strategy = Ga(campaign).first_brood([]).population[0]
        for _ in range(300):
            before, strategy = strategy, with_changed_features(strategy, "duel")
            new = set(strategy.feature_set.slots) - set(before.feature_set.slots)
            joined = any(len(slot.feature.comparisons) > 1 for slot in new)
            growth.add((len(strategy.weights) - len(before.weights), len(new), joined))
    assert growth >= {(0, 1, False), (1, 1, False), (1, 1, True), (-1, 0, False)}
    Champion(campaign.game_rules(), "duel", strategy).save(tmp_path / "evolved.yaml")
    assert load_champion(tmp_path / "evolved.yaml").strategy == strategy


def test_a_price_keeps_features_few(tmp_path):
    sizes = []
    for price in (0, 1):
        settings = {
            "feature_search": {"rate": 1, "price": price},
            "generations": 12,
            "population": 16,
        }
        result = run_campaign(TINY_CAMPAIGN, tmp_path / str(price), overrides=settings)
        sizes.append(len(load_champion(tmp_path / result.champion).strategy.feature_set.features))
    assert sizes[1] < sizes[0] - 3
