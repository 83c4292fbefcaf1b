"""The measures of Battleship 471. A released measure's meaning never changes."""

from evaluator.battleship471.belief import block_chance, current
from evaluator.battleship471.opponent_model import odds_of, weigh_hints
from evaluator.battleship471.state import State
from evaluator.belief.placements import MARGIN, add_share
from evaluator.scoring.lattice import mark_best_lattice
from evaluator.scoring.measures import (
    FLAG,
    FRACTION,
    Measure,
    Span,
    of_each,
    of_option,
    of_position,
)
from evaluator.scoring.rows import (
    edge_distances,
    fill,
    highest,
    tidy,
    tidy_number,
    write_ratio,
    write_tidy,
)
from evaluator.scoring.scorer import Policy
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.simd import LANES, greatest, larger, load, spread, store, total, where
from fleetgames.battleship471.referee import Phase
from fleetgames.boards.grid import NO_CELL, WATER

CELLS = ("peek", "shoot", "block")
STILL_IN_DOUBT = 0.7


class M(Measure):
    # trail.py keeps those from `own_peeks` to `rival_line`.
    own_peeks = of_each(CELLS, Span(0, 4), "How often we have peeked here.")
    own_shots = of_each(CELLS, Span(0, 3), "How often we have shot here.")
    own_misses = of_each(CELLS, Span(0, 2), "How many of our shots here destroyed nothing.")
    just_peeked = of_each(CELLS, FLAG, "1 if our last peek was here and we have not shot since.")
    own_last_shot = of_each(CELLS, FLAG, "1 if our latest shot was here.")
    own_shots_beside = of_each(
        CELLS, Span(0, 3), "How many of the four neighbours we have shot at."
    )
    rival_peeks = of_each(CELLS, Span(0, 3), "How often the opponent has peeked here.")
    rival_shots = of_each(CELLS, Span(0, 3), "How often the opponent has shot here.")
    rival_last_peek = of_each(CELLS, FLAG, "1 if the opponent's latest peek was here.")
    rival_last_shot = of_each(CELLS, FLAG, "1 if the opponent's latest shot was here.")
    rival_followed = of_each(
        CELLS, Span(0, 5), "The price of a peek here that the opponent followed with a shot."
    )
    rival_dropped = of_each(
        CELLS, Span(0, 6), "What the opponent paid for peeks here that it did not follow."
    )
    rival_shots_beside = of_each(
        CELLS, Span(0, 3), "How many of the four neighbours the opponent has shot at."
    )
    rival_repeats_beside = of_each(
        CELLS, Span(0, 2), "How many of them the opponent has shot at twice or more."
    )
    rival_line = of_each(
        CELLS, Span(0, 2), "In how many directions the opponent has shot the next two cells."
    )

    ship_chance = of_each(
        CELLS, FRACTION, "The chance that the cell holds a ship, destroyed or not."
    )
    tenths_left = of_each(
        CELLS, Span(0, 10, 0.5), "The tenths expected to be left, if the cell holds a ship."
    )
    shot_profit = of_each(
        CELLS, Span(-10, 25), "The expected reward of an unblocked shot, less its cost."
    )
    yield_ratio = of_each(
        CELLS, FRACTION, "The tenths that a shot should destroy, over the best cell's."
    )
    search_ratio = of_each(
        CELLS, FRACTION, "As yield_ratio among cells not proved to hold a ship; else 0."
    )
    unfound_ratio = of_each(
        CELLS, FRACTION, "The chance of a ship with no proved cell, over the best cell's."
    )
    shortest_ratio = of_each(CELLS, FRACTION, "The same for the shortest ship with no proved cell.")
    on_lattice = of_each(
        CELLS, FLAG, "1 on the diagonals that find that ship with the fewest tries."
    )
    top_share = of_each(CELLS, FRACTION, "The chance of the one ship that is likeliest to be here.")
    hinted_chance = of_each(
        CELLS, FRACTION, "As ship_chance, with the opponent's choices as hints."
    )
    hinted_profit = of_each(CELLS, Span(-10, 25), "As shot_profit, by hinted_chance.")
    hinted_yield_ratio = of_each(CELLS, FRACTION, "As yield_ratio, by hinted_chance.")
    hinted_search_ratio = of_each(
        CELLS, FRACTION, "As hinted_yield_ratio among cells with a hinted_chance under 0.7; else 0."
    )
    block_chance = of_each(
        ("shoot",), FRACTION, "The chance that the opponent is blocking this cell."
    )
    edge_distance = of_each(CELLS, Span(0, 4), "Cells between this one and the nearest edge.")
    paid = of_option(("peek",), Span(1, 5), "The price of the peek, 1 to 5.")

    turn = of_position(
        Span(0, 60), "Our finished turns in a duel, or our actions so far in a solo game."
    )
    peek_phase = of_position(FLAG, "1 when a duel asks for a peek or a pass.")
    shoot_phase = of_position(FLAG, "1 when a duel asks for a shot or a pass.")
    block_phase = of_position(FLAG, "1 when a duel asks for a block or a pass.")
    utility = of_position(Span(-100, 300, 10), "Our utility so far.")
    quiet_turns = of_position(
        Span(0, 3), "Turns in a row, by either player, with no peek and no shot."
    )
    rival_blocking = of_position(FLAG, "1 if the opponent blocked a cell on its last turn.")
    best_profit = of_position(Span(-10, 25), "The highest shot_profit.")
    best_hinted_profit = of_position(Span(-10, 25), "The highest hinted_profit.")
    best_hinted_search = of_position(FRACTION, "The highest hinted_chance under 0.7.")
    best_search_chance = of_position(
        FRACTION, "The highest ship_chance among cells not proved to hold one."
    )
    ships_unfound = of_position(Span(0, 5), "How many ships have no proved cell.")
    fleet_left = of_position(FRACTION, "The share of all the fleet's tenths that should be left.")


def fill_fixed_measures(state: State) -> None:
    state.candidates.rows[M.edge_distance, : state.grid.cells] = edge_distances(state.grid)


@helper
def take_measures(state: State, policy: Policy, phase: int) -> None:
    position = state.candidates.position
    position[M.peek_phase] = 1 if phase == Phase.PEEK else 0
    position[M.shoot_phase] = 1 if phase == Phase.SHOOT else 0
    position[M.block_phase] = 1 if phase == Phase.BLOCK else 0
    position[M.rival_blocking] = 1 if state.belief.rival_blocking else 0
    if policy.uses[M.block_chance] and phase == Phase.SHOOT:
        _measure_blocks(state)
    if state.trail.belief_changed:
        state.trail.belief_changed = False
        _measure_yields(state, policy)
        if _uses_hints(policy):
            _update_hints(state)
            _measure_hints(state)
    if state.belief.revised:
        state.belief.revised = False
        _measure_chances(state)
        _measure_unfound(state, policy)
        if policy.uses[M.top_share]:
            _measure_top_share(state)


@inline
def _uses_hints(policy: Policy) -> bool:
    used = policy.uses[M.best_hinted_profit] | policy.uses[M.best_hinted_search]
    for measure in range(M.hinted_chance.value, M.hinted_search_ratio.value + 1):
        used |= policy.uses[measure]
    return used > 0


@helper
def _update_hints(state: State) -> None:
    belief, opponent, rows, changed = state.belief, state.opponent, state.candidates.rows, spread(0)
    for at in range(0, state.grid.cells, LANES):
        shots, last = load(rows[M.rival_shots], at), load(rows[M.rival_last_shot], at)
        paid = load(rows[M.rival_followed], at) + load(rows[M.rival_dropped], at)
        odds = odds_of(shots, last, paid)
        changed = where(odds == load(opponent.odds, at), changed, 1)
        store(opponent.odds, at, odds)
    if belief.revised or greatest(changed):
        weigh_hints(opponent, belief, state.grid)


@helper
def _measure_hints(state: State) -> None:
    belief, opponent, terms, cells = state.belief, state.opponent, state.terms, state.grid.cells
    rows, position = state.candidates.rows, state.candidates.position
    yields, searched, best = state.scratch[0], state.scratch[1], spread(0.0)
    for at in range(0, cells, LANES):
        chance = tidy(load(opponent.chance, at))
        expected, doubtful = chance * load(belief.shot_tenths, at), chance < STILL_IN_DOUBT
        best = larger(best, where(doubtful, chance, 0))
        store(yields, at, expected)
        store(searched, at, where(doubtful, expected, 0))
        store(rows[M.hinted_chance], at, chance)
        store(rows[M.hinted_profit], at, tidy(expected * terms.reward - terms.shot_cost))
    profit = highest(yields, cells) * terms.reward - terms.shot_cost
    position[M.best_hinted_profit], position[M.best_hinted_search] = (
        tidy_number(profit),
        greatest(best),
    )
    write_ratio(rows[M.hinted_yield_ratio], yields, cells)
    write_ratio(rows[M.hinted_search_ratio], searched, cells)


@inline
def _measure_blocks(state: State) -> None:
    belief, grid, row = state.belief, state.grid, state.candidates.rows[M.block_chance]
    fill(row, grid.cells, tidy_number(1 / grid.cells) if belief.rival_blocking else 0.0)
    for cell in (belief.own_last_shot, belief.rival_last_shot):
        if cell != NO_CELL:
            row[cell] = tidy_number(block_chance(belief, grid, cell))


@inline
def _measure_yields(state: State, policy: Policy) -> None:
    belief, terms, cells = state.belief, state.terms, state.grid.cells
    rows, position = state.candidates.rows, state.candidates.position
    yields, searched = state.scratch[0], state.scratch[1]
    tenths = spread(0.0)
    for at in range(0, cells, LANES):
        chance, unproved = load(belief.chance, at), load(belief.found, at) == WATER
        expected = chance * load(belief.shot_tenths, at)
        tenths += chance * load(belief.tenths_left, at)
        store(yields, at, expected)
        store(searched, at, where(unproved, expected, 0))
        store(rows[M.shot_profit], at, tidy(expected * terms.reward - terms.shot_cost))
    position[M.best_profit] = tidy_number(highest(yields, cells) * terms.reward - terms.shot_cost)
    position[M.fleet_left] = tidy_number(total(tenths) / state.fleet_tenths)
    if policy.uses[M.tenths_left]:
        write_tidy(rows[M.tenths_left], belief.tenths_left, cells)
    if policy.uses[M.yield_ratio]:
        write_ratio(rows[M.yield_ratio], yields, cells)
    if policy.uses[M.search_ratio]:
        write_ratio(rows[M.search_ratio], searched, cells)


@inline
def _measure_chances(state: State) -> None:
    belief, candidates, best = state.belief, state.candidates, spread(0.0)
    for at in range(0, state.grid.cells, LANES):
        chance = load(belief.chance, at)
        best = larger(best, where(load(belief.found, at) == WATER, chance, 0))
        store(candidates.rows[M.ship_chance], at, tidy(chance))
    candidates.position[M.best_search_chance] = tidy_number(greatest(best))


@inline
def _measure_unfound(state: State, policy: Policy) -> None:
    belief, grid, rows = state.belief, state.grid, state.candidates.rows
    possible, chance, shortest, unfound = current(belief), state.scratch[0], -1, 0
    fill(chance, grid.cells, 0.0)
    for ship in range(grid.ships):
        if belief.cells_found[ship] == 0 and possible.whole[ship] > 0:
            unfound += 1
            if shortest < 0 or grid.length[ship] < grid.length[shortest]:
                shortest = ship
            if policy.uses[M.unfound_ratio]:
                add_share(possible, grid, ship, 1.0, chance)
    state.candidates.position[M.ships_unfound] = unfound
    if policy.uses[M.unfound_ratio]:
        write_ratio(rows[M.unfound_ratio], chance, grid.cells)
    if policy.uses[M.shortest_ratio] or policy.uses[M.on_lattice]:
        fill(chance, grid.cells, 0.0)
        if shortest >= 0:
            add_share(possible, grid, shortest, 1.0, chance)
    if policy.uses[M.shortest_ratio]:
        write_ratio(rows[M.shortest_ratio], chance, grid.cells)
    if policy.uses[M.on_lattice]:
        spacing = grid.length[shortest] if shortest >= 0 else 1
        mark_best_lattice(state.lattices, grid, spacing, chance, rows[M.on_lattice])


@inline
def _measure_top_share(state: State) -> None:
    possible, grid = current(state.belief), state.grid
    for at in range(0, grid.cells, LANES):
        top = spread(0.0)
        for ship in range(grid.ships):
            if possible.whole[ship] > 0:
                top = larger(top, load(possible.cover[ship], MARGIN + at) / possible.whole[ship])
        store(state.candidates.rows[M.top_share], at, tidy(top))
