"""Battleship with a house rule: each sea hides two mines, and shooting one costs the next turn."""

from typing import NamedTuple

import numpy as np

SIDE, FLEET, MINES = 6, (4, 3, 2), 2
WATER, MINE = 0, -1  # ships are numbered from 1


class Battle(NamedTuple):
    seas: tuple  # the one at which each seat shoots
    shots: tuple  # where each seat has shot
    seat: int
    stunned: tuple  # whether each seat has to miss its next turn


def new_sea(rng):
    sea = np.zeros((SIDE, SIDE), np.int8)
    for ship, length in enumerate(FLEET, 1):
        while not (sea == ship).any():
            line, first = rng.integers(SIDE), rng.integers(SIDE - length + 1)
            cells = (sea if rng.random() < 0.5 else sea.T)[line, first : first + length]
            if not cells.any():
                cells[:] = ship
    sea.flat[rng.choice(np.flatnonzero(sea == WATER), MINES, replace=False)] = MINE
    return sea


class Mines:
    def start(self, rng):
        none = np.zeros((SIDE, SIDE), bool)
        return Battle((new_sea(rng), new_sea(rng)), (none, none), 0, (False, False))

    def to_move(self, state):
        return None if sum(FLEET) in self.scores(state) else state.seat

    def view(self, state, seat):
        """A seat knows only what its own shots have found, and which ships they have sunk."""
        sea, shot = state.seas[seat], state.shots[seat]
        afloat = np.bincount(sea[~shot].clip(0), minlength=len(FLEET) + 1) > 0
        struck, sails = shot & (sea > 0), afloat[sea.clip(0)]
        return {"untried": ~shot, "hit": struck & sails, "wreck": struck & ~sails}

    def actions(self, view):
        return [divmod(cell, SIDE) for cell in np.flatnonzero(view["untried"]).tolist()]

    def play(self, state, action, rng):
        seat, shots, stunned = state.seat, list(state.shots), list(state.stunned)
        shots[seat] = shots[seat].copy()
        shots[seat][action] = True
        stunned[seat] = bool(state.seas[seat][action] == MINE)
        following = 1 - seat
        while stunned[following]:
            stunned[following], following = False, 1 - following
        return Battle(state.seas, tuple(shots), following, tuple(stunned))

    def scores(self, state):
        return [np.count_nonzero(state.seas[seat][state.shots[seat]] > 0) for seat in (0, 1)]

    def planes(self, view):
        return view

    def cell(self, view, action):
        return action
