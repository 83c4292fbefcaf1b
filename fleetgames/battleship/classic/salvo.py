"""A player's shots that are named, but not yet answered."""

from evaluator.scoring.records import ILLEGAL, SCORED, Policy
from fleetcore.compiler.jit import kernel
from fleetgames.battleship.belief.shots import await_answer, suppose_answers, withdraw_shot
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.parameters import C
from fleetgames.battleship.classic.referee import Do
from fleetgames.battleship.classic.state import State


@kernel
def name_shot(state: State, policy: Policy, cell: int) -> None:
    """A baseline only keeps off the cell."""
    state.named_cells[state.named] = cell
    state.named += 1
    state.notes.tried[cell] = True
    await_answer(state.belief, cell)
    if policy.baseline == SCORED:
        state.candidates.offers[Do.SHOOT].legality[cell] = ILLEGAL
        state.candidates.position[M.shots] += 1
        clear, wounded = policy.parameters[C.named_odds], policy.parameters[C.named_wound_odds]
        suppose_answers(state.belief, state.grid, cell, clear, wounded)


@kernel
def withdraw_named(state: State) -> None:
    """Puts all back as it was before the first was named."""
    while state.named:
        state.named -= 1
        cell = state.named_cells[state.named]
        state.notes.tried[cell] = False
        withdraw_shot(state.belief, state.grid, cell)
        state.candidates.offers[Do.SHOOT].legality[cell] = 0
        state.candidates.position[M.shots] -= 1
