import numpy as np

from tests.support import rules_of, started

RULES = rules_of("salvo", 6, 6, [4, 3, 2])


def chances(player, *named):
    request = {"phase": "shoot", "shots": 3, "named": list(named)}
    return np.array(player.decide(request).chances)


def test_a_named_shot_draws_the_chance_from_the_cells_in_line_with_it():
    player = started(RULES, "champion")
    before, after = chances(player), chances(player, [2, 2])
    kept = after / before
    assert after[2, 2] == 0
    assert kept[2, 3] < kept[2, 4] < 0.99 * kept[4, 4]


def test_once_answered_a_named_shot_leaves_no_trace():
    naming, plain = started(RULES, "champion"), started(RULES, "champion")
    chances(naming, [2, 2], [4, 1])
    for player in (naming, plain):
        player.observe({"seat": 0, "do": "shoot", "cell": [2, 2], "result": "hit"})
    assert np.array_equal(chances(naming), chances(plain))
