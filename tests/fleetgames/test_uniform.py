from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from fleetcore.errors import BadInputError
from fleetgames.battleship.boards import uniform
from fleetgames.battleship.boards.documents import read_board, write_board
from fleetgames.battleship.games import new_referee
from tests.oracles import all_fleets, fleet_of
from tests.support import rules_of

pytestmark = pytest.mark.slow

SMALL = [
    (3, 3, [3, 2, 2], True),
    (2, 4, [2, 1, 1], True),
    (4, 4, [3, 2, 1], False),
    (4, 5, [3, 3, 2], False),
    (2, 2, [2, 2], True),
]


@pytest.fixture(params=["dropped", "counted", "by the chain"])
def either_method(request, monkeypatch):
    if request.param != "dropped":
        monkeypatch.setattr(uniform, "_drops_often_enough", lambda *_: False)
    if request.param == "by the chain":
        monkeypatch.setattr("fleetgames.battleship.boards.packing.MAX_CHOICES", 0)
    uniform._method_for.cache_clear()
    yield request.param
    uniform._method_for.cache_clear()


@pytest.mark.parametrize(("rows", "columns", "lengths", "touching"), SMALL)
def test_every_legal_board_is_equally_likely(either_method, rows, columns, lengths, touching):
    if either_method == "by the chain" and sum(lengths) == rows * columns:
        lengths = lengths[1:]  # a full board is always counted, since its ships cannot jump
    rules = rules_of("471-arena", rows, columns, lengths, touching=touching)
    legal, referee = all_fleets(rules), new_referee(rules, "solo")
    assert referee.sampler.crowded == (either_method == "counted")
    assert bool(referee.sampler.chain.moves) == (either_method == "by the chain")
    layouts = referee.deal(np.arange(200 * len(legal), dtype=np.uint64))[:, 0]
    drawn = Counter(map(tuple, layouts.tolist()))
    assert {fleet_of(write_board(layout, rules)) for layout in drawn} == set(legal)
    assert chisquare(list(drawn.values())).pvalue > 0.001


@pytest.mark.parametrize(
    ("rows", "columns", "lengths"),
    [(6, 6, [2] * 18), (4, 5, [1] * 20), (2, 32, [3] * 20), (32, 32, [32, 31, 1] + [5] * 9)],
)
def test_packed_and_huge_boards_are_legal(rows, columns, lengths):
    rules = rules_of("471-arena", rows, columns, lengths)
    layouts = new_referee(rules, "solo").deal(np.arange(20, dtype=np.uint64))[:, 0].tolist()
    assert [read_board(write_board(each, rules), rules) for each in layouts] == layouts
    assert len(set(map(tuple, layouts))) == 20


@pytest.mark.parametrize(
    ("side", "lengths", "touching", "complaint"),
    [
        (4, [5], True, "cannot fit"),
        (3, [3, 3, 3, 1], True, "cannot fit"),
        (6, [4] * 9, True, "no arrangement"),
        (6, [5, 4, 3, 3, 2], False, "no arrangement"),
        (32, list(range(13, 33)), True, "too crowded"),
    ],
)
def test_hopeless_fleets_are_refused(side, lengths, touching, complaint):
    with pytest.raises(BadInputError, match=complaint):
        rules_of("471-arena", side, side, lengths, touching=touching)


@pytest.mark.parametrize(
    ("side", "lengths"),
    [(10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]), (9, [5, 4, 3, 3, 3, 2, 2, 2, 2]), (8, [2] * 10)],
)
def test_fleets_too_tight_to_drop_and_too_loose_to_count_are_dealt(side, lengths):
    rules = rules_of("russian", side, side, lengths)
    layouts = new_referee(rules, "solo").deal(np.arange(50, dtype=np.uint64))[:, 0].tolist()
    assert [read_board(write_board(each, rules), rules) for each in layouts] == layouts
    assert len(set(map(tuple, layouts))) == 50
