import numpy as np

import fleetcoach

REACH = 2


def within(steps, slack=0):
    return steps <= REACH + slack


@fleetcoach.measure(game="classic")
def near_last(view):
    return within(np.abs(view.row - view.last_row) + np.abs(view.column - view.last_column))
