"""Measures of where the ships are likely to be. Only our own results move them."""

from evaluator.scoring.records import Policy, uses
from evaluator.scoring.steps import computes
from fleetcore.compiler.simd import LANES, greatest, larger, load, spread, store, where
from fleetgames.battleship.battleship471.belief import current
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.referee import TENTHS
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.belief.placements import MARGIN, add_share
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.measuring.lattice import mark_best_lattice
from fleetgames.battleship.measuring.rows import fill, highest, tidy, tidy_number, write_ratio

SHOTS_TO_DESTROY = (1 + 1 / TENTHS) ** (TENTHS - 1)  # one cell, on average


@computes(M.ship_chance, M.best_search_chance)
def measure_chances(state: State, policy: Policy) -> None:
    belief, candidates, best = state.belief, state.candidates, spread(0.0)
    for at in range(0, state.grid.cells, LANES):
        chance = load(belief.chance, at)
        best = larger(best, where(load(belief.found, at) == WATER, chance, 0))
        store(candidates.rows[M.ship_chance], at, tidy(chance))
    candidates.position[M.best_search_chance] = tidy_number(greatest(best))


@computes(M.ships_unfound, M.unfound_ratio, M.shortest_ratio, M.on_lattice)
def measure_unfound(state: State, policy: Policy) -> None:
    belief, grid, rows = state.belief, state.grid, state.candidates.rows
    possible, chance, shortest, unfound = current(belief), state.scratch[0], -1, 0
    fill(chance, grid.cells, 0.0)
    for ship in range(grid.ships):
        if belief.cells_found[ship] == 0 and possible.whole[ship] > 0:
            unfound += 1
            if shortest < 0 or grid.length[ship] < grid.length[shortest]:
                shortest = ship
            if uses(policy, M.unfound_ratio):
                add_share(possible, grid, ship, 1.0, chance)
    state.candidates.position[M.ships_unfound] = unfound
    if uses(policy, M.unfound_ratio):
        write_ratio(rows[M.unfound_ratio], chance, grid.cells)
    if uses(policy, M.shortest_ratio) or uses(policy, M.on_lattice):
        fill(chance, grid.cells, 0.0)
        if shortest >= 0:
            add_share(possible, grid, shortest, 1.0, chance)
    if uses(policy, M.shortest_ratio):
        write_ratio(rows[M.shortest_ratio], chance, grid.cells)
    if uses(policy, M.on_lattice):
        spacing = grid.length[shortest] if shortest >= 0 else 1
        mark_best_lattice(state.lattices, grid, spacing, chance, rows[M.on_lattice])


@computes(M.lead_worth)
def measure_lead_worth(state: State, policy: Policy) -> None:
    belief, grid, terms, cells = state.belief, state.grid, state.terms, state.scratch[0]
    fill(cells, grid.cells, 0.0)
    for ship in range(grid.ships):
        unproved = float(grid.length[ship] - belief.cells_found[ship])
        add_share(current(belief), grid, ship, unproved, cells)
    for at in range(0, grid.cells, LANES):
        store(cells, at, where(load(belief.found, at) == WATER, load(cells, at), 0))
    each = TENTHS * terms.reward - SHOTS_TO_DESTROY * terms.shot_cost
    state.candidates.position[M.lead_worth] = tidy_number(highest(cells, grid.cells) * each)


@computes(M.top_share)
def measure_top_share(state: State, policy: Policy) -> None:
    possible, grid = current(state.belief), state.grid
    for at in range(0, grid.cells, LANES):
        top = spread(0.0)
        for ship in range(grid.ships):
            if possible.whole[ship] > 0:
                top = larger(top, load(possible.cover[ship], MARGIN + at) / possible.whole[ship])
        store(state.candidates.rows[M.top_share], at, tidy(top))
