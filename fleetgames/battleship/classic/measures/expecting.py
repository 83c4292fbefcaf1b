"""Where a player expects ships: each placement starts with odds of 2 to the power of its score."""

import numpy as np

from evaluator.scoring.records import WEIGHT_UNIT, Policy
from evaluator.scoring.scorer import score_kind
from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import likely
from fleetgames.battleship.belief.placements import Placements, recount, set_weight
from fleetgames.battleship.classic.measures.placing import clear_fleet, measure_placements
from fleetgames.battleship.classic.referee import Do
from fleetgames.battleship.classic.state import State

EXPECT = len(Do)  # the kind after the actions
# The belief needs whole weights, whose sum a float32 holds exactly even on the largest board.
LIKELIEST = 4096


@inline
def expected_placements(state: State, policy: Policy) -> Placements:
    """Call while the measures of the position are 0. It is remembered until the weights change."""
    if not policy.digests[EXPECT]:
        return state.belief.initial
    if state.expected_for != policy.digests[EXPECT]:
        _expect_fleet(state, policy)
    return state.expected


@likely
def _expect_fleet(state: State, policy: Policy) -> None:
    state.expected_for = policy.digests[EXPECT]
    clear_fleet(state)
    for ship in range(state.grid.ships):
        _expect_ship(state, policy, ship)


@inline
def _expect_ship(state: State, policy: Policy, ship: int) -> None:
    offer, places = state.candidates.offers[EXPECT], state.candidates.offers[Do.PLACE]
    measure_placements(state, ship)
    offer.line_length = places.line_length
    for at in range(offer.first, offer.end):
        offer.legality[at] = places.legality[at]
    top, _ = score_kind(policy, state.candidates, EXPECT)
    for at in range(offer.first, offer.end):
        odds = max(np.rint(LIKELIEST * 2.0 ** ((offer.scores[0, at] - top) / WEIGHT_UNIT)), 1.0)
        set_weight(state.expected, ship, at - offer.first, 0.0 if offer.legality[at] else odds)
    recount(state.expected, state.grid, ship)
