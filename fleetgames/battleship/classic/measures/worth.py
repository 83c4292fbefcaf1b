"""What a shot is worth: its help in the search and with wounded ships, for each miss that it risks.

A ship is *hidden* until it is hit. The shorter it is and the more room it has left, the likelier it
is to be found last, and the more it is worth. A hit costs nothing, so a shot that may finish a
wounded ship and also serves the search is worth far more than one that does either alone.

No pattern finds a one-cell ship. While one is hidden, all ships count alike and no lattice counts.
"""

import numpy as np

from evaluator.scoring.records import Policy, uses
from evaluator.scoring.steps import computes
from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Floats
from fleetcore.compiler.simd import (
    BLOCK,
    greatest,
    larger,
    larger_vector,
    load_block,
    smaller,
    spread,
    store,
    where,
)
from fleetgames.battleship.belief.placements import MARGIN, Placements, share_of
from fleetgames.battleship.belief.shots import before_unassigned, unhit_chance, update_density
from fleetgames.battleship.boards.grid import stride
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.measuring.lattice import best_lattice, on_lattice
from fleetgames.battleship.measuring.rows import highest, ratio_scale, write_over

NO_SHIP = -1
SUREST = 0.98  # keeps the worth of a sure hit finite
CLAIM_SCALE = 2.3  # about how many cells share a placement
LEAST_CLAIM = 1e-12


@computes(M.worth_ratio, M.planned_ratio)
def measure_worth(state: State, policy: Policy) -> None:
    rows = state.candidates.rows
    scale = _weigh_hidden(state)
    if state.wounds:
        _weigh_wounded(state)
    if uses(policy, M.planned_ratio):
        _write_urges(state, scale)
    top = _favour_lattices(state, policy, scale)
    if uses(policy, M.worth_ratio):
        _write_worth(state, policy, rows[M.worth_ratio], top)
    if uses(policy, M.planned_ratio):
        top = _add_claims(state, policy, scale)
        _write_worth(state, policy, rows[M.planned_ratio], top)


@inline
def _weigh_hidden(state: State) -> float:
    """Returns what makes the best cell's gain 1, or less if every ship may be wounded."""
    search, belief, grid = state.search, state.belief, state.grid
    possible, tops, most_hidden = before_unassigned(belief), spread(0.0), 0.0
    search.blind = False
    for ship in range(grid.ships):
        hidden = unhit_chance(belief, ship)
        search.hidden[ship], most_hidden = hidden, max(most_hidden, hidden)
        search.worth[ship] = search.ship_worth[ship] * np.sqrt(possible.whole[ship])
        search.blind |= (grid.length[ship] == 1) & (hidden > 0)
    for ship in range(grid.ships if search.blind else 0):
        search.worth[ship] = 1
    for at in range(0, grid.cells, BLOCK):
        untried = load_block(belief.untried, at)
        found = untried * 0
        for ship in range(grid.ships):
            if search.hidden[ship] > 0:
                found += share_of(possible, ship, search.hidden[ship], at) * search.worth[ship]
        found *= untried
        tops = larger_vector(tops, found)
        store(search.gain, at, found)
    return ratio_scale(greatest(tops)) * most_hidden


@inline
def _weigh_wounded(state: State) -> None:
    search, grid = state.search, state.grid
    possible, density = before_unassigned(state.belief), state.belief.density
    update_density(state.belief, grid)
    for at in range(0, grid.cells, BLOCK):
        hidden = load_block(density, at) * 0
        for ship in range(grid.ships):
            if search.hidden[ship] > 0:
                hidden += share_of(possible, ship, search.hidden[ship], at)
        store(search.wounded, at, smaller(larger(load_block(density, at) - hidden, 0.0), 1.0))


@inline
def _favour_lattices(state: State, policy: Policy, scale: float) -> float:
    """Returns the highest gain."""
    search, grid, given, tops = state.search, state.grid, policy.parameters, spread(0.0)
    first, hidden = _shortest_hidden(state, 1)
    bonus = second_bonus = 0.0
    lattice = second_lattice = 0, 0, 0
    if first != NO_SHIP and not search.blind:
        lattice = second_lattice = _lattice_for(state, first)
        bonus = given[C.pair_lattice] if grid.length[first] == 2 else given[C.long_lattice]
        bonus += given[C.shared_lattice] * (hidden - 1)
        second, _ = _shortest_hidden(state, grid.length[first])
        if second != NO_SHIP:
            second_lattice, second_bonus = _lattice_for(state, second), given[C.next_lattice]
    for at in range(0, grid.cells, BLOCK):
        times = where(on_lattice(state.lattices, lattice, at), scale * (1 + bonus), scale)
        times += where(on_lattice(state.lattices, second_lattice, at), scale * second_bonus, 0.0)
        gain = load_block(search.gain, at) * times
        tops = larger_vector(tops, gain)
        store(search.gain, at, gain)
    return greatest(tops)


@inline
def _shortest_hidden(state: State, over: int) -> tuple[int, int]:
    """Considers and counts the ships longer than `over`. Ties go to the last."""
    lengths, shortest, count = state.grid.length, NO_SHIP, 0
    for ship in range(state.grid.ships):
        if lengths[ship] > over and state.search.hidden[ship] > 0:
            count += 1
            if shortest == NO_SHIP or lengths[ship] <= lengths[shortest]:
                shortest = ship
    return shortest, count


@inline
def _lattice_for(state: State, ship: int) -> tuple[int, int, int]:
    cover = before_unassigned(state.belief).cover[ship]
    return best_lattice(state.lattices, state.grid, state.grid.length[ship], cover, MARGIN)


@inline
def _write_worth(state: State, policy: Policy, row: Floats, top_gain: float) -> None:
    if state.wounds:
        write_over(row, row, state.grid.cells, _add_wounds(state, policy, row))
    else:
        write_over(row, state.search.gain, state.grid.cells, top_gain)


@inline
def _add_wounds(state: State, policy: Policy, row: Floats) -> float:
    """Returns the highest worth."""
    search, tops = state.search, spread(0.0)
    curve, wound_worth = policy.parameters[C.wound_curve], policy.parameters[C.wound_worth]
    for at in range(0, state.grid.cells, BLOCK):
        wounded = load_block(search.wounded, at)
        finishing = wounded * (1 - wounded * curve) * wound_worth
        worth = load_block(search.gain, at) / (1 - wounded * SUREST) + finishing
        tops = larger_vector(tops, worth)
        store(row, at, worth)
    return greatest(tops)


@inline
def _write_urges(state: State, scale: float) -> None:
    for at in range(0, state.grid.cells, BLOCK):
        urge = load_block(state.search.gain, at) * scale
        store(state.search.urge, MARGIN + at, urge * urge * urge * urge)


@on_demand
def _add_claims(state: State, policy: Policy, scale: float) -> float:
    """Each placement is credited to those of its cells that would be shot first.

    So a cell gains little from placements that a better neighbour will test anyway. Returns the
    highest gain.
    """
    search, grid, share = state.search, state.grid, policy.parameters[C.planned_share]
    for at in range(0, grid.cells, BLOCK):
        store(search.gain, at, load_block(search.gain, at) * (1 - share))
    possible = before_unassigned(state.belief)
    for ship in range(grid.ships):
        if search.hidden[ship] > 0 and possible.whole[ship] > 0:
            worth = search.worth[ship] * search.hidden[ship] / possible.whole[ship]
            _claim_ship(state, possible, ship, worth * scale * share * CLAIM_SCALE)
    return highest(search.gain, grid.cells)


@inline
def _claim_ship(state: State, possible: Placements, ship: int, worth: float) -> None:
    search, grid, length = state.search, state.grid, state.grid.length[ship]
    for down in range(2):
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            urges = load_block(search.urge, at) + LEAST_CLAIM
            for index in range(1, length):
                urges += load_block(search.urge, at + index * stride(grid, down))
            store(search.for_urge[down], at, load_block(possible.weight[ship, down], at) / urges)
    across, down_the_board = search.for_urge[0], search.for_urge[1]
    for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
        claims = load_block(across, at) + load_block(down_the_board, at)
        for back in range(1, length):
            claims += load_block(across, at - back)
            claims += load_block(down_the_board, at - back * grid.columns)
        claims *= load_block(search.urge, at) * worth
        store(search.gain, at - MARGIN, load_block(search.gain, at - MARGIN) + claims)
