"""Measures of the current turn, which are taken for every decision."""

from evaluator.scoring.records import Policy
from evaluator.scoring.steps import computes
from fleetgames.battleship.battleship471.belief import block_chance
from fleetgames.battleship.battleship471.measures.declared import M
from fleetgames.battleship.battleship471.referee import Phase
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.boards.grid import NO_CELL
from fleetgames.battleship.measuring.luck import Draw, luck
from fleetgames.battleship.measuring.rows import fill, tidy_number


@computes()
def measure_phase(state: State, policy: Policy) -> None:
    position = state.candidates.position
    position[M.peek_phase] = 1 if state.phase == Phase.PEEK else 0
    position[M.shoot_phase] = 1 if state.phase == Phase.SHOOT else 0
    position[M.block_phase] = 1 if state.phase == Phase.BLOCK else 0
    position[M.rival_blocking] = 1 if state.belief.rival_blocking else 0


@computes(M.fleet_ships)
def measure_fleet(state: State, policy: Policy) -> None:
    state.candidates.position[M.fleet_ships] = state.grid.ships


@computes(M.block_chance)
def measure_blocks(state: State, policy: Policy) -> None:
    if state.phase != Phase.SHOOT:
        return
    belief, grid, row = state.belief, state.grid, state.candidates.rows[M.block_chance]
    fill(row, grid.cells, tidy_number(1 / grid.cells) if belief.rival_blocking else 0.0)
    for cell in (belief.own_last_shot, belief.rival_last_shot):
        if cell != NO_CELL:
            row[cell] = tidy_number(block_chance(belief, grid, cell))


@computes(M.luck)
def draw_luck(state: State, policy: Policy) -> None:
    decision = state.trail.actions
    state.candidates.position[M.luck] = luck(state.candidates.seed, Draw.DECISION, decision)
