from collections import defaultdict
from functools import cache

import numpy as np
import pytest

from benchmarks.games import logged_games, strategy_of
from fleetgames.battleship.belief.settings import BeliefSettings
from fleetgames.battleship.playing.knowledge import with_belief
from tests.evaluator.test_classic_belief import FEEDBACKS, gives
from tests.oracles import all_fleets, cell_chances
from tests.support import measure_of, rules_of, started, state_of

pytestmark = pytest.mark.slow


def positions(rules, samples, games):
    """A player that has just measured a position, the fleets that fit it, and the cells shot."""
    sampler = with_belief(
        strategy_of(rules, {"shoot": {"sampled_ratio == 1": 1}}, "solo"),
        BeliefSettings(samples=samples),
    )
    everything = all_fleets(rules)
    for game in logged_games(rules, ["hunt"], games):
        player, fleets = started(rules, sampler, "solo"), everything
        for step, event in enumerate(game["events"][:-1], 1):
            player.observe(event)
            player.act({"phase": "shoot"})
            fleets = [fleet for fleet in fleets if gives(rules, fleet, game["events"][:step])]
            yield player, fleets, {tuple(each["cell"]) for each in game["events"][:step]}


@pytest.mark.parametrize("feedback", FEEDBACKS)
@pytest.mark.parametrize("touching", [True, False])
def test_counts_are_exact_and_samples_unbiased(feedback, touching):
    rules, errors = rules_of("classic", 4, 5, [3, 2, 2], feedback=feedback, touching=touching), []
    for player, fleets, shot in positions(rules, 100, 5):
        exact = np.array(cell_chances(rules, [(fleet, 1) for fleet in fleets]))
        exact[[5 * row + column for row, column in shot]] = 0
        found, error = (
            state_of(player).solvers.fleets,
            measure_of(player, "sampled_chance")[:20] - exact,
        )
        if found.counted:
            assert (found.count, np.abs(error).max() < 1e-4) == (len(fleets), True)
        else:
            errors.append(error / np.sqrt(np.maximum(exact * (1 - exact), 1e-6) / found.count))
    assert len(errors) > 3
    assert np.sqrt(np.mean(np.square(errors))) < 1.2


@pytest.mark.parametrize("feedback", ["named", "silent"])
def test_regrets_match_a_search_of_every_shot(feedback):
    rules, endgames = rules_of("classic", 3, 4, [3, 2], feedback=feedback), 0

    def after(fleets, shot, cell):
        parts = defaultdict(list)
        for fleet in fleets:
            hits = tuple(cell in ship for ship in fleet)
            parts[hits if feedback == "named" else any(hits)].append(fleet)
        return 1 + sum(
            len(part) * to_finish(tuple(part), shot | {cell}) for part in parts.values()
        ) / len(fleets)

    @cache
    def to_finish(fleets, shot):
        cells = {cell for fleet in fleets for ship in fleet for cell in ship} - shot
        return min((after(fleets, shot, cell) for cell in cells), default=0)

    for player, fleets, shot in positions(rules, 1000, 12):
        assert measure_of(player, "endgame") == (len(fleets) <= 10)
        for cell in {divmod(n, 4) for n in range(12)} - shot if len(fleets) <= 10 else ():
            regret = after(fleets, frozenset(shot), cell) - to_finish(
                tuple(fleets), frozenset(shot)
            )
            assert measure_of(player, "regret")[4 * cell[0] + cell[1]] == pytest.approx(
                regret, abs=1e-3
            )
            endgames += regret > 0.01
    assert endgames > 20
