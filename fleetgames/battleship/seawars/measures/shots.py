"""Measures of the cells that may be shot."""

from evaluator.scoring.records import ILLEGAL, Policy
from evaluator.scoring.steps import computes
from fleetcore.compiler.simd import (
    BLOCK,
    LANES,
    larger,
    load,
    load_block,
    smaller,
    spread,
    store,
    where,
)
from fleetgames.battleship.belief.placements import MARGIN, add_share, unit_scale
from fleetgames.battleship.belief.shots import current
from fleetgames.battleship.boards.grid import NO_CELL, stride
from fleetgames.battleship.measuring.lattice import mark_best_lattice
from fleetgames.battleship.measuring.rows import fill, tidy, write_ratio
from fleetgames.battleship.seawars.measures.declared import FAR, M
from fleetgames.battleship.seawars.state import Kind, State

# Faint ghosts reach everywhere, so a lattice serves only cells with this share of the best chance.
WORTH_SEARCHING = 0.25


@computes()
def measure_chances(state: State, policy: Policy) -> None:
    grid, chart, belief, candidates = state.grid, state.chart, state.ghosts.belief, state.candidates
    rows, legality = candidates.rows, candidates.offers[Kind.SHOOT].legality
    write_ratio(rows[M.chance_ratio], belief.density, grid.cells)
    for at in range(0, grid.cells, LANES):
        store(legality, at, where(load(chart.target, at) > 0, spread(0), ILLEGAL))
        store(rows[M.ship_chance], at, tidy(smaller(load(belief.density, at), 1.0)))
        store(rows[M.in_sight], at, load(chart.in_sight, at))


@computes(M.mobile_chance, M.wounded_chance)
def measure_wounded(state: State, policy: Policy) -> None:
    grid, belief = state.grid, state.ghosts.belief
    rows, wounded = state.candidates.rows, state.scratch
    possible, room, hit_weights = current(belief), state.ghosts.room, state.hit_weights
    fill(wounded, grid.cells, 0.0)
    for ship in range(grid.ships if belief.unassigned.count else 0):
        for down in range(2 if possible.whole[ship] > 0 and not belief.wreck_found[ship] else 0):
            weights, free = possible.weight[ship, down], room.weight[ship, down]
            step, scale = stride(grid, down), unit_scale(possible, ship)
            for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
                store(hit_weights, at, load_block(weights, at) * (1 - load_block(free, at)))
            for at in range(0, grid.cells, BLOCK):
                cover = load_block(hit_weights, MARGIN + at)
                for back in range(1, grid.length[ship]):
                    cover += load_block(hit_weights, MARGIN + at - back * step)
                store(wounded, at, load_block(wounded, at) + cover * scale)
    for at in range(0, grid.cells, LANES):
        hit = load(wounded, at) * load(belief.untried, at)
        store(rows[M.wounded_chance], at, tidy(smaller(hit, 1.0)))
        mobile = larger(load(belief.density, at) - hit, 0.0)
        store(rows[M.mobile_chance], at, tidy(smaller(mobile, 1.0)))


@computes(M.shortest_ratio, M.on_lattice)
def measure_shortest(state: State, policy: Policy) -> None:
    grid, belief = state.grid, state.ghosts.belief
    rows, chance = state.candidates.rows, state.scratch
    shortest = 0
    for ship in range(grid.ships):
        if belief.sunk[shortest] or (
            not belief.sunk[ship] and grid.length[ship] < grid.length[shortest]
        ):
            shortest = ship
    fill(chance, grid.cells, 0.0)
    add_share(current(belief), grid, shortest, 1.0, chance)
    for at in range(0, grid.cells, LANES):
        store(chance, at, load(chance, at) * load(belief.untried, at))
    write_ratio(rows[M.shortest_ratio], chance, grid.cells)
    for at in range(0, grid.cells, LANES):
        store(chance, at, load(rows[M.shortest_ratio], at) - WORTH_SEARCHING)
    mark_best_lattice(state.lattices, grid, grid.length[shortest], chance, rows[M.on_lattice])


@computes(M.contact_distance)
def measure_contact(state: State, policy: Policy) -> None:
    grid, contact = state.grid, state.ghosts.lost_contact
    distance = state.candidates.rows[M.contact_distance]
    fill(distance, grid.cells, FAR)
    for cell in range(0 if contact == NO_CELL else grid.cells):
        rows_off = abs(grid.row_of[cell] - grid.row_of[contact])
        distance[cell] = rows_off + abs(grid.column_of[cell] - grid.column_of[contact])
