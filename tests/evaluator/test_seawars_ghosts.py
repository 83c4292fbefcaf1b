import numpy as np
import pytest

from benchmarks.games import contestant, logged_games, strategy_of
from evaluator.interface.loading import load_rules
from evaluator.interface.series import Series
from fleetgames.battleship.belief.placements import weight_of
from fleetgames.battleship.belief.shots import current
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee
from tests.oracles import calibration_error
from tests.support import rules_of, started, state_of

pytestmark = pytest.mark.slow


def restless(rules):
    """Manoeuvres on every turn that it can, and heads for new waters."""
    urge = {"always": 9, "new_sight > 0": 2, "just_moved == 1": -1, "steps_back == 1": -3}
    return strategy_of(rules, {"move": urge | {"advance == 1": 1}, "rotate": urge})


def beliefs(rules, players, deals):
    """Seat 0's belief at each of its turns, with the referee's state."""
    referee = new_referee(rules, "duel")
    games = logged_games(rules, players, deals)[::2]
    for game, seeds, layouts in zip(games, *deal(referee, Series(1, deals)), strict=True):
        player = started(rules, players[0], seed=int(seeds[2]))
        referee.start(layouts, seeds[1])
        belief = state_of(player).ghosts.belief
        for event in game["events"]:
            if event["seat"] == 0:
                player.act(referee.request())
                yield belief, referee.state
                player.observe(event)
            referee.play(event)


@pytest.mark.parametrize(
    ("shape", "deals"), [((20, 10, [5, 4, 3, 3, 2]), 12), ((6, 5, [3, 2, 2, 1]), 60)]
)
@pytest.mark.parametrize("watcher", ["gunner", "champion", "restless"])
def test_the_true_position_is_never_ruled_out(shape, deals, watcher):
    rules = rules_of("seawars", *shape, max_turns=shape[0] * 6)
    mover, sightings = restless(rules), 0
    ours = mover if watcher == "restless" else contestant(watcher, rules, "duel")
    for belief, state in beliefs(rules, [ours, mover], deals):
        ghosts, layout = current(belief), state.layout[1]
        assert all(weight_of(ghosts, ship, layout[ship]) > 0 for ship in range(len(rules.fleet)))
        sightings += state.sight.enemy_count > 0
    assert sightings > 10


@pytest.mark.parametrize("rival", ["gunner", "random", "champion"])
def test_cell_chances_are_calibrated(rival):
    chances, truths = [], []
    for belief, state in beliefs(load_rules("seawars"), ["champion", rival], 40):
        untried = belief.untried[:200] > 0
        chances += np.minimum(belief.density[:200], 1)[untried].tolist()
        truths += (state.owner[:200] // 20 == 1)[untried].tolist()
    assert calibration_error(chances, truths) < 0.1


def test_weight_spreads_to_the_places_one_manoeuvre_away():
    rules = rules_of("seawars", 6, 3, [3])
    player = started(rules, "gunner", seat=1)
    player.act({"view": {"ships": [{"name": "s0", "cells": [[5, 0], [5, 1], [5, 2]]}]}})
    ghosts = state_of(player).ghosts.belief.possible
    shares = {
        p: weight_of(ghosts, 0, p) / ghosts.whole[0] * 6
        for p in range(36)
        if weight_of(ghosts, 0, p)
    }
    # Row 2 can slide south or swing down, and each column can slide south. Other flows cancel.
    assert shares == pytest.approx(
        {0: 1, 6: 1, 12: 0.92, 18: 0.04, 1: 0.96, 3: 0.96, 5: 0.96, 7: 0.04, 9: 0.08, 11: 0.04},
        abs=1e-5,
    )
