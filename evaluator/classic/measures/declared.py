"""The measures of classic Battleship, and those of shots. A released meaning never changes.

The *shortest* ships are those of the least length still afloat. One-cell ships count only when no
other is left, since nothing can narrow the search for them. While placing, the measures of the
shooting position are 0.
"""

import numpy as np

from evaluator.belief.placements import MARGIN, share_of
from evaluator.belief.shots import current
from evaluator.classic.solvers.endgame import is_endgame, write_regrets
from evaluator.classic.solvers.fleets import weigh_fleets
from evaluator.classic.solvers.hitting_set import shrink_cover
from evaluator.classic.solvers.matching import mark_vertex_covers, reset_matching
from evaluator.classic.solvers.network import run_network
from evaluator.classic.state import State
from evaluator.scoring.lattice import mark_best_lattice
from evaluator.scoring.measures import FLAG, FRACTION, Measure, Span, of_each, of_position
from evaluator.scoring.rows import (
    edge_distances,
    fill,
    highest,
    tidy_number,
    write_chance,
    write_ratio,
    write_tidy,
)
from evaluator.scoring.scorer import ILLEGAL, Policy
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats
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
from fleetgames.classic.referee import Do, Event
from fleetgames.reports import Report

SHOOT, PLACE, BOTH = ("shoot",), ("place",), ("shoot", "place")
# Under `silent`, a ship counts as afloat while this many of its cells should still be unhit.
AFLOAT_CELLS = 0.4999


class M(Measure):
    ship_chance = of_each(SHOOT, FRACTION, "The chance that the cell holds a ship.")
    chance_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's.")
    shortest_chance = of_each(SHOOT, FRACTION, "The chance of one of the shortest ships afloat.")
    shortest_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's.")
    elusive_ratio = of_each(
        SHOOT, FRACTION, "As chance_ratio, each ship counting 1 / its length squared."
    )
    even_ratio = of_each(
        SHOOT,
        FRACTION,
        "As elusive_ratio, as if ships began as likely on one cell as another.",
    )
    on_lattice = of_each(
        SHOOT, FLAG, "1 on the diagonals that find a shortest ship in fewest shots."
    )
    in_vertex_cover = of_each(
        SHOOT, FLAG, "1 if in a smallest set that finds a shortest ship of 2 cells."
    )
    in_cover = of_each(SHOOT, FLAG, "The same for any length: above 2, in the smallest set found.")
    hits_in_line = of_each(
        SHOOT, Span(0, 3), "The most hits on ships afloat that a shot here would line up."
    )
    boxed_in = of_each(
        SHOOT, Span(0, 3), "The most closed sides, 0 to 3, of such a hit beside this cell."
    )
    beside_sunk = of_each(
        SHOOT, Span(0, 2), "How many of the four neighbours belong to sunk ships."
    )
    beside_single = of_each(
        BOTH, FLAG, "1 around a sunk one-cell ship; in placing, side by side with one."
    )
    edge = of_each(BOTH, FLAG, "1 if the cell, or any cell of the placement, is on the edge.")
    corner = of_each(BOTH, FLAG, "1 if the cell, or an end of the placement, is a corner.")
    edge_distance = of_each(BOTH, Span(0, 4), "Cells between it and the nearest edge.")
    sampled_chance = of_each(SHOOT, FRACTION, "The chance of a ship, over whole fleets. Costly.")
    sampled_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's. Costly.")
    regret = of_each(
        SHOOT, Span(0, 1, 0.01), "In the endgame, the shots that it should waste; else 0. Costly."
    )
    network_chance = of_each(SHOOT, FRACTION, "The chance by the player's network, if any. Costly.")
    network_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's. Costly.")
    along_edge = of_each(PLACE, FLAG, "1 if the whole placement lies on the edge.")
    down = of_each(PLACE, FLAG, "1 if the placement runs down, 0 if across.")
    touches = of_each(PLACE, FLAG, "1 if it touches a ship already placed, even at a corner.")
    gap = of_each(
        PLACE, Span(0, 4), "Cells between it and the nearest ship placed; 32 for the first ship."
    )
    opening_cover = of_each(
        PLACE, FRACTION, "Its cells' mean density before any shot, over the best cell's."
    )

    ship_length = of_position(Span(1, 5), "The length of the ship being placed; 0 when shooting.")
    shots = of_position(Span(0, 60), "Shots that we have fired.")
    wounds = of_position(Span(0, 4), "Hits not known to be on a sunk ship.")
    best_chance = of_position(FRACTION, "The highest ship_chance.")
    ships_afloat = of_position(
        Span(1, 5), "Enemy ships afloat; under `silent`, those that probably are."
    )
    shortest_length = of_position(Span(1, 5), "The length of the shortest ships afloat.")
    endgame = of_position(
        FLAG, "1 if at most ten fleets are left, so that `regret` is known. Costly."
    )
    only_singles = of_position(FLAG, "1 if only one-cell ships remain.")
    ships_touch = of_position(FLAG, "1 if two of this opponent's ships have been seen to touch.")


def fill_fixed_measures(state: State) -> None:
    grid, rows = state.grid, state.candidates.rows
    rows[M.edge_distance, : grid.cells] = edge_distances(grid)
    rows[M.edge, : grid.cells] = edge_distances(grid) == 0
    rows[M.corner, [0, grid.columns - 1, grid.cells - grid.columns, grid.cells - 1]] = 1


@inline
def reset_measures(state: State) -> None:
    candidates = state.candidates
    for measure in range(M.ship_length.value, M.ships_touch.value + 1):
        candidates.position[measure] = 0
    state.hits_changed = True
    reset_matching(state.matching, state.grid)
    legality = candidates.offers[Do.SHOOT].legality
    for at in range(0, state.grid.cells, LANES):
        store(
            legality,
            at,
            where(load(state.cell_numbers, at) < state.grid.cells, spread(0), ILLEGAL),
        )


@inline
def note_shot(state: State, shot: Event) -> None:
    candidates = state.candidates
    candidates.offers[Do.SHOOT].legality[shot.cell] = ILLEGAL
    candidates.position[M.shots] += 1
    if shot.report != Report.MISS or candidates.position[M.wounds] > 0:
        state.hits_changed = True


@inline
def measure_shots(state: State, policy: Policy) -> None:
    belief, cells, rows = state.belief, state.grid.cells, state.candidates.rows
    state.candidates.position[M.ship_length] = 0
    write_ratio(rows[M.chance_ratio], belief.density, cells)
    if policy.uses[M.ship_chance]:
        write_chance(rows[M.ship_chance], belief.density, cells)
    if policy.uses[M.best_chance]:
        state.candidates.position[M.best_chance] = min(
            tidy_number(highest(belief.density, cells)), 1.0
        )
    if policy.uses[M.elusive_ratio]:
        _measure_elusive(state)
    if policy.uses[M.even_ratio]:
        _measure_even(state)
    uses = policy.uses
    if uses[M.sampled_chance] or uses[M.sampled_ratio] or uses[M.regret] or uses[M.endgame]:
        measure_fleets(state)
    if uses[M.network_chance] or uses[M.network_ratio]:
        run_network(state.network, belief, state.grid)
        write_tidy(rows[M.network_chance], state.network.chance, cells)
        write_ratio(rows[M.network_ratio], state.network.chance, cells)
    _measure_shortest(state, policy)


@helper
def measure_fleets(state: State) -> None:
    fleets, grid, rows = state.fleets, state.grid, state.candidates.rows
    weigh_fleets(fleets, state.belief, grid, state.dice)
    write_tidy(rows[M.sampled_chance], fleets.chance, grid.cells)
    write_ratio(rows[M.sampled_ratio], fleets.chance, grid.cells)
    state.candidates.position[M.endgame] = 1 if is_endgame(fleets) else 0
    if is_endgame(fleets):
        write_regrets(state.endgame, fleets, state.belief, grid, rows[M.regret])
    else:
        fill(rows[M.regret], grid.cells, 0.0)


@inline
def _measure_elusive(state: State) -> None:
    grid, belief, row = state.grid, state.belief, state.scratch
    for at in range(0, grid.cells, BLOCK):
        chance = load_block(belief.untried, at) * 0
        for ship in range(grid.ships):
            if not belief.sunk[ship]:
                chance = chance + share_of(current(belief), ship, 1 / grid.length[ship] ** 2, at)
        store(row, at, chance * load_block(belief.untried, at))
    write_ratio(state.candidates.rows[M.elusive_ratio], row, grid.cells)


@helper
def _measure_even(state: State) -> None:
    """A uniform fleet is rare on the edge, so a player who hides there is found late otherwise."""
    grid, belief, row = state.grid, state.belief, state.scratch
    for at in range(0, grid.cells, BLOCK):
        chance = load_block(belief.untried, at) * 0
        for ship in range(grid.ships):
            at_first = larger(share_of(belief.initial, ship, 1.0, at), 1e-6)
            chance = chance + share_of(current(belief), ship, 1 / grid.length[ship], at) / at_first
        store(row, at, chance * load_block(belief.untried, at))
    write_ratio(state.candidates.rows[M.even_ratio], row, grid.cells)


@inline
def _measure_shortest(state: State, policy: Policy) -> None:
    grid, rows, chance = state.grid, state.candidates.rows, state.scratch
    possible, ship = current(state.belief), _shortest_ship(state)
    length = grid.length[ship]
    state.candidates.position[M.shortest_length] = length
    state.candidates.position[M.only_singles] = 1 if length == 1 else 0
    for at in range(0, grid.cells, BLOCK):
        shares = load_block(state.belief.untried, at) * 0
        for each in range(grid.ships):
            if grid.length[each] == length:
                shares = shares + share_of(possible, each, 1.0, at)
        store(chance, at, shares * load_block(state.belief.untried, at))
    if policy.uses[M.shortest_ratio]:
        write_ratio(rows[M.shortest_ratio], chance, grid.cells)
    if policy.uses[M.shortest_chance]:
        write_chance(rows[M.shortest_chance], chance, grid.cells)
    if policy.uses[M.on_lattice] or policy.uses[M.in_cover]:
        mark_best_lattice(state.lattices, grid, length, chance, rows[M.on_lattice])
    if policy.uses[M.in_vertex_cover] or policy.uses[M.in_cover]:
        _measure_covers(state, policy, ship, chance)


@inline
def _shortest_ship(state: State) -> int:
    """Of equals, the one with the most placements left. Also counts the ships afloat."""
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


@helper
def _measure_covers(state: State, policy: Policy, ship: int, chance: Floats) -> None:
    grid, rows, untried = state.grid, state.candidates.rows, state.belief.untried
    possible, pairs, cover = current(state.belief), rows[M.in_vertex_cover], rows[M.in_cover]
    if grid.length[ship] == 2:
        mark_vertex_covers(state.matching, grid, possible, ship, untried, pairs)
    else:
        fill(pairs, grid.cells, 0.0)
    if policy.uses[M.in_cover]:
        exact = highest(pairs, grid.cells) > 0
        for at in range(0, grid.cells, LANES):
            lattice = where(load(chance, at) > 0, load(rows[M.on_lattice], at), 0)
            store(cover, at, load(pairs, at) if exact else lattice)
        if not exact:
            shrink_cover(state.hitting_set, grid, possible, ship, untried, cover)
