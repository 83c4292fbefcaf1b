"""Nim: players take one to three stones in turn, and whoever takes the last one wins."""


class Nim:
    def start(self, rng):
        return int(rng.integers(5, 22)), 0  # the stones, and whose turn it is

    def to_move(self, state):
        stones, seat = state
        return seat if stones else None

    def actions(self, view):
        return list(range(1, min(view[0], 3) + 1))

    def play(self, state, action, rng):
        stones, seat = state
        return stones - action, 1 - seat

    def scores(self, state):
        return (0, 1) if state[1] == 0 else (1, 0)  # the seat to move has found no stones

    measures = {
        "stones_taken": lambda view, action: action,
        "left_modulo_3": lambda view, action: (view[0] - action) % 3,
        "left_modulo_4": lambda view, action: (view[0] - action) % 4,
        "left_modulo_5": lambda view, action: (view[0] - action) % 5,
    }
