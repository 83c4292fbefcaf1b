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
from fleetgames.battleship.measuring.lattice import Lattice, best_lattice, on_lattice
from fleetgames.battleship.measuring.rows import highest, ratio_scale, write_over

NO_SHIP = -1
SUREST = 0.98  # keeps the worth of a sure hit finite
CLAIM_SCALE = 2.3  # about how many cells share a placement
LEAST_CLAIM = 1e-12


@computes(M.worth_ratio, M.planned_ratio)
def measure_worth(state: State, policy: Policy) -> None:
    rows, most_hidden = state.candidates.rows, _weigh_ships(state)
    top, plain_top = _write_gains(state, policy)
    # This makes the best gain 1 before the lattices' bonus, or less if every ship may be wounded.
    state.search.scale = ratio_scale(np.float32(plain_top)) * most_hidden
    if state.wounds:
        _weigh_wounded(state)
    if uses(policy, M.worth_ratio):
        _write_worth(state, policy, rows[M.worth_ratio], top)
    if uses(policy, M.planned_ratio):
        _write_worth(state, policy, rows[M.planned_ratio], _add_claims(state, policy))


@inline
def _weigh_ships(state: State) -> float:
    """Returns the highest chance that a ship is hidden."""
    search, belief, grid = state.search, state.belief, state.grid
    wholes, most_hidden, search.blind = before_unassigned(belief).whole, 0.0, False
    for ship in range(grid.ships):
        hidden = unhit_chance(belief, ship) * (wholes[ship] > 0)
        search.hidden[ship], most_hidden = hidden, max(most_hidden, hidden)
        search.blind |= (grid.length[ship] == 1) & (hidden > 0)
    for ship in range(grid.ships):
        worth = np.float32(1) if search.blind else search.ship_worth[ship] * np.sqrt(wholes[ship])
        search.worth[ship] = worth * search.hidden[ship] / wholes[ship]
    return most_hidden


@inline
def _write_gains(state: State, policy: Policy) -> tuple[float, float]:
    """Returns the highest gain, with the lattices' bonus and without it."""
    search, grid, possible = state.search, state.grid, before_unassigned(state.belief)
    lattice, bonus, second_lattice, second_bonus = _favoured_lattices(state, policy)
    tops = plain_tops = spread(0.0)
    for at in range(0, grid.cells, BLOCK):
        gain = load_block(state.belief.untried, at) * 0
        for ship in range(grid.ships):
            if search.hidden[ship] > 0:
                gain += load_block(possible.cover[ship], MARGIN + at) * search.worth[ship]
        gain *= load_block(state.belief.untried, at)
        plain_tops = larger_vector(plain_tops, gain)
        if uses(policy, M.planned_ratio):
            store(search.urge, MARGIN + at, gain)
        times = where(on_lattice(state.lattices, lattice, at), 1 + bonus, 1.0)
        gain *= times + where(on_lattice(state.lattices, second_lattice, at), second_bonus, 0.0)
        tops = larger_vector(tops, gain)
        store(search.gain, at, gain)
    return greatest(tops), greatest(plain_tops)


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
def _favoured_lattices(state: State, policy: Policy) -> tuple[Lattice, float, Lattice, float]:
    """Returns the lattices of the two shortest lengths that are hidden, each with its bonus."""
    search, grid, given = state.search, state.grid, policy.parameters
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
    return lattice, bonus, second_lattice, second_bonus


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
def _lattice_for(state: State, ship: int) -> Lattice:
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
        worth = load_block(search.gain, at) * search.scale / (1 - wounded * SUREST) + finishing
        tops = larger_vector(tops, worth)
        store(row, at, worth)
    return greatest(tops)


@on_demand
def _add_claims(state: State, policy: Policy) -> float:
    """Each placement is credited to those of its cells that would be shot first.

    So a cell gains little from placements that a better neighbour will test anyway. Returns the
    highest gain.
    """
    search, grid, share = state.search, state.grid, policy.parameters[C.planned_share]
    for at in range(0, grid.cells, BLOCK):
        store(search.gain, at, load_block(search.gain, at) * (1 - share))
        urge = load_block(search.urge, MARGIN + at) * search.scale
        store(search.urge, MARGIN + at, urge * urge * urge * urge)
    possible = before_unassigned(state.belief)
    for ship in range(grid.ships):
        if search.hidden[ship] > 0:
            _claim_ship(state, possible, ship, search.worth[ship] * share * CLAIM_SCALE)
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
