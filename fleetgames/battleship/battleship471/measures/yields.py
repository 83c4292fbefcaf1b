"""Measures of what a shot would gain. Any peek or shot may move them."""

from evaluator.scoring.records import Policy, uses
from evaluator.scoring.steps import computes
from fleetcore.compiler.simd import LANES, load, spread, store, total, where
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.measuring.rows import highest, tidy, tidy_number, write_ratio, write_tidy

OF_YIELDS = M.shot_profit, M.best_profit, M.fleet_left, M.tenths_left, M.yield_ratio, M.search_ratio


@computes(*OF_YIELDS)
def measure_yields(state: State, policy: Policy) -> None:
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
    if uses(policy, M.tenths_left):
        write_tidy(rows[M.tenths_left], belief.tenths_left, cells)
    if uses(policy, M.yield_ratio):
        write_ratio(rows[M.yield_ratio], yields, cells)
    if uses(policy, M.search_ratio):
        write_ratio(rows[M.search_ratio], searched, cells)
