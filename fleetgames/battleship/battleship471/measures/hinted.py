"""Measures that take the opponent's choices as hints."""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetcore.compiler.simd import LANES, greatest, larger, load, spread, store, where
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.opponent_model import odds_of, weigh_hints
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.measuring.rows import highest, tidy, tidy_number, write_ratio

STILL_IN_DOUBT = 0.7
HINTED = [measure for measure in M if "hinted" in measure.name]


@computes(*HINTED)
def weigh_choices(state: State, policy: Policy) -> None:
    belief, opponent, rows, changed = state.belief, state.opponent, state.candidates.rows, spread(0)
    for at in range(0, state.grid.cells, LANES):
        shots, last = load(rows[M.rival_shots], at), load(rows[M.rival_last_shot], at)
        paid = load(rows[M.rival_followed], at) + load(rows[M.rival_dropped], at)
        odds = odds_of(shots, last, paid, policy.parameters)
        changed = where(odds == load(opponent.odds, at), changed, 1)
        store(opponent.odds, at, odds)
    if belief.revised or greatest(changed):
        weigh_hints(opponent, belief, state.grid)


@computes(*HINTED)
def measure_hints(state: State, policy: Policy) -> None:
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
