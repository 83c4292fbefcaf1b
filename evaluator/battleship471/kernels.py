"""The three kernels through which a player of Battleship 471 is driven."""

import numpy as np

from evaluator.battleship471.baselines import act_as_baseline, note_own_event, reset_notes
from evaluator.battleship471.belief import heed_pairs, reset_belief, update_belief
from evaluator.battleship471.measures.declared import take_measures
from evaluator.battleship471.measures.trail import note_event, reset_trail
from evaluator.battleship471.state import State
from evaluator.scoring.scorer import SCORED, Policy, choose, mirror_ties
from fleetcore.compiler.jit import kernel
from fleetcore.dice import reseed
from fleetgames.battleship471.referee import Do, Event, Phase, declare
from fleetgames.boards.grid import NO_CELL


@kernel
def start(state: State, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(state.dice, seed)
    state.belief.heeds_rival = policy.baseline == SCORED
    reset_belief(state.belief, state.grid, seat, state.prior)
    if policy.baseline == SCORED:
        reset_trail(state)
        mirror_ties(state.candidates, state.grid, state.dice)
    else:
        reset_notes(state)


@kernel
def observe(state: State, policy: Policy, event: Event) -> None:
    update_belief(state.belief, state.grid, event)
    if state.prior.paired and event.seat == state.belief.seat and event.do <= Do.SHOOT:
        heed_pairs(state.belief, state.grid, state.prior)
    if policy.baseline == SCORED:
        note_event(state, event)
    elif event.seat == state.belief.seat:
        note_own_event(state, event)


@kernel
def act(state: State, policy: Policy, phase: int, action: Event) -> None:
    if policy.baseline != SCORED:
        act_as_baseline(state, policy.baseline, phase, action)
        return
    candidates, solo = state.candidates, phase == Phase.ANY
    candidates.offers[Do.PEEK].open = solo or phase == Phase.PEEK
    candidates.offers[Do.SHOOT].open = solo or phase == Phase.SHOOT
    candidates.offers[Do.BLOCK].open = phase == Phase.BLOCK
    candidates.offers[Do.PASS].open = not solo
    take_measures(state, policy, phase)
    choose(policy, candidates)
    cell = NO_CELL if candidates.kind == Do.PASS else candidates.candidate
    declare(
        action, candidates.kind, cell, candidates.option + 1 if candidates.kind == Do.PEEK else 0
    )
