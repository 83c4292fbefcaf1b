"""A measure of one's own. Load it with `--measures examples/measures.py`, or import it."""

import numpy as np
from numpy.typing import ArrayLike

from fleetcoach import View, measure


@measure(game="classic", span=(0, 18))
def last_shot_distance(view: View) -> ArrayLike:
    """Steps along rows and columns from our latest shot; 0 before the first."""
    row, column = view.last_row, view.last_column
    return (np.abs(view.row - row) + np.abs(view.column - column)) * (view.fired > 0)
