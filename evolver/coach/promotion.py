"""Deciding whether one player is really better than another."""

import math

from scipy.special import ndtri, stdtr

from fleetcore.compiler.records import Doubles

# A campaign holds many trials. Luck alone passes one in about 700 at this many standard errors.
CLEAR_GAIN = 3.0
CLEAR_LOSS = -2.0


def lead_of(challenger: Doubles, champion: Doubles) -> float:
    """Returns the challenger's mean lead in fitness on the same positions, in standard errors."""
    leads = (challenger - champion).ravel()
    # The second term keeps a short run of equal leads from looking certain.
    error = math.sqrt(leads.var() / len(leads) + (abs(leads).mean() / len(leads)) ** 2)
    if not error or len(leads) < 2:
        return 0.0
    # With few positions the error is itself uncertain, so Student's t becomes a normal score.
    return math.copysign(ndtri(stdtr(len(leads) - 1, -abs(leads.mean()) / error)), leads.mean())
