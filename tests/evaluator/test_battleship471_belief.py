import math
from itertools import product

import numpy as np
import pytest

from benchmarks.games import logged_games, random_strategy
from evaluator.interface.loading import load_rules
from fleetgames.battleship.games import new_referee
from tests.oracles import all_fleets, calibration_error, cell_chances, ship_positions
from tests.support import owners, rules_of, started, state_of


def peek(cell, paid, ship):
    return {"seat": 0, "do": "peek", "cell": cell, "paid": paid, "ship": ship}


def shot(cell, tenths, seat=0):
    outcome = {"ship": "s0" if tenths else None, "tenths": tenths} if seat == 0 else {}
    return {"seat": seat, "do": "shoot", "cell": cell, **outcome}


def likelihood(rules, fleet, events):
    """Of solo events, for a fleet whose ships do not overlap."""
    ships = {cell: name for name, ship in zip(rules.names, fleet, strict=True) for cell in ship}
    chance, hit = 1.0, set()
    for event in events:
        cell = tuple(event["cell"])
        truth = ships.get(cell)
        if event["do"] == "shoot":
            chance *= event["ship"] == truth or cell in hit
            hit |= {cell} if event["ship"] else set()
        elif event["ship"] == truth:
            chance *= 0.5 + event["paid"] / 10
        elif None in (truth, event["ship"]):
            chance *= (0.5 - event["paid"] / 10) / (len(fleet) if truth is None else 1)
        else:
            return 0.0
    return chance


def histories(rules, count):
    """Real events: cheap peeks all over the board, and a few shots."""
    referee, rng = new_referee(rules, "solo"), np.random.default_rng(1)
    for seed in range(count):
        referee.start(referee.deal(np.array([seed], np.uint64))[0], np.uint64(seed))
        events = []
        while len(events) < 9 and not referee.state.result.over:
            cell = [int(rng.integers(rules.rows)), int(rng.integers(rules.columns))]
            do = "shoot" if rng.random() < 0.25 else "peek"
            events.append(referee.play({"do": do, "cell": cell, "paid": int(rng.integers(1, 6))}))
        yield events


def believed(rules, events, mode="solo"):
    return state_of(started(rules, random_strategy(rules, 0, mode), mode, events=events)).belief


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "touching", "tolerance"),
    [((3, 4, [3]), True, 1e-6), ((5, 5, [3, 2]), True, 0.02), ((5, 5, [2, 2]), False, 0.04)],
)
def test_chances_match_exact_enumeration(shape, touching, tolerance):
    rules = rules_of("471-arena", *shape, touching=touching)
    fleets, errors = all_fleets(rules), []
    for events in histories(rules, 25):
        exact = cell_chances(rules, [(each, likelihood(rules, each, events)) for each in fleets])
        errors.append(np.abs(believed(rules, events).chance[: rules.cells] - exact).mean())
    assert np.mean(errors) < tolerance


def test_each_ship_is_exact_but_for_overlaps():
    rules = rules_of("471-arena", 3, 3, [3, 2])
    events = [peek([0, 0], 1, "s0"), peek([1, 1], 3, None), peek([2, 1], 2, "s1")]
    ratios = [{(0, 0): 3, (1, 1): 0.25, (2, 1): 0}, {(0, 0): 0, (1, 1): 0.25, (2, 1): 14 / 3}]
    expected = 0
    for length, ratio in zip(rules.lengths, ratios, strict=True):
        ships = ship_positions(rules, length)
        weighted = [((s,), math.prod(ratio.get(cell, 1) for cell in s)) for s in ships]
        expected += np.array(cell_chances(rules, weighted))
    assert believed(rules, events).chance[:9] == pytest.approx(np.minimum(expected, 1), abs=1e-6)


@pytest.mark.parametrize(("before", "mine", "after"), [(0, 4, 0), (1, 3, 0), (1, 2, 2), (2, 0, 0)])
def test_what_is_left_matches_all_rolls_of_the_dice(before, mine, after):
    rules, theirs = rules_of("471-arena", 3, 3, [2]), shot([0, 0], None, seat=1)
    events = [peek([0, 0], 5, "s0"), *[theirs] * before, shot([0, 0], mine), *[theirs] * after]
    left = [
        max(10 - sum(rolls), 0)
        for rolls in product(range(1, 11), repeat=before + 1 + after)
        if min(rolls[before], max(10 - sum(rolls[:before]), 0)) == mine
    ]
    assert believed(rules, events, "duel").tenths_left[0] == pytest.approx(np.mean(left), abs=1e-5)


def test_a_miss_is_weaker_evidence_after_a_block_or_the_opponents_shots():
    rules, miss = rules_of("471-arena", 3, 3, [2]), shot([0, 0], 0)
    theirs, block = shot([0, 0], None, seat=1), {"seat": 1, "do": "block"}
    prior_odds = 2 / 10
    for earlier, with_a_ship in [([], 0), ([block], 1 / 9), ([theirs], 0.1), ([theirs] * 2, 0.64)]:
        chance = believed(rules, [*earlier, miss], "duel").chance[0]
        assert chance / (1 - chance) == pytest.approx(prior_odds * with_a_ship, abs=1e-5)


def test_our_own_block_keeps_a_cell_whole():
    events = [{"seat": 0, "do": "block", "cell": [0, 0]}, shot([0, 0], None, seat=1)]
    assert believed(rules_of("471-arena", 3, 3, [2]), events, "duel").tenths_left[0] == 10


def test_endless_bad_luck_never_rules_the_truth_out():
    rules = rules_of("471-arena", 3, 3, [1])
    belief = believed(rules, [peek([0, 0], 4, None)] * 500 + [shot([0, 0], 3)])
    assert belief.chance[:9].tolist() == pytest.approx([1] + [0] * 8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "players"), [("471-course", ["champion"]), ("471-arena", ["471-arena-raider"] * 2)]
)
def test_chances_are_calibrated_over_real_games(preset, players):
    """With the default constants. Evolved ones are chosen for winning, not for being true."""
    rules, chances, truths = load_rules(preset), [], []
    wire = new_referee(rules, "duel").wire
    for game in logged_games(rules, players, 60):
        ships, player = owners(game["boards"][0]), started(rules, players[0], game["mode"])
        truth = [divmod(cell, 10) in ships for cell in range(100)]
        for step, event in enumerate(game["events"]):
            player.observe(event if event["seat"] == 0 else wire.for_opponent(event))
            if step % 8 == 0:
                chances += state_of(player).belief.chance[:100].tolist()
                truths += truth
    assert calibration_error(chances, truths) < 0.08
