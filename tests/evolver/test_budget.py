"""A campaign's length, and what the coach sets for itself."""

import numpy as np
import pytest

from benchmarks.kills import outcome_of
from evolver.coach.methods.tuning import MUTATION_COST, STEPS, tuned_effort, tuned_step
from evolver.coach.settings import checked_campaign
from fleetcoach import BadInputError, evolve
from tests.support import TINY_CAMPAIGN

SMALL = {"rules": TINY_CAMPAIGN["rules"], "population": 8}
CLASSIC = {"base": "classic", "rows": 5, "columns": 5, "fleet": [3, 2]}


@pytest.mark.slow
@pytest.mark.parametrize("changes", [{}, {"mode": "solo"}, {"rules": CLASSIC}, {"method": "cma"}])
def test_a_campaign_uses_most_of_its_budget_and_no_more(tmp_path, changes):
    run = evolve(SMALL | changes, tmp_path, budget=20_000)
    assert 15_000 < run.games < 20_000 - 400  # the final figure has the rest


@pytest.mark.slow
def test_a_larger_budget_goes_on_as_if_it_had_been_given_at_first(tmp_path):
    evolve(SMALL, tmp_path / "whole", budget=6000)
    first = evolve(SMALL, tmp_path / "parts", budget=2000)
    assert evolve(out=tmp_path / "parts", budget=6000, resume=True).games > first.games
    assert outcome_of(tmp_path / "parts") == outcome_of(tmp_path / "whole")


def test_a_given_length_replaces_the_campaigns_own(cli):
    def length(own, **given):
        campaign = checked_campaign(own, given)
        return campaign.budget, campaign.generations

    assert length({"budget": 5000}, generations=7) == (None, 7)
    assert length({"generations": 7}, budget=5000) == (5000, None)
    assert length({}) == (None, 40)
    hours = cli("evolve", "--hours", 1e-9, "--set", "population=4", "--json").json
    assert hours["generations"] == 1


@pytest.mark.parametrize(
    "length", [{"hours": 0}, {"hours": "1"}, {"budget": 5}, {"budget": 1e3 + 0.5}]
)
def test_an_impossible_length_is_refused(tmp_path, length):
    with pytest.raises(BadInputError, match=next(iter(length))):
        evolve(SMALL, tmp_path, **length)


def test_a_retired_setting_is_named_and_changes_nothing(caplog):
    old = checked_campaign({"Tables": 3, "games": {"Title": 5}}, {"exploiters.share": 0})
    assert old == checked_campaign({}, {})
    assert "tables, games.title, exploiters.share" in caplog.text


def test_setting_an_operator_chooses_the_genetic_algorithm():
    assert checked_campaign({}, {}).method == "es"
    assert checked_campaign({}, {"ga.crossover": "blend"}).method == "ga"


@pytest.mark.parametrize("curvature", [0.07, 0.3])
def test_the_step_settles_where_a_mutation_stands_out_from_the_noise(curvature):
    rng, steps = np.random.default_rng(1), [1.0]
    for _ in range(300):
        mutants = rng.normal(-curvature * steps[-1] ** 2, 1, (30, 200))
        steps.append(tuned_step(steps[-1], rng.normal(0, 1, (2, 200)), mutants))
    assert (
        STEPS[0]
        < np.mean(steps[-100:])
        == pytest.approx((MUTATION_COST / 200**0.5 / curvature) ** 0.5, rel=0.15)
    )


def test_games_are_saved_only_while_the_ranking_is_clear():
    rng = np.random.default_rng(1)
    noise = rng.normal(0, 1, (30, 16))
    assert tuned_effort(0.5, noise + rng.normal(0, 1, (30, 1))) < 0.5 < tuned_effort(0.5, noise)
