import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluator.interface.series import Purpose, Series, derive
from evolver.stats.elo import elo_of, likelihood_of_superiority, mean_score, score_interval
from evolver.stats.tallies import Sample


def elo_interval(pairs):
    return [elo_of(score) for score in score_interval(pairs)]


@pytest.mark.parametrize(
    ("pairs", "elo", "reach"),
    [([34, 54, 63, 64, 75], 55.58, 27.65), ([332, 433, 498, 333, 334], -8.64, 10.33)],
)
def test_elo_matches_the_figures_of_fastchess(pairs, elo, reach):
    low, high = elo_interval(pairs)
    assert elo_of(mean_score(pairs)) == pytest.approx(elo, abs=0.005)
    assert (high - low) / 2 == pytest.approx(reach, abs=0.06)


def test_likelihood_of_superiority():
    assert likelihood_of_superiority([332, 433, 498, 333, 334]) == pytest.approx(0.0505, abs=2e-4)
    assert likelihood_of_superiority([0, 0, 50, 0, 0]) == 0.5


def test_sweeps_and_draws_have_usable_intervals():
    assert elo_interval([0, 0, 50, 0, 0]) == pytest.approx([-13.2, 13.2], abs=0.05)
    assert elo_interval([0, 0, 0, 0, 50]) == [pytest.approx(561.9, abs=0.1), None]
    assert None not in elo_interval([144, 3, 1, 0, 0])


@given(
    st.lists(st.sampled_from([0, 0, 1, 2, 50, 10**6, 5 * 10**8]), min_size=5, max_size=5).filter(
        any
    )
)
def test_the_interval_always_holds_the_score(pairs):
    low, high = score_interval(pairs)
    assert 0 <= low <= mean_score(pairs) <= high <= 1
    assert score_interval(pairs[::-1]) == pytest.approx((1 - high, 1 - low), abs=1e-6)


@given(st.lists(st.integers(-50, 50), min_size=2))
def test_a_sample_summarises_like_the_standard_library(values):
    sample = Sample().add(np.array(values[:1], float)).add(np.array(values[1:], float))
    expected = [statistics.mean(values), statistics.median(values), statistics.stdev(values)]
    assert [sample.mean, sample.median, sample.stdev] == pytest.approx(expected)


def test_streams_never_coincide():
    keys = [derive(7, purpose, *path) for purpose in Purpose for path in [(), (0,), (1,), (1, 0)]]
    seeds = np.concatenate([Series(key, 50).seeds().ravel() for key in keys])
    assert len(set(seeds.tolist())) == len(seeds)
    assert Series(5, 9).part(4, 2).seeds().tolist() == Series(5, 9).seeds()[4:6].tolist()


def test_the_interval_fits_games_that_share_nothing():
    """The first seat wins more often here, as it does in real games."""
    wins = np.random.default_rng(1).random((400, 100, 2)) < (0.7, 0.5)
    intervals = [score_interval(np.bincount(2 * each.sum(axis=1), minlength=5)) for each in wins]
    assert np.mean([low <= 0.6 <= high for low, high in intervals]) == pytest.approx(0.95, abs=0.03)
