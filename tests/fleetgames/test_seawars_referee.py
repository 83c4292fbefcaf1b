from collections import Counter
from itertools import product

import numpy as np
import pytest
from scipy.stats import chisquare

from fleetcore.errors import BadInputError, IllegalActionError
from fleetgames.battleship.boards.documents import write_board
from fleetgames.battleship.games import new_referee
from tests.oracles import all_fleets, fleet_of, gap
from tests.support import rules_of

STEPS = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}


class PlainSeaWars:
    """The rules on sets of cells."""

    def __init__(self, rules, boards):
        self.board = set(product(range(rules.rows), range(rules.columns)))
        self.fleets = [
            {s["name"]: list(map(tuple, s["cells"])) for s in b["ships"]} for b in boards
        ]
        self.shots = [set(), set()]

    def cells(self, seat):
        return {cell for ship in self.fleets[seat].values() for cell in ship}

    def unhit(self, seat):
        return len(self.cells(seat) - self.shots[1 - seat])

    def view(self, seat):
        hits, fleet = self.shots[1 - seat], self.fleets[seat]
        afloat = [ship for ship in fleet.values() if not hits.issuperset(ship)]
        sight = {cell for cell in self.board if any(gap(ship, [cell]) <= 1 for ship in afloat)}
        return {
            "ships": [
                {"name": name, "cells": as_lists(ship), "hit": as_lists(hits.intersection(ship))}
                for name, ship in fleet.items()
            ],
            "enemy": as_lists(sight & self.cells(1 - seat)),
            "craters": as_lists(sight & (hits | self.shots[seat])),
        }

    def play(self, seat, action):
        """The outcome, or None if the action is illegal."""
        if action["do"] == "shoot":
            return self.shoot(seat, tuple(action["cell"]))
        ship = self.fleets[seat][action["ship"]]
        if action["do"] == "move":
            down, right = STEPS[action["to"]]
            moved = {(row + down, column + right) for row, column in ship}
        else:
            r, c = ship[(len(ship) - 1) // 2]
            moved = {(r + column - c, c + row - r) for row, column in ship}
        view = self.view(seat)
        known = {*map(tuple, view["enemy"] + view["craters"]), *self.shots[seat]}
        known |= self.cells(seat) - set(ship)
        if (
            self.shots[1 - seat] & set(ship)
            or moved & known
            or moved - self.board
            or moved == set(ship)
        ):
            return None
        if moved & (self.cells(1 - seat) | self.shots[1 - seat]):
            return {"result": "blocked"}
        self.fleets[seat][action["ship"]] = sorted(moved)
        return {"result": "done"}

    def shoot(self, seat, cell):
        if cell in self.cells(seat) | self.shots[seat]:
            return None
        self.shots[seat].add(cell)
        for name, ship in self.fleets[1 - seat].items():
            if cell in ship:
                sunk = self.shots[seat].issuperset(ship)
                return {"result": "sunk", "ship": name} if sunk else {"result": "hit"}
        return {"result": "miss"}


def as_lists(cells):
    return [list(cell) for cell in sorted(cells)]


def any_action(rules, rng):
    ship = str(rng.choice(rules.names))
    if rng.random() < 0.12:
        return {
            "do": "shoot",
            "cell": [int(rng.integers(rules.rows)), int(rng.integers(rules.columns))],
        }
    way = str(rng.choice([*STEPS, "around", "around"]))
    return (
        {"do": "rotate", "ship": ship}
        if way == "around"
        else {"do": "move", "ship": ship, "to": way}
    )


@pytest.mark.slow
def test_the_referee_agrees_with_the_plain_rules_on_legal_and_illegal_actions():
    rules = rules_of("seawars", 9, 6, [5, 4, 2, 1], max_turns=45)
    referee, rng, seen = new_referee(rules, "duel"), np.random.default_rng(1), Counter()
    for layouts in referee.deal(np.arange(14, dtype=np.uint64)):
        referee.start(layouts, np.uint64(0))
        plain, result = PlainSeaWars(rules, referee.boards(layouts, [])), referee.state.result
        while not result.over:
            seat, action = result.events % 2, any_action(rules, rng)
            assert referee.request()["view"] == plain.view(seat)
            if outcome := plain.play(seat, action):
                assert referee.play(action) == {"seat": seat, **action, **outcome}
                seen[outcome["result"]] += 1
                assert result.over == (not plain.unhit(1 - seat) or result.events == 90)
            else:
                with pytest.raises(IllegalActionError):
                    referee.play(action)
        first, second = result.scores
        assert [first, second] == [plain.unhit(0), plain.unhit(1)]
        assert result.winner == (-1 if first == second else second > first)
        seen["timed out" if result.unfinished else "won"] += 1
    assert set(seen) == {"miss", "hit", "sunk", "done", "blocked", "timed out", "won"}


def test_fleets_that_may_not_touch_are_uniform_over_the_whole_board():
    rules = rules_of("seawars", 4, 3, [2], touching=False)
    halves = all_fleets(rules)
    south = [(frozenset((row + 2, column) for row, column in ship),) for (ship,) in halves]
    legal = {(a, b) for a in halves for b in south if gap(a[0], b[0]) > 1}
    dealt = new_referee(rules, "duel").deal(np.arange(6000, dtype=np.uint64)).tolist()
    drawn = Counter(tuple(fleet_of(write_board(each, rules)) for each in both) for both in dealt)
    assert set(drawn) == legal
    assert chisquare(list(drawn.values())).pvalue > 0.001


@pytest.mark.parametrize(("shape", "touching"), [((2, 2, [1]), False), ((7, 3, [4]), True)])
def test_each_fleet_must_fit_in_its_half(shape, touching):
    with pytest.raises(BadInputError, match="fit"):
        rules_of("seawars", *shape, touching=touching)
