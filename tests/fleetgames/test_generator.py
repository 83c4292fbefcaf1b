from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from evaluator.interface.loading import load_rules, new_engine
from fleetcore.errors import BadInputError
from fleetcore.shipped import DataFolder
from fleetgames.battleship.boards.documents import write_board
from fleetgames.battleship.games import new_referee
from tests.oracles import all_fleets, fleet_of, gap
from tests.support import rules_of

RULES = rules_of("classic", 4, 4, [3, 2])


def is_down(ship):
    return len({row for row, _ in ship}) > 1


def on_edge(ship):
    return any(0 in cell or 3 in cell for cell in ship)


def drawn(rules, source, count):
    referee = new_referee(rules, "solo")
    layouts = (
        new_engine(referee.rules, referee.mode)
        .generator(source)
        .deal(np.arange(count, dtype=np.uint64), referee.sampler)
    )
    return [fleet_of(write_board(layout, rules)) for layout in layouts[:, 0].tolist()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("constraint", "holds"),
    [
        ({"ship": "s0", "orientation": "down"}, lambda a, b: is_down(a)),
        ({"ship": "s1", "edge": False}, lambda a, b: not on_edge(b)),
        ({"edge": True}, lambda a, b: on_edge(a) and on_edge(b)),
        (
            {"ship": "s1", "inside": [[2, 2], [0, 1]]},
            lambda a, b: all(r <= 2 and c in (1, 2) for r, c in b),
        ),
        ({"ship": "s0", "touching": "s1"}, lambda a, b: gap(a, b) == 1),
        ({"apart": "all"}, lambda a, b: gap(a, b) > 1),
        ({"parallel": "s0"}, lambda a, b: is_down(a) == is_down(b)),
    ],
)
def test_a_constraint_is_broken_at_the_rate_of_the_noise_and_boards_are_otherwise_even(
    constraint, holds
):
    counts = Counter(drawn(RULES, {"noise": 0.25, "constraints": [constraint]}, 12_000))
    fleets = all_fleets(RULES)
    keeping = sum(holds(*fleet) for fleet in fleets)
    expected = [
        9000 / keeping if holds(*fleet) else 3000 / (len(fleets) - keeping) for fleet in fleets
    ]
    assert chisquare([counts[fleet] for fleet in fleets], expected).pvalue > 0.001


@pytest.mark.parametrize("name", DataFolder.GENERATOR.files())
def test_the_practice_generators_draw(name):
    assert len(set(drawn(load_rules("classic"), name, 50))) == 50


@pytest.mark.parametrize(
    ("constraints", "complaint"),
    [
        ([{"orientation": "down"}, {"ship": "s1", "orientation": "across"}], "cannot all be met"),
        ([{"ship": "s0", "touching": "s1"}, {"apart": "all"}], "cannot all be met"),
        ([{"ship": "s0"}], "exactly one of"),
        ([{"ship": "s9", "edge": True}], "cannot be 's9'"),
        ([{"ship": "s0", "apart": "s0"}], "related to itself"),
        ([{"inside": [[0, 0], [4, 4]]}], "on the 4 x 4 board"),
    ],
)
def test_bad_generators_are_explained(constraints, complaint):
    with pytest.raises(BadInputError, match=complaint):
        drawn(RULES, {"constraints": constraints}, 1)
