"""Measures of where the ships are likely to be, and of the shortest of them."""

import numpy as np

from evaluator.scoring.records import Policy, uses
from evaluator.scoring.steps import computes
from fleetcore.compiler.jit import inline
from fleetcore.compiler.simd import (
    BLOCK,
    LANES,
    larger,
    load,
    load_block,
    spread,
    store,
    total,
    where,
)
from fleetgames.battleship.belief.memory.fleets import write_same_fleet
from fleetgames.battleship.belief.placements import MARGIN, share_of
from fleetgames.battleship.belief.shots import current, update_density
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.measuring.luck import Draw, luck
from fleetgames.battleship.measuring.rows import (
    edge_distances,
    fill,
    highest,
    tidy_number,
    write_chance,
    write_ratio,
)

# Under `silent`, a ship counts as afloat while this many of its cells should still be unhit.
AFLOAT_CELLS = 0.4999
OF_SHORTEST = M.shortest_ratio, M.shortest_chance, M.on_lattice, M.in_cover, M.in_vertex_cover


def fill_fixed_measures(state: State) -> None:
    grid, rows = state.grid, state.candidates.rows
    rows[M.edge_distance, : grid.cells] = edge_distances(grid)
    rows[M.edge, : grid.cells] = edge_distances(grid) == 0
    rows[M.corner, [0, grid.columns - 1, grid.cells - grid.columns, grid.cells - 1]] = 1


@computes(M.chance_ratio)
def measure_ratio(state: State, policy: Policy) -> None:
    update_density(state.belief, state.grid)
    write_ratio(state.candidates.rows[M.chance_ratio], state.belief.density, state.grid.cells)


@computes(M.ship_chance)
def measure_chance(state: State, policy: Policy) -> None:
    update_density(state.belief, state.grid)
    write_chance(state.candidates.rows[M.ship_chance], state.belief.density, state.grid.cells)


@computes(M.best_chance)
def measure_best_chance(state: State, policy: Policy) -> None:
    update_density(state.belief, state.grid)
    best = highest(state.belief.density, state.grid.cells)
    state.candidates.position[M.best_chance] = min(tidy_number(best), 1.0)


@computes(M.singles_afloat, M.kept_apart, M.crowding)
def measure_fleet_left(state: State, policy: Policy) -> None:
    grid, position, singles, unhit = state.grid, state.candidates.position, 0, -state.belief.hits
    for ship in range(grid.ships):
        singles += 1 if grid.length[ship] == 1 and not state.belief.sunk[ship] else 0
        unhit += grid.length[ship]
    position[M.singles_afloat], position[M.kept_apart] = singles, 0 if grid.touching else 1
    position[M.crowding] = min(tidy_number(unhit / (grid.cells - position[M.shots])), 1.0)


@computes(M.elusive_ratio)
def measure_elusive(state: State, policy: Policy) -> None:
    grid, belief, row = state.grid, state.belief, state.scratch
    for at in range(0, grid.cells, BLOCK):
        chance = load_block(belief.untried, at) * 0
        for ship in range(grid.ships):
            if not belief.sunk[ship]:
                chance = chance + share_of(current(belief), ship, 1 / grid.length[ship] ** 2, at)
        store(row, at, chance * load_block(belief.untried, at))
    write_ratio(state.candidates.rows[M.elusive_ratio], row, grid.cells)


@computes(M.lucky_ratio)
def measure_lucky(state: State, policy: Policy) -> None:
    grid, belief, row, perturbation = state.grid, state.belief, state.scratch, state.perturbation
    update_density(belief, grid)
    targeting = (
        tidy_number(highest(belief.density, grid.cells)) >= policy.parameters[C.targeting_chance]
    )
    factors = perturbation.targeting if targeting else perturbation.hunting
    wreck_odds = 1.0 if targeting else policy.parameters[C.wreck_odds]
    for at in range(0, grid.cells, BLOCK):
        chance = load_block(belief.untried, at) * 0
        for ship in range(grid.ships):
            chance = chance + share_of(current(belief), ship, perturbation.ships[ship], at)
        chance *= where(load_block(state.candidates.rows[M.beside_sunk], at) > 0, wreck_odds, 1.0)
        store(row, at, chance * load_block(belief.untried, at) * load_block(factors, at))
    write_ratio(state.candidates.rows[M.lucky_ratio], row, grid.cells)


@computes(M.same_fleet_chance)
def measure_same_fleet(state: State, policy: Policy) -> None:
    row, chance = state.candidates.rows[M.same_fleet_chance], state.scratch
    if state.memory.games:
        write_same_fleet(state.memory, state.recall, state.grid, current(state.belief), chance)
    else:
        fill(chance, state.grid.cells, 0.0)
    write_chance(row, chance, state.grid.cells)


@computes(M.luck)
def draw_luck(state: State, policy: Policy) -> None:
    decision = int(state.candidates.position[M.shots])
    state.candidates.position[M.luck] = luck(state.candidates.seed, Draw.DECISION, decision)


@computes(M.even_ratio)
def measure_even(state: State, policy: Policy) -> None:
    """A uniform fleet is rare on the edge, so a player who hides there is found late otherwise."""
    grid, belief, row = state.grid, state.belief, state.scratch
    for at in range(0, grid.cells, BLOCK):
        chance = load_block(belief.untried, at) * 0
        for ship in range(grid.ships):
            at_first = larger(share_of(belief.initial, ship, 1.0, at), 1e-6)
            chance = chance + share_of(current(belief), ship, 1 / grid.length[ship], at) / at_first
        store(row, at, chance * load_block(belief.untried, at))
    write_ratio(state.candidates.rows[M.even_ratio], row, grid.cells)


@computes(*OF_SHORTEST, M.shortest_length, M.only_singles, M.ships_afloat)
def find_shortest(state: State, policy: Policy) -> None:
    state.shortest = _shortest_ship(state)
    length = state.grid.length[state.shortest]
    state.candidates.position[M.shortest_length] = length
    state.candidates.position[M.only_singles] = 1 if length == 1 else 0


@computes(*OF_SHORTEST)
def measure_shortest(state: State, policy: Policy) -> None:
    """Also leaves the chances of the shortest ships in the state, for `covers.py`."""
    grid, rows, chance = state.grid, state.candidates.rows, state.shortest_chance
    possible, length = current(state.belief), grid.length[state.shortest]
    for at in range(0, grid.cells, BLOCK):
        shares = load_block(state.belief.untried, at) * 0
        for each in range(grid.ships):
            if grid.length[each] == length:
                shares = shares + share_of(possible, each, 1.0, at)
        store(chance, at, shares * load_block(state.belief.untried, at))
    if uses(policy, M.shortest_ratio):
        write_ratio(rows[M.shortest_ratio], chance, grid.cells)
    if uses(policy, M.shortest_chance):
        write_chance(rows[M.shortest_chance], chance, grid.cells)


@inline
def _shortest_ship(state: State) -> int:
    """Ties go to the ship with the most placements left. This also counts the ships afloat."""
    belief, grid = state.belief, state.grid
    best, best_rank, afloat = 0, np.inf, 0
    for ship in range(grid.ships):
        if not belief.sunk[ship] and (belief.tells_sinkings or _seems_afloat(state, ship)):
            afloat += 1
            length = grid.length[ship] if grid.length[ship] > 1 else grid.cells
            rank = length + 1 / (2.0 + belief.possible.whole[ship])
            if rank < best_rank:
                best, best_rank = ship, rank
    state.candidates.position[M.ships_afloat] = afloat
    return best


@inline
def _seems_afloat(state: State, ship: int) -> bool:
    possible, unhit = current(state.belief), spread(0.0)
    for at in range(0, state.grid.cells, LANES):
        unhit += load(possible.cover[ship], MARGIN + at) * load(state.belief.untried, at)
    return total(unhit) >= AFLOAT_CELLS * possible.whole[ship]
