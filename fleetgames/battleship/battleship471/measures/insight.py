"""What a cheap peek should teach, counting most the ships that will be dearest to find.

A peek tells of each ship in proportion to the doubt about it there. Late in a game it can serve
only one or two, so what it teaches about the ships that will then be left is worth most.
"""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetcore.compiler.jit import inline
from fleetcore.compiler.simd import BLOCK, greatest, load_block, smaller, store, total, where
from fleetgames.battleship.battleship471.belief import current
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.parameters import C
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.belief.placements import share_of
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.measuring.rows import fill, write_ratio

NO_SHIP = -1
DOUBT_CURVE = 0.9  # a ship counts for its chance c times (1 - this * c)


@computes(M.insight_ratio)
def measure_insight(state: State, policy: Policy) -> None:
    belief, grid, given, insight = state.belief, state.grid, policy.parameters, state.scratch[0]
    possible, pair, pair_worth = current(belief), NO_SHIP, 0.0
    fill(insight, grid.cells, 0.0)
    for ship in range(grid.ships):
        if belief.cells_found[ship] < grid.length[ship]:
            peak = _peak(state, ship)
            worth = state.ship_worth[ship] * (1 - peak) + given[C.located_worth] * peak
            if peak < given[C.lost_chance]:
                worth *= given[C.lost_worth]
                if grid.length[ship] == 2:
                    pair, pair_worth = ship, worth
            for at in range(0, grid.cells, BLOCK):
                chance = share_of(possible, ship, 1.0, at)
                doubt = chance * (1 - chance * DOUBT_CURVE)
                store(insight, at, load_block(insight, at) + doubt * worth)
    if pair != NO_SHIP:
        _favour_checkerboard(state, policy, pair, pair_worth * given[C.checkerboard_bonus])
    for at in range(0, grid.cells, BLOCK):
        unproved = load_block(belief.found, at) == WATER
        store(insight, at, where(unproved, load_block(insight, at), 0.0))
    write_ratio(state.candidates.rows[M.insight_ratio], insight, grid.cells)


@inline
def _peak(state: State, ship: int) -> float:
    peak = 0.0
    for at in range(0, state.grid.cells, BLOCK):
        peak = max(peak, greatest(share_of(current(state.belief), ship, 1.0, at)))
    return min(peak, 1.0)


@inline
def _favour_checkerboard(state: State, policy: Policy, ship: int, worth: float) -> None:
    """Favours the colour with less left to search. A cell counts less as its chance fades."""
    possible, cells, insight = current(state.belief), state.grid.cells, state.scratch[0]
    faded, lead = policy.parameters[C.faded_chance], 0.0
    for at in range(0, cells, BLOCK):
        left = smaller(share_of(possible, ship, 1.0, at), faded)
        lead += total(left * load_block(state.checkerboard, at))
    colour = 1.0 if lead <= 0 else -1.0
    for at in range(0, cells, BLOCK):
        favoured = load_block(state.checkerboard, at) == colour
        bonus = where(favoured, share_of(possible, ship, worth, at), 0.0)
        store(insight, at, load_block(insight, at) + bonus)
