"""The measures of Sea Wars, and those of positions and shots. A released meaning never changes."""

import numpy as np

from evaluator.belief.placements import MARGIN, add_share
from evaluator.belief.shots import Mark, current
from evaluator.scoring.lattice import mark_best_lattice
from evaluator.scoring.measures import FLAG, FRACTION, Measure, Span, of_each, of_position
from evaluator.scoring.rows import edge_distances, fill, highest, tidy, tidy_number, write_ratio
from evaluator.scoring.scorer import ILLEGAL, Policy
from evaluator.seawars.state import Kind, State
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.simd import LANES, larger, load, smaller, spread, store, total, where
from fleetgames.boards.grid import NO_CELL, segment, stride
from fleetgames.seawars.referee import is_sunk

SHOOT, MOVE, SHIPS = ("shoot",), ("move",), ("move", "rotate")
ANY = tuple(kind.name.lower() for kind in Kind)

# A ghost counts for `ghosts` and GG if it holds this share of its ship's weight.
HEAVY = 0.02
# Faint ghosts reach everywhere, so a lattice serves only cells with this share of the best chance.
WORTH_SEARCHING = 0.25
FAR = 64.0


class M(Measure):
    ship_chance = of_each(SHOOT, FRACTION, "The chance that the cell holds an enemy ship.")
    chance_ratio = of_each(SHOOT, FRACTION, "That chance over the best cell's.")
    mobile_chance = of_each(
        SHOOT, FRACTION, "The chance of a ship that is unhit, and so can still flee."
    )
    wounded_chance = of_each(SHOOT, FRACTION, "The chance of a ship that is already hit.")
    shortest_ratio = of_each(
        SHOOT, FRACTION, "The chance of the shortest ship afloat, over the best cell's."
    )
    on_lattice = of_each(SHOOT, FLAG, "1 on the diagonals that find that ship in the fewest shots.")
    contact_distance = of_each(
        SHOOT, Span(0, 6), "Steps from where we last lost sight of a ship; 64 if never."
    )
    on_course = of_each(SHOOT, FLAG, "1 on the runner's course, which a crater would block.")
    overlooks_course = of_each(SHOOT, FLAG, "1 around that course, where an enemy would see it.")
    in_sight = of_each(SHOOT, FLAG, "1 if we can see the cell.")
    far_half = of_each(SHOOT, FLAG, "1 in the rows where the enemy started.")
    edge = of_each(SHOOT, FLAG, "1 on the edge of the board.")

    ship_length = of_each(SHIPS, Span(1, 5), "The length of the ship.")
    ship_hit = of_each(SHIPS, FLAG, "1 if the ship has been hit.")
    ship_sunk = of_each(SHIPS, FLAG, "1 if the ship has been sunk.")
    can_go = of_each(MOVE, FLAG, "1 if the ship may move in this direction.")
    can_move = of_each(SHIPS, FLAG, "1 if the ship may move in some direction.")
    can_rotate = of_each(SHIPS, FLAG, "1 if the ship may rotate.")
    gg_change = of_each(
        ANY, Span(-1, 1), "The change in GG: the fewest steps from a ship of ours to a ghost."
    )
    new_sight = of_each(
        SHIPS, Span(0, 7), "Cells that it would bring into sight for the first time."
    )
    sight_gain = of_each(
        SHIPS, Span(0, 1.5, 0.05), "Unhit enemy cells that it should bring into sight."
    )
    advance = of_each(
        SHIPS, Span(-1, 1), "1 for a move towards the enemy's end, -1 for one away, else 0."
    )
    depth = of_each(SHIPS, FRACTION, "How far its middle would be, from our end (0) to theirs (1).")
    across = of_each(SHIPS, FLAG, "1 if it would lie across, sweeping a wide lane as it advances.")
    exposure = of_each(
        SHIPS, FRACTION, "Its cells' mean share, afterwards, of our opening density's peak."
    )
    exposure_change = of_each(SHIPS, Span(-0.3, 0.3, 0.01), "The change in exposure.")
    steps_to_leave = of_each(
        SHIPS, Span(0, 10), "Advances that would now take it out of our starting rows."
    )
    rows_out = of_each(
        SHIPS, Span(-6, 5), "Rows between it and our starting rows, afterwards; below 0 inside."
    )
    runner = of_each(SHIPS, FLAG, "1 for the unhit ship best placed to leave those rows unseen.")
    course_risk = of_each(
        SHIPS, Span(0, 3, 0.1), "For the runner, enemy cells expected around its course afterwards."
    )
    escape_gain = of_each(SHIPS, Span(-3, 3, 0.1), "For the runner, the fall in its escape cost.")
    danger = of_each(
        SHIPS, Span(0, 1.5, 0.05), "Cells of enemy ships afloat expected around where it would lie."
    )
    enemy_beside = of_each(SHIPS, FLAG, "1 if an enemy ship is next to it now, and so may see it.")
    shelter = of_each(SHIPS, Span(0, 6), "Known craters around where it would lie.")
    steps_back = of_each(
        SHIPS, FLAG, "1 if it would return to where it was before its last manoeuvre."
    )
    was_blocked = of_each(
        SHIPS, FLAG, "1 if its last blocked manoeuvre would have ended there too."
    )
    just_moved = of_each(SHIPS, FLAG, "1 if this ship made our latest manoeuvre.")
    manoeuvres = of_each(SHIPS, Span(0, 20), "How often this ship has manoeuvred.")

    turn = of_position(Span(0, 60), "Our finished turns.")
    ghosts = of_position(
        Span(0, 30), "Ghosts of ships afloat that hold at least 2% of their ship's weight."
    )
    enemy_in_sight = of_position(Span(0, 3), "Unhit enemy segments in sight.")
    ships_away = of_position(
        Span(0, 3), "Our unhit ships that lie wholly outside our starting rows."
    )
    runner_risk = of_position(Span(0, 3, 0.1), "The runner's course_risk now.")
    unhit_ships = of_position(Span(0, 5), "Our ships that are unhit, and so can move.")
    ship_lead = of_position(Span(-3, 3), "Our ships afloat, less the enemy's.")
    cleared = of_position(FRACTION, "The share of the board that we have shot or ever seen.")
    best_chance = of_position(FRACTION, "The highest ship_chance.")
    own_damage = of_position(FRACTION, "The share of our segments that are hit.")
    enemy_damage = of_position(FRACTION, "The share of the enemy's segments that are hit.")


def fill_fixed_measures(state: State) -> None:
    state.candidates.rows[M.edge, : state.grid.cells] = edge_distances(state.grid) == 0


@inline
def reset_measures(state: State) -> None:
    grid, candidates = state.grid, state.candidates
    candidates.position[M.turn] = 0
    for cell in range(grid.cells):
        candidates.rows[M.far_half, cell] = 1 if in_far_half(state, cell) else 0


@inline
def in_far_half(state: State, cell: int) -> bool:
    row, rows = state.grid.row_of[cell], state.grid.rows
    return (row if state.seat else rows - 1 - row) < rows // 2


@inline
def rows_out(state: State, ship: int, placement: int) -> int:
    grid = state.grid
    stern = grid.row_of[segment(grid, placement, grid.length[ship] - 1 if state.seat else 0)]
    return (grid.rows - 1 - stern if state.seat else stern) - grid.rows // 2


@helper
def measure_position(state: State, policy: Policy) -> None:
    grid, chart, belief = state.grid, state.chart, state.ghosts.belief
    position = state.candidates.position
    lead = hit = in_sight = away = unhit = 0
    for ship in range(grid.ships):
        lead += int(belief.sunk[ship]) - (1 if is_sunk(grid, ship, chart.damage[ship]) else 0)
        if not chart.damage[ship]:
            away, unhit = away + (rows_out(state, ship, chart.layout[ship]) >= 0), unhit + 1
        for index in range(grid.length[ship]):
            hit += chart.damage[ship] >> index & 1
    for index in range(belief.unassigned.count):
        in_sight += 1 if belief.mark[belief.unassigned.cells[index]] == Mark.UNTRIED else 0
    position[M.ships_away], position[M.unhit_ships] = away, unhit
    position[M.ship_lead], position[M.enemy_in_sight] = lead, in_sight
    position[M.own_damage] = tidy_number(hit / state.segments)
    position[M.enemy_damage] = tidy_number(belief.hits / state.segments)
    position[M.best_chance] = min(tidy_number(highest(belief.density, grid.cells)), 1.0)
    if policy.uses[M.cleared]:
        cleared = spread(0.0)
        for at in range(0, grid.cells, LANES):
            known = larger(load(chart.ever_seen, at), 1 - load(belief.untried, at))
            cleared += where(load(state.cell_numbers, at) < grid.cells, known, 0)
        position[M.cleared] = tidy_number(total(cleared) / grid.cells)
    if policy.uses[M.ghosts] or policy.uses[M.gg_change]:
        position[M.ghosts] = _mark_heavy_ghosts(state)


@inline
def _mark_heavy_ghosts(state: State) -> int:
    """Sets `ghost_distance` to 0 under them and `FAR` elsewhere, and counts them."""
    grid, belief, count = state.grid, state.ghosts.belief, 0
    possible = current(belief)
    fill(state.ghost_distance, grid.cells, FAR)
    for ship in range(grid.ships):
        least = np.float32(HEAVY * possible.whole[ship])
        for down in range(2 if least > 0 and not belief.sunk[ship] else 0):
            weights = possible.weight[ship, down]
            for at in range(0, grid.cells, LANES):
                if total(where(load(weights, MARGIN + at) >= least, spread(1), 0)):
                    for cell in range(at, at + LANES):
                        if weights[MARGIN + cell] >= least:
                            count += 1
                            for index in range(grid.length[ship]):
                                state.ghost_distance[cell + index * stride(grid, down)] = 0
    return count


@helper
def measure_shots(state: State, policy: Policy) -> None:
    grid, chart, belief, candidates = state.grid, state.chart, state.ghosts.belief, state.candidates
    rows, legality = candidates.rows, candidates.offers[Kind.SHOOT].legality
    write_ratio(rows[M.chance_ratio], belief.density, grid.cells)
    for at in range(0, grid.cells, LANES):
        store(legality, at, where(load(chart.target, at) > 0, spread(0), ILLEGAL))
        store(rows[M.ship_chance], at, tidy(smaller(load(belief.density, at), 1.0)))
        store(rows[M.in_sight], at, load(chart.in_sight, at))
    if policy.uses[M.mobile_chance] or policy.uses[M.wounded_chance]:
        _measure_wounded(state)
    if policy.uses[M.shortest_ratio] or policy.uses[M.on_lattice]:
        _measure_shortest(state)
    if policy.uses[M.contact_distance]:
        _measure_contact(state)


@inline
def _measure_wounded(state: State) -> None:
    grid, belief = state.grid, state.ghosts.belief
    rows, wounded = state.candidates.rows, state.scratch
    possible, room = current(belief), state.ghosts.room
    fill(wounded, grid.cells, 0.0)
    for ship in range(grid.ships if belief.unassigned.count else 0):
        for down in range(2 if possible.whole[ship] > 0 else 0):
            weights, free = possible.weight[ship, down], room.weight[ship, down]
            step = stride(grid, down)
            for at in range(0, grid.cells, LANES):
                cover = spread(0.0)
                for back in range(grid.length[ship]):
                    source = MARGIN + at - back * step
                    cover += load(weights, source) * (1 - load(free, source))
                store(wounded, at, load(wounded, at) + cover / possible.whole[ship])
    for at in range(0, grid.cells, LANES):
        hit = load(wounded, at) * load(belief.untried, at)
        store(rows[M.wounded_chance], at, tidy(smaller(hit, 1.0)))
        mobile = larger(load(belief.density, at) - hit, 0.0)
        store(rows[M.mobile_chance], at, tidy(smaller(mobile, 1.0)))


@inline
def _measure_shortest(state: State) -> None:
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


@inline
def _measure_contact(state: State) -> None:
    grid, contact = state.grid, state.ghosts.lost_contact
    distance = state.candidates.rows[M.contact_distance]
    fill(distance, grid.cells, FAR)
    for cell in range(0 if contact == NO_CELL else grid.cells):
        rows_off = abs(grid.row_of[cell] - grid.row_of[contact])
        distance[cell] = rows_off + abs(grid.column_of[cell] - grid.column_of[contact])
