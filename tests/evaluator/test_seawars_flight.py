import numpy as np
import pytest

from benchmarks.games import random_strategy
from fleetgames.battleship.seawars.referee import Way
from fleetgames.battleship.seawars.state import candidate_of
from tests.support import measure_of, rules_of, started

RULES = rules_of("seawars", 20, 10, [3, 2])
LONG, SHORT = [[1, 0], [1, 1], [1, 2]], [[8, 4], [8, 5]]


def looking(seat=0, hit=(), craters=()):
    def own(cells):
        return sorted([19 - row if seat else row, column] for row, column in cells)

    ships = [
        {"name": f"s{n}", "cells": own(cells), "hit": own(c for c in cells if c in hit)}
        for n, cells in enumerate([LONG, SHORT])
    ]
    player = started(RULES, random_strategy(RULES, 0), seat=seat)
    player.act({"view": {"ships": ships, "enemy": [], "craters": own([*craters, *hit])}})
    return player


def marked(player, name, seat=0):
    board = measure_of(player, name)[:200].reshape(20, 10)
    return np.argwhere(board[::-1] if seat else board).tolist()


@pytest.mark.parametrize("seat", [0, 1])
def test_the_runners_course_leads_just_out_of_home(seat):
    player = looking(seat)
    ahead = candidate_of(1, Way.NORTH if seat else Way.SOUTH)
    assert measure_of(player, "runner")[[candidate_of(0, Way.EAST), ahead]].tolist() == [0, 1]
    assert measure_of(player, "rows_out")[ahead] == -1
    assert marked(player, "on_course", seat) == [[9, 4], [9, 5], [10, 4], [10, 5]]
    assert len(marked(player, "overlooks_course", seat)) == 12
    around = measure_of(player, "on_course") + measure_of(player, "overlooks_course")
    risk = (around * measure_of(player, "ship_chance"))[:200].sum()
    assert measure_of(player, "runner_risk") == pytest.approx(risk, abs=2e-3)


def test_stepping_around_a_crater_is_a_gain():
    gain = measure_of(looking(craters=[[9, 4]]), "escape_gain")
    assert gain[candidate_of(1, Way.EAST)] > 2.5 > gain[candidate_of(1, Way.WEST)]


def test_a_ship_that_is_hit_hands_over():
    player = looking(hit=[[8, 4]])
    assert (measure_of(player, "unhit_ships"), marked(player, "on_course")[0]) == (1, [2, 0])
    assert not marked(looking(hit=[[8, 4], [1, 0]]), "on_course")
