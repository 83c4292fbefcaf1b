import operator
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.games import strategy_of
from evaluator.interface.loading import load_rules
from evaluator.players.feature_files import load_feature_set
from evaluator.scoring.features import parse_feature
from evaluator.scoring.measures import Scope
from evaluator.scoring.records import Candidates, lay_out
from evaluator.scoring.scorer import choose_move, draw
from evolver.coach.settings import checked_campaign
from fleetcore.compiler.jit import kernel
from fleetcore.errors import BadInputError
from fleetcore.rng import Rng
from fleetgames.battleship.battleship471.measures.declared import M
from tests.support import started

OPERATORS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "==": "eq", "!=": "ne"}
LEVELS = [0, 0.3, 1, 2]
COMPARISONS = st.builds(
    "{} {} {}".format,
    st.sampled_from(["ship_chance", "own_peeks", "turn", "paid"]),
    st.sampled_from(sorted(OPERATORS)),
    st.sampled_from(LEVELS),
)
EXPRESSIONS = st.just("always") | st.lists(COMPARISONS, min_size=1, max_size=3).map(" and ".join)
CELLS = 37


@kernel
def compiled_choose(policy, candidates):
    choose_move(policy, candidates)


@kernel
def compiled_draws(policy, candidates, rng, picks):
    for index in range(len(picks)):
        draw(policy, candidates, 0, rng)
        picks[index] = candidates.candidate


def plain_score(strategy, candidates, cell, paid):
    def value(measure):
        if measure.scope is Scope.CANDIDATE:
            return candidates.rows[measure, cell]
        return paid if measure is M.paid else candidates.position[measure]

    return sum(
        round(weight * 1000)
        for (_, feature), weight in strategy.by_slot().items()
        if all(
            getattr(operator, OPERATORS[test.operator])(
                value(test.measure), np.float32(test.constant)
            )
            for test in feature.comparisons
        )
    )


def open_sheet(cells, options):
    candidates = Candidates.blank()
    lay_out(candidates, [(0, cells, options)])
    candidates.offers[0].open = True
    return candidates


@given(
    st.dictionaries(EXPRESSIONS, st.floats(-1000, 1000), min_size=1, max_size=8), st.integers(0, 99)
)
def test_the_kernel_agrees_with_plain_python(weights, seed):
    strategy, rng = (
        strategy_of(load_rules("471-arena"), {"peek": weights}),
        np.random.default_rng(seed),
    )
    candidates = open_sheet(CELLS, 5)
    candidates.rows[[M.ship_chance, M.own_peeks], :CELLS] = rng.choice(LEVELS, (2, CELLS))
    candidates.position[M.turn] = rng.choice(LEVELS)
    compiled_choose(strategy.policy, candidates)
    scores = np.array(
        [[plain_score(strategy, candidates, c, p + 1) for c in range(CELLS)] for p in range(5)]
    )
    assert candidates.offers[0].scores[:, :CELLS].tolist() == scores.tolist()
    assert (candidates.option, candidates.candidate) == divmod(scores.argmax(), CELLS)


def test_drawn_candidates_have_odds_of_two_to_their_score():
    weights = {"peek": {"own_peeks >= 1": 1, "own_peeks >= 2": 1.585}}
    candidates, picks = open_sheet(3, 1), np.zeros(18_000, np.int64)
    candidates.rows[M.own_peeks, :3] = 0, 1, 2
    compiled_draws(
        strategy_of(load_rules("471-arena"), weights).policy, candidates, Rng.blank(), picks
    )
    assert Counter(picks.tolist()) == pytest.approx({0: 2000, 1: 4000, 2: 12_000}, abs=200)


def test_ties_start_from_each_corner_in_turn():
    rules = load_rules("471-arena")
    blank = strategy_of(rules, {"peek": {"always": 0}})
    firsts = [started(rules, blank, seed=seed).act({"phase": "peek"}) for seed in range(30)]
    assert {tuple(action["cell"]) for action in firsts} == {(0, 0), (0, 9), (9, 0), (9, 9)}
    assert {action["paid"] for action in firsts} == {1}


@pytest.mark.parametrize(
    ("expression", "complaint"),
    [
        ("ship_chanse > 0.5", "Did you mean 'ship_chance'"),
        ("turn > 1 or turn < 0", "Use two features"),
        ("turn > 1 || edge", "Use two features"),
        ("not (edge and turn > 1)", "Use two features"),
        ("not 1 < turn < 5", "cannot read"),
        ("1 < turn > 5", "cannot read"),
        ("turn", "compare it with a number"),
        ("turn > 5%", "finite number"),
        ("turn >", "cannot read"),
        ("turn > nan", "finite number"),
        ("turn > 1e999", "finite number"),
        ("__import__('os').getcwd() > 1", "cannot read"),
        (" and ".join(["turn > 1"] * 7), "at most 6"),
        (3, "expected a comparison"),
    ],
)
def test_bad_features_are_explained(expression, complaint):
    with pytest.raises(BadInputError, match=complaint):
        parse_feature("f", expression, M)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("turn = 1", "turn == 1"),
        ("turn ≥ 2 && paid ≠ 3", "turn >= 2 and paid != 3"),
        ("0.5 < ship_chance", "ship_chance > 0.5"),
        ("0.2 < ship_chance <= 0.5", "ship_chance > 0.2 and ship_chance <= 0.5"),
        ("on_lattice", "on_lattice > 0"),
        ("not on_lattice", "on_lattice == 0"),
        ("on_lattice = true", "on_lattice == 1"),
        ("(turn > 3) and not (paid > 2)", "turn > 3 and paid <= 2"),
        ("ship_chance > 7%", "ship_chance > 0.07"),
    ],
)
def test_features_are_read_as_people_write_them(written, meant):
    assert parse_feature("f", written, M).expression == meant


@pytest.mark.parametrize(
    ("expression", "possible"),
    [
        ("ship_chance > 50", False),
        ("ship_chance > 1", False),
        ("0 < on_lattice < 1", False),
        ("turn > 9 and turn < 3", False),
        ("ship_chance >= 1", True),
        ("ship_chance < 50", True),
        ("0.2 < ship_chance < 0.21", True),
        ("turn > 5000", True),
    ],
)
def test_a_feature_that_can_never_be_true_is_warned_of(caplog, expression, possible):
    checked_campaign({"features": {"mine": expression}}, {})
    assert ("can never be true" not in caplog.text) == possible


def test_features_are_read_in_any_case_and_spacing():
    assert parse_feature("f", " Turn>4  AND paid<=1e0", M).expression == "turn > 4 and paid <= 1"


def test_a_feature_counts_for_the_kinds_that_have_its_measures():
    features = {"cheap": "paid < 3", "late": "turn > 9", "shoot": {"sure": "ship_chance == 1"}}
    slots = load_feature_set(features, "battleship471", "solo", "all").slots
    named = [(kind, feature.name) for kind, feature in slots]
    assert named == [("peek", "cheap"), ("peek", "late"), ("shoot", "late"), ("shoot", "sure")]
    with pytest.raises(BadInputError, match="paid exists only for peek"):
        load_feature_set({"shoot": {"cheap": "paid < 3"}}, "battleship471", "solo", "all")
