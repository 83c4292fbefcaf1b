"""Features that are grown, recombined and pruned along with the weights."""

from pathlib import Path
from random import Random

import numpy as np
import pytest

import fleetcoach
from benchmarks.games import logged_games
from evaluator.interface.loading import new_engine
from evaluator.interface.registry import GAMES
from evaluator.players.champion import StoredChampion, load_champion, read_genome
from evaluator.players.feature_set import Slot
from evaluator.players.genome import Genome
from evolver.coach.growth.naming import named
from evolver.coach.growth.sample import DecisionSample, thinned
from evolver.coach.growth.selection import SearchState, pruned, simplified, with_novel_features
from evolver.coach.growth.variation import FeatureBreeder, identity
from evolver.coach.settings import FeatureSearch, checked_campaign
from tests.support import TINY_CAMPAIGN, rules_of

RULES = rules_of("classic", 6, 6, [3, 3, 2], feedback="revealed")
SIGHT = {
    "rules": RULES.document(),
    "mode": "solo",
    "features": "classic-patterns",
    "feature_search": {"rate": 0.5, "limit": 12},
    "generations": 16,
    "population": 40,
    "games": {"fitness": 30, "strength": 3000},
}


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    return fleetcoach.evolve(SIGHT, tmp_path_factory.mktemp("grown") / "out")


def sampled(weights, proposed=()):
    """Returns the features, a sample of their decisions, and a search with some on trial."""
    table = weights | dict.fromkeys(proposed, 0.001)
    genome = read_genome("classic", "all", {each: each for each in table}, {"shoot": table})
    decisions = new_engine(RULES, "solo").decisions(genome, logged_games(RULES, [genome], 30))
    rng = np.random.default_rng(0)
    sample = DecisionSample(genome, [thinned(each, genome.vector, rng) for each in decisions])
    on_trial = np.array([each in proposed for each in table], float)
    vector = genome.vector * (1 - on_trial)
    search = SearchState(vector, vector, sample.information(vector), on_trial, *np.zeros(3))
    return genome.feature_set, sample, search


def weights_of(features, search, kept):
    rows = zip(features.slots, search.average, kept, strict=True)
    return {slot.name: pytest.approx(weight, abs=0.05) for slot, weight, keep in rows if keep}


@pytest.mark.slow
def test_random_patterns_grow_into_a_player_that_beats_hunt(grown):
    champion, first, hunt = fleetcoach.solo([grown, f"{grown.out}@0", "hunt"], games=3000)
    assert champion.mean_high < min(first.mean_low, hunt.mean_low)
    founding = checked_campaign(SIGHT, {}).feature_set().features
    features = load_champion(Path(grown.champion)).player.feature_set.features
    assert len(features) <= 12
    assert any(each.patterns for each in set(features) - set(founding))


def test_a_champion_has_no_duplicate_or_idle_feature(grown):
    genome = load_champion(Path(grown.champion)).player
    assert len(set(map(identity, genome.feature_set.slots))) == len(genome.weights)
    assert all(slot.name.isidentifier() for slot in genome.feature_set.slots)
    assert all(row.decides > 0 for row in fleetcoach.explain(grown, games=2).weights)


@pytest.mark.slow
def test_a_grown_champion_keeps_its_features_when_it_founds_another_campaign(grown, tmp_path):
    more = {"start_from": grown.champion, "generations": 1, "features": {"on_edge": "edge"}}
    fleetcoach.evolve(SIGHT | more, tmp_path)
    founder, first = (load_champion(Path(p, "champion.yaml")).player for p in (grown.out, tmp_path))
    assert {slot: w for slot, w in first.by_slot().items() if w} == founder.by_slot()


def test_pruning_merges_a_duplicate_and_drops_what_is_idle():
    weights = {"pattern(hit *)": 4, "pattern(* hit)": 2, "pattern(open *)": 1, "shots > 3": 5}
    features, sample, search = sampled(weights)
    left = weights_of(features, *pruned(search, sample, features, FeatureSearch()))
    assert left in (
        {"pattern(open *)": 1, each: 6} for each in ("pattern(hit *)", "pattern(* hit)")
    )


def test_two_weights_that_cancel_become_one_simpler_feature():
    features, sample, search = sampled(
        {"pattern(open *)": 5, "pattern(untried *)": -5}, ["pattern(hit *)"]
    )
    search, kept = pruned(simplified(search, sample, features), sample, features, FeatureSearch())
    assert weights_of(features, search, kept) == {"pattern(hit *)": 5}


def test_only_a_feature_that_says_something_new_gets_a_trial():
    proposed = [
        "pattern(!hit *)",
        "shots > 3",
        "pattern(hit * hit) and shots > 99",
        "pattern(off *)",
    ]
    _, _, search = sampled({"pattern(hit *)": 3}, proposed)
    assert with_novel_features(search, search.on_trial == 0, 4).tolist() == [1, 0, 0, 0, 1]


@pytest.mark.parametrize("game", GAMES)
def test_every_bred_feature_can_be_saved_and_keeps_to_the_campaigns_vocabulary(tmp_path, game):
    patterns = {"shoot": {"a": "pattern(miss *)", "b": "pattern(off *)"}}
    campaign = checked_campaign({"rules": {"game": game}, "features": [game, patterns]}, {})
    founding = campaign.feature_set()
    breeder, slots = FeatureBreeder(founding, Random(1)), list(founding.slots)
    while len(slots) < 190:
        if child := breeder.child(slots):
            slots.append(Slot(child.kind, named(child.feature, {slot.name for slot in slots})))
    genome = Genome.from_mapping(founding, dict.fromkeys(slots, 1))
    StoredChampion(campaign.game_rules(), "duel", genome).save(tmp_path / "bred.yaml")
    assert load_champion(tmp_path / "bred.yaml").player.by_slot() == genome.by_slot()
    bred = [slot.feature for slot in slots[len(founding.slots) :]]
    measures = [
        {c.measure for f in each for c in f.comparisons} for each in (bred, founding.features)
    ]
    assert measures[0] <= measures[1]
    assert {c.plane.name for f in bred for p in f.patterns for c in p.cells} == {"miss", "off"}
    assert any(f.patterns and f.comparisons for f in bred)
    assert any(len(p.cells) > 1 for f in bred for p in f.patterns)


@pytest.mark.slow
@pytest.mark.parametrize("shipped", ["quick", "seawars-duel"])
def test_features_grow_beside_parameters(tmp_path, shipped):
    changes = {
        **{key: TINY_CAMPAIGN[key] for key in ("population", "games")},
        **{"rules.rows": 6, "rules.columns": 6, "rules.fleet": [3, 2], "generations": 7},
        **{"feature_search.rate": 0.3, "start_from": None},
    }
    fleetcoach.evolve(shipped, tmp_path, overrides=changes)
    first, last = (load_champion(tmp_path / f"generations/000{n}.yaml").player for n in (0, 6))
    assert set(last.feature_set.slots) - set(first.feature_set.slots)
    assert last.feature_set.parameters == first.feature_set.parameters != ()


@pytest.mark.slow
def test_expectations_do_not_grow_since_no_decision_shows_which_are_idle(tmp_path):
    changes = {key: TINY_CAMPAIGN[key] for key in ("population", "games")} | {"generations": 7}
    fleetcoach.evolve("classic-duel", tmp_path, overrides=changes)
    first, last = (load_champion(tmp_path / f"generations/000{n}.yaml").player for n in (0, 6))
    grown = set(last.feature_set.slots) - set(first.feature_set.slots)
    assert {slot.kind for slot in grown} == {"shoot", "place"}


@pytest.mark.slow
def test_a_higher_price_keeps_fewer_features(grown, tmp_path):
    dear = fleetcoach.evolve(SIGHT, tmp_path, overrides={"feature_search.price": 0.2})
    assert dear.history[-1]["features"] < grown.history[-1]["features"] - 3


@pytest.mark.slow
def test_growth_resumes_exactly_in_the_middle_of_a_round(grown, tmp_path):
    fleetcoach.evolve(SIGHT, tmp_path, overrides={"generations": 8}, workers=1)
    fleetcoach.evolve(out=tmp_path, resume=True, overrides={"generations": 16})
    assert (tmp_path / "champion.yaml").read_text() == Path(grown.champion).read_text()


@pytest.mark.slow
def test_patterns_are_drawn_in_the_terminal_and_the_report(grown, cli, visit, brief_report):
    champion = fleetcoach.load_champion(grown)
    patterns = sum("pattern" in each for each in champion.features.values())
    assert "~ open water" in cli("explain", grown.out, "--games", 2).out
    page = visit(Path(cli("report", grown.out, "--out", "report.html").out.strip()))
    assert page.locator('.feature .pattern [data-cell="*"]').count() >= patterns > 0
    assert page.locator("#candidates .pattern").count() > 0
