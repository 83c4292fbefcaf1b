from collections import Counter

import numpy as np
import pytest

from benchmarks.games import logged_games, random_strategy
from fleetcore.errors import IllegalActionError
from fleetgames.battleship.games import new_referee
from tests.support import owners, rules_of

PASS = {"do": "pass"}


def referee_with_a_ship_in_the_corner(mode, seed=0, **rules):
    referee = new_referee(rules_of("471-arena", 3, 3, [2, 1], **rules), mode)
    referee.start(np.array([[0, 16]], np.int32), np.uint64(seed))
    return referee


def replay(game):
    """The rules, written plainly. Returns the scores, and checks each event on the way."""
    rules, ships, duel = game["rules"], owners(game["boards"][0]), game["mode"] == "duel"
    left, scores, shields = dict.fromkeys(ships, 10), [0, 0], [None, None]
    quiet, active, over = 0, False, False
    for step, event in enumerate(game["events"]):
        assert not over
        seat, cell = step // 3 % 2 if duel else 0, tuple(event.get("cell", ()))
        assert event["seat"] == seat
        allowed = (("peek", "shoot", "block")[step % 3], "pass") if duel else ("peek", "shoot")
        assert event["do"] in allowed
        active |= event["do"] in ("peek", "shoot")
        if event["do"] == "peek":
            scores[seat] -= event["paid"]
            assert event["paid"] < 5 or event["ship"] == ships.get(cell)
            assert cell not in ships or event["ship"] in (None, ships[cell])
        elif event["do"] == "shoot":
            most = 0 if shields[1 - seat] == cell else left.get(cell, 0)
            assert min(most, 1) <= event["tenths"] <= most
            assert event["ship"] == (ships[cell] if most else None)
            left[cell] = left.get(cell, 0) - event["tenths"]
            scores[seat] += rules["reward"] * event["tenths"] - rules["shot_cost"]
        if duel and step % 3 == 2:
            shields[seat] = cell
            scores[seat] -= rules["block_cost"] * (event["do"] == "block")
            quiet, active = 0 if active else quiet + 1, False
        limit = 6 * rules["max_turns"] if duel else rules["max_actions"]
        over = not any(left.values()) or quiet == rules["idle_turns"] or step + 1 == limit
    assert over
    return scores


@pytest.mark.parametrize("seats", [1, 2])
def test_whole_games_follow_the_rules(seats):
    rules = rules_of("471-arena", 4, 5, [3, 2, 1], block_cost=0.5, reward=4, idle_turns=3)
    mode = "duel" if seats == 2 else "solo"
    for seed in range(6):
        players = [random_strategy(rules, seed, mode), ["circle", "hunter", "champion"][seed % 3]]
        for game in logged_games(rules, players[-seats:], 8, seed):
            scores = replay(game)
            assert game["scores"] == scores[:seats]
            drawn = seats == 1 or scores[0] == scores[1]
            assert game["winner"] == (None if drawn else int(scores[1] > scores[0]))


@pytest.mark.parametrize("paid", [1, 3])
def test_peeks_are_as_noisy_as_their_price(paid):
    referee, right = referee_with_a_ship_in_the_corner("solo", max_actions=9000), 0.5 + paid / 10
    for cell, odds in [
        ([0, 0], {"s0": right, None: 1 - right}),
        ([1, 1], {None: right, "s0": (1 - right) / 2, "s1": (1 - right) / 2}),
    ]:
        peek = {"do": "peek", "cell": cell, "paid": paid}
        seen = Counter(referee.play(peek)["ship"] for _ in range(3000))
        assert {name: n / 3000 for name, n in seen.items()} == pytest.approx(odds, abs=0.03)


def test_a_first_shot_destroys_one_to_ten_tenths_evenly():
    games = logged_games(rules_of("471-arena", 2, 2, [2, 2]), ["aggressive"], 2000)
    seen = Counter(game["events"][0]["tenths"] for game in games)
    assert seen == pytest.approx(dict.fromkeys(range(1, 11), 200), abs=50)


def test_a_block_stops_one_shot_but_no_peek():
    referee = referee_with_a_ship_in_the_corner("duel")
    corner = {"cell": [0, 0]}
    for action in (PASS, PASS, {"do": "block", **corner}):
        referee.play(action)
    assert referee.play({"do": "peek", "paid": 5, **corner})["ship"] == "s0"
    assert referee.play({"do": "shoot", **corner})["tenths"] == 0
    for _ in range(5):
        referee.play(PASS)
    assert referee.play({"do": "shoot", **corner})["tenths"] > 0


def test_the_opponent_is_sent_no_result_and_no_blocked_cell():
    referee = referee_with_a_ship_in_the_corner("duel")
    actions = [{"do": do, "cell": [0, 0]} for do in ("peek", "shoot", "block")]
    actions[0]["paid"] = 5
    sent = [referee.wire.for_opponent(referee.play(action)) for action in actions]
    assert sent == [
        {"seat": 0, **actions[0]},
        {"seat": 0, **actions[1]},
        {"seat": 0, "do": "block"},
    ]


@pytest.mark.parametrize(
    ("mode", "action"),
    [
        ("solo", PASS),
        ("duel", {"do": "shoot", "cell": [0, 0]}),
        ("duel", {"do": "peek", "cell": [0, 0], "paid": 6}),
        ("duel", {"do": "peek", "cell": [-1, 0], "paid": 1}),
        ("duel", {"do": "peek", "cell": [float("nan"), 3e9], "paid": 1}),
        ("duel", "peek"),
    ],
)
def test_illegal_actions_change_nothing(mode, action):
    referee = referee_with_a_ship_in_the_corner(mode)
    with pytest.raises(IllegalActionError):
        referee.play(action)
    assert referee.state.result.events == 0
