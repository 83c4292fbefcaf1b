import numpy as np
import pytest

from benchmarks.games import logged_games, random_strategy
from evaluator.interface.loading import load_rules
from fleetcore.errors import IllegalActionError
from fleetgames.battleship.games import new_referee
from tests.oracles import fleet_of, gap
from tests.support import owners, rules_of, started

NO_BOARDS = np.zeros((0, 2), np.int32)


def place(ship, row, column, down=False):
    return {"do": "place", "ship": ship, "cell": [row, column], "down": down}


def expected_outcome(feedback, ships, shot, cell):
    if cell not in ships:
        return {"result": "miss"}
    cells = sorted(each for each in ships if ships[each] == ships[cell])
    if feedback == "silent" or not shot.issuperset(cells):
        return {"result": "hit"} | ({"ship": ships[cell]} if feedback == "named" else {})
    revealed = {"cells": [list(each) for each in cells]} if feedback == "revealed" else {}
    return {"result": "sunk", "ship": ships[cell], **revealed}


@pytest.mark.parametrize("feedback", ["named", "sunk", "revealed", "silent"])
@pytest.mark.parametrize("touching", [True, False])
def test_whole_duels_follow_the_rules(feedback, touching):
    rules = rules_of("classic", 5, 6, [3, 2, 2, 1], feedback=feedback, touching=touching)
    for game in logged_games(rules, [random_strategy(rules, 1), "hunt"], 10):
        events, shot = game["events"], [set(), set()]
        assert [event["seat"] for event in events] == [step % 2 for step in range(len(events))]
        assert [event["ship"] for event in events[:8:2]] == list(rules.names)
        for fleet in map(fleet_of, game["boards"]):
            assert min(gap(a, b) for a in fleet for b in fleet if a is not b) >= 2 - touching
        for event in events[8:]:
            seat, cell = event["seat"], tuple(event["cell"])
            ships = owners(game["boards"][1 - seat])
            assert cell not in shot[seat]
            shot[seat].add(cell)
            action = {"seat": seat, "do": "shoot", "cell": event["cell"]}
            assert event == action | expected_outcome(feedback, ships, shot[seat], cell)
            assert shot[seat].issuperset(ships) == (event is events[-1])
        assert (game["winner"], game["scores"]) == (events[-1]["seat"], list(map(len, shot)))


def turns_by_the_rules(rules, boards, cells):
    """Who shoots each of the cells."""
    fleets, shot, seat, left = list(map(fleet_of, boards)), [set(), set()], 0, 0
    for cell in cells:
        if not left:
            afloat = sum(not ship <= shot[1 - seat] for ship in fleets[seat])
            left = min(afloat, rules.cells - len(shot[seat])) if rules.turn == "salvo" else 1
        yield seat
        shot[seat].add(cell)
        left -= not (rules.turn == "streak" and any(cell in ship for ship in fleets[1 - seat]))
        seat = seat if left else 1 - seat


@pytest.mark.parametrize("turn", ["streak", "salvo"])
@pytest.mark.parametrize("players", [("random", "random"), ("champion", "density")], ids="-".join)
def test_house_rules_decide_who_shoots(turn, players):
    rules = rules_of("classic-sunk", 4, 5, [3, 2, 1, 1], turn=turn)
    for game in logged_games(rules, players, 30):
        shots, boards = game["events"][8:], game["boards"]
        cells = [tuple(each["cell"]) for each in shots]
        assert [each["seat"] for each in shots] == list(turns_by_the_rules(rules, boards, cells))
        winners = [
            cell for cell, e in zip(cells, shots, strict=True) if e["seat"] == game["winner"]
        ]
        assert len(set(winners)) == len(winners)
        assert set(owners(boards[1 - game["winner"]])) - set(winners[:-1]) == {cells[-1]}


def test_a_salvo_is_answered_only_once_it_is_all_named():
    referee = new_referee(rules_of("salvo", 3, 3, [2, 1]), "duel")
    referee.start(NO_BOARDS, np.uint64(0))
    for action in [place("s0", 0, 0)] * 2 + [place("s1", 2, 2)] * 2:
        referee.step(action)
    assert referee.step({"do": "shoot", "cell": [2, 2]}) == []
    assert referee.request() == {"phase": "shoot", "shots": 2, "named": [[2, 2]]}
    with pytest.raises(IllegalActionError, match="named already"):
        referee.step({"do": "shoot", "cell": [2, 2]})
    answers = referee.step({"do": "shoot", "cell": [1, 1]})
    assert [each["result"] for each in answers] == ["sunk", "miss"]
    assert referee.request() == {"phase": "shoot", "shots": 1, "named": []}


def test_illegal_placements_and_repeated_shots_are_refused():
    referee = new_referee(rules_of("classic", 4, 4, [3, 1], touching=False), "duel")
    referee.start(NO_BOARDS, np.uint64(0))
    shot = {"do": "shoot", "cell": [3, 3]}
    script = [
        ([shot, place("s1", 0, 0), place("s0", 0, 2), place("s0", 2, 0, True)], place("s0", 0, 0)),
        ([place("s0", 0, 0, "yes")], place("s0", 0, 0)),
        ([place("s1", 0, 1), place("s1", 1, 3)], place("s1", 2, 3, True)),
        ([], place("s1", 2, 3)),
        ([place("s1", 3, 0)], shot),
        ([], shot),
        ([shot], {"do": "shoot", "cell": [0, 0]}),
    ]
    for illegal, legal in script:
        for action in illegal:
            with pytest.raises(IllegalActionError):
                referee.play(action)
        event = referee.play(legal)
        assert (referee.wire.for_opponent(event) is None) == (legal["do"] == "place")


def test_a_player_left_with_no_room_forfeits():
    referee = new_referee(rules_of("classic", 3, 3, [1, 3], touching=False), "duel")
    referee.start(NO_BOARDS, np.uint64(0))
    events = [referee.play(place("s0", 1, 1)), referee.play(place("s0", 0, 0))]
    log = referee.log([("a", 0), ("b", 0)], NO_BOARDS, events, referee.state.result)
    assert (log["winner"], log["forfeit"]) == (
        1,
        {"seat": 0, "reason": "no room is left for 's1'."},
    )


@pytest.mark.parametrize("seed", range(5))
def test_openspiel_referees_our_players_to_the_same_outcomes(seed):
    rules = load_rules("classic-sunk")
    settings = {"ship_sizes": "[5;4;3;3;2]", "ship_values": "[1;1;1;1;1]", "num_shots": 100}
    board = {"board_width": 10, "board_height": 10, "allow_repeated_shots": False}
    theirs = (
        pytest.importorskip("pyspiel").load_game("battleship", settings | board).new_initial_state()
    )
    ours = new_referee(rules, "duel")
    ours.start(NO_BOARDS, np.uint64(0))
    players = [
        started(rules, who, seat=n, seed=seed) for n, who in enumerate(["champion", "density"])
    ]
    while not theirs.is_terminal():
        seat = theirs.current_player()
        assert (seat, ours.state.result.over) == (ours.state.seat, False)
        action = players[seat].act(ours.request())
        number = 10 * action["cell"][0] + action["cell"][1]
        number += 100 * (1 + action["down"]) if action["do"] == "place" else 0
        assert number in theirs.legal_actions()
        theirs.apply_action(number)
        event = ours.play(action)
        players[seat].observe(event)
        if action["do"] == "shoot":
            outcome = theirs.information_state_string(seat)[-1]
            assert event["result"] == {"W": "miss", "H": "hit", "S": "sunk"}[outcome]
    assert ours.state.result.over
    assert theirs.returns()[ours.state.result.winner] > 0
