from itertools import combinations, product

import numpy as np
import pytest

from benchmarks.games import contestant, logged_games, play
from evaluator.interface.loading import load_rules
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from fleetgames.battleship.belief.placements import MARGIN
from tests.oracles import all_fleets, calibration_error, cell_chances, gap, ship_positions
from tests.support import density_of, owners, rules_of, started, state_of

FEEDBACKS = ["named", "sunk", "revealed", "silent"]


def gives(rules, fleet, events):
    """Whether this fleet, whose ships may overlap on untried cells, would give these events."""
    shot = set()
    for event in events:
        cell = tuple(event["cell"])
        shot.add(cell)
        here = [n for n, ship in enumerate(fleet) if cell in ship]
        if len(here) != (event["result"] != "miss"):
            return False
        if not here:
            continue
        ship, name = fleet[here[0]], rules.names[here[0]]
        sunk = ship <= shot and rules.feedback != "silent"
        if sunk != (event["result"] == "sunk") or event.get("ship", name) != name:
            return False
        if ship != set(map(tuple, event.get("cells", ship))):
            return False
        if not rules.touching and any(gap(each, [cell]) == 1 for each in fleet):
            return False
    return True


def errors_against(rules, fleets, games):
    for game in logged_games(rules, ["hunt"], games):
        player, possible, tried = started(rules, "density", "solo"), fleets, np.zeros(rules.cells)
        for step, event in enumerate(game["events"][:-1], 1):
            player.observe(event)
            tried[event["cell"][0] * rules.columns + event["cell"][1]] = 1
            possible = [each for each in possible if gives(rules, each, game["events"][:step])]
            exact = sum(
                np.array(cell_chances(rules, [((fleet[ship],), 1) for fleet in possible]))
                for ship in range(len(rules.fleet))
            )
            yield np.abs(density_of(player) - exact * (1 - tried))


@pytest.mark.slow
@pytest.mark.parametrize("feedback", FEEDBACKS)
@pytest.mark.parametrize("touching", [True, False])
def test_the_belief_is_exact_but_for_overlaps_on_untried_cells(feedback, touching):
    rules = rules_of("classic", 4, 4, [3, 2, 2], feedback=feedback, touching=touching)
    loose = list(product(*(ship_positions(rules, length) for length in rules.lengths)))
    assert max(error.max() for error in errors_against(rules, loose, 8)) < 1e-5


@pytest.mark.parametrize("feedback", ["sunk", "silent"])
def test_the_belief_is_exact_with_three_ships_that_can_be_swapped(feedback):
    rules = rules_of("classic", 3, 4, [2, 2, 2], feedback=feedback)
    loose = list(product(*(ship_positions(rules, length) for length in rules.lengths)))
    assert max(error.max() for error in errors_against(rules, loose, 4)) < 1e-5


@pytest.mark.parametrize("feedback", FEEDBACKS)
def test_the_belief_is_close_to_the_true_posterior(feedback):
    rules = rules_of("classic", 5, 5, [3, 2], feedback=feedback)
    assert np.mean(list(errors_against(rules, all_fleets(rules), 10))) < 0.01


@pytest.mark.parametrize("preset", ["classic-sunk", "classic-silent", "hackerrank"])
def test_packed_touching_fleets_mislead_no_one(preset):
    rules, rng, layouts = load_rules(preset), np.random.default_rng(1), []
    for _ in range(30):  # each ship directly under the last
        top, left = rng.integers(4), rng.integers(5)
        rows = top + rng.permutation(len(rules.fleet))
        layouts.append([2 * (10 * rows + left + rng.integers(2, size=len(rows)))])
    series = Series(1, 30, positions=np.array(layouts, np.int32))
    for who in ("density", "champion"):
        played = play(rules, Match((contestant(who, rules, "solo"),), series, ("a",)))
        singles_last = preset == "hackerrank"
        assert played.results["scores"][..., 0].mean() < (75 if singles_last else 52)
        for game in played.logs[:6]:
            player, afloat = started(rules, who, "solo"), set(owners(game["boards"][0]))
            for event in game["events"]:
                player.observe(event)
                afloat.discard(tuple(event["cell"]))
                assert all(density_of(player)[10 * r + c] > 0 for r, c in afloat)


@pytest.mark.slow
@pytest.mark.parametrize("feedback", FEEDBACKS)
def test_chances_are_calibrated_over_real_games(feedback):
    rules, chances, truths = rules_of("classic", feedback=feedback), [], []
    for game in logged_games(rules, ["density"], 120):
        player, ships = started(rules, "density", "solo"), owners(game["boards"][0])
        truth, belief = (
            np.array([divmod(c, 10) in ships for c in range(100)]),
            state_of(player).belief,
        )
        for event in game["events"]:
            player.observe(event)
            untried = belief.untried[:100] > 0
            chances += np.minimum(density_of(player), 1)[untried].tolist()
            truths += truth[untried].tolist()
    assert calibration_error(chances, truths) < 0.08


def test_more_hits_than_can_be_explained_exactly_still_beat_hunting():
    rules = rules_of("classic-silent", 16, 16, [4] * 14)
    density, hunt = (
        sum(g["scores"][0] for g in logged_games(rules, [who], 6)) for who in ("density", "hunt")
    )
    assert density < hunt


def test_a_fleet_that_fills_its_board_is_placed_and_sunk():
    rules = rules_of("classic-sunk", 4, 4, [2] * 8)
    for game in logged_games(rules, ["champion", "density"], 3):
        assert game["scores"] == [16, 15]
        for board in game["boards"]:
            assert all(gap(a["cells"], b["cells"]) for a, b in combinations(board["ships"], 2))


@pytest.mark.parametrize("preset", ["classic-sunk", "classic-silent", "hackerrank"])
def test_following_the_hits_one_by_one_gives_what_starting_afresh_does(preset):
    rules = load_rules(preset)
    for game in logged_games(rules, ["parity"], 15):
        steady, forgetful = (started(rules, "density", "solo") for _ in range(2))
        for event in game["events"]:
            state_of(forgetful).belief.unassigned.coverings.hits = 0
            steady.observe(event)
            forgetful.observe(event)
            assert np.abs(density_of(steady) - density_of(forgetful)).max() < 1e-6


def test_a_hit_whose_name_was_left_out_forgets_no_wreck():
    shots = [([0, 0], "hit", "s1"), ([0, 1], "sunk", "s1"), ([2, 2], "hit", None)]
    events = [{"seat": 0, "do": "shoot", "cell": c, "result": r, "ship": s} for c, r, s in shots]
    player = started(rules_of("classic", 5, 5, [3, 2]), "density", "solo", events=events)
    posterior = state_of(player).belief.posterior
    assert posterior.weight[1, 0, MARGIN] == posterior.whole[1] > 0
