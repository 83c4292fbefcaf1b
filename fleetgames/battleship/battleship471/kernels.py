"""The kernels through which a player of Battleship 471 is driven."""

import numpy as np

from evaluator.scoring.records import SCORED, Policy
from evaluator.scoring.scorer import choose_move
from evaluator.scoring.steps import in_order
from fleetcore.compiler.jit import kernel
from fleetcore.compiler.parts import on_demand
from fleetcore.rng import reseed
from fleetgames.battleship.battleship471.baselines import (
    act_as_baseline,
    note_own_event,
    reset_notes,
)
from fleetgames.battleship.battleship471.belief import current, reset_belief, update_belief
from fleetgames.battleship.battleship471.measures import (
    drawn,
    hinted,
    hunting,
    insight,
    turn,
    yields,
)
from fleetgames.battleship.battleship471.measures.trail import note_event, reset_trail
from fleetgames.battleship.battleship471.parameters import C
from fleetgames.battleship.battleship471.planes import show_board
from fleetgames.battleship.battleship471.referee import Do, Event, Phase, declare
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.belief.memory.games import recall_games, remembers, study_game
from fleetgames.battleship.belief.memory.hiding import adopt_prediction
from fleetgames.battleship.belief.placements import write_chances
from fleetgames.battleship.boards.grid import NO_CELL
from fleetgames.battleship.measuring.candidates import reset_candidates
from fleetgames.battleship.measuring.sight import (
    Line,
    reset_sight,
    see_own_shot,
    take_own_measures,
    watching,
)

measure_game = in_order(drawn)
measure_turn = in_order(turn)
measure_gains = in_order(yields, hinted)
measure_search = in_order(hunting, insight)


@kernel
def start(state: State, policy: Policy, seat: int, seed: np.uint64) -> None:
    finish(state)
    reseed(state.rng, seed)
    if watching(state.sight, policy):
        reset_sight(state.sight, state.grid)
    state.belief.heeds_rival = policy.baseline == SCORED
    reset_belief(state.belief, state.grid, seat, state.prior, policy.parameters[C.block_rate])
    if remembers(state.memory, state.recall):
        _recall_boards(state)
    if policy.baseline == SCORED:
        reset_trail(state)
        reset_candidates(state.candidates, state.grid, state.rng)
        measure_game(state, policy)
    else:
        reset_notes(state)


@kernel
def observe(state: State, policy: Policy, event: Event) -> None:
    update_belief(state.belief, state.grid, state.prior, event)
    if policy.baseline == SCORED:
        note_event(state, event)
        if watching(state.sight, policy):
            _see(state, event)
    elif event.seat == state.belief.seat:
        note_own_event(state, event)


@kernel
def measure(state: State, policy: Policy, phase: int) -> None:
    state.phase = phase
    if policy.baseline != SCORED:
        return
    offers, solo = state.candidates.offers, phase == Phase.ANY
    offers[Do.PEEK].open = solo or phase == Phase.PEEK
    offers[Do.SHOOT].open = solo or phase == Phase.SHOOT
    offers[Do.BLOCK].open = phase == Phase.BLOCK
    offers[Do.PASS].open = not solo
    measure_turn(state, policy)
    if state.trail.belief_changed:
        measure_gains(state, policy)
    if state.belief.revised:
        measure_search(state, policy)
    if policy.has_patterns:
        show_board(state)
    state.trail.belief_changed = state.belief.revised = False
    if watching(state.sight, policy):
        take_own_measures(
            state.sight, policy, state.candidates, state.belief.chance, state.grid.cells
        )


@kernel
def choose(state: State, policy: Policy, action: Event) -> None:
    if policy.baseline != SCORED:
        act_as_baseline(state, policy.baseline, state.phase, action)
        return
    best = state.candidates
    choose_move(policy, best)
    cell = NO_CELL if best.kind == Do.PASS else best.candidate
    declare(action, best.kind, cell, best.option + 1 if best.kind == Do.PEEK else 0)


@kernel
def finish(state: State) -> None:
    """Lets the memory take in the last game. `start` does so too."""
    study_game(state.memory, state.recall, state.grid, current(state.belief))


@on_demand
def _see(state: State, event: Event) -> None:
    lines, ours = state.sight.lines, event.seat == state.belief.seat
    if ours and event.do == Do.PEEK:
        lines[Line.PEEKS, event.cell] += 1
        lines[Line.NAMED, event.cell] = event.ship + 1
    elif ours and event.do == Do.SHOOT:
        see_own_shot(state.sight, state.grid, event.cell, (event.tenths, event.ship, False))
    elif event.do == Do.SHOOT:
        lines[Line.RIVAL_SHOTS, event.cell] += 1


@on_demand
def _recall_boards(state: State) -> None:
    belief, grid = state.belief, state.grid
    recall_games(state.memory, state.recall, grid, belief.possible, state.rng.state)
    if state.memory.games:
        adopt_prediction(belief.possible, state.recall, grid)
        write_chances(belief.possible, grid, belief.chance)
