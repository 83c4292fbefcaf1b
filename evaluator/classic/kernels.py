"""The three kernels through which a player of classic Battleship is driven."""

import numpy as np

from evaluator.belief.shots import learn_belief, reset_belief, settle, settle_with_pairs, weigh_shot
from evaluator.classic.baselines import (
    Fixed,
    costly_shot,
    densest,
    note_own_shot,
    reset_notes,
    simple_shot,
)
from evaluator.classic.measures.declared import measure_shots, note_shot, reset_measures
from evaluator.classic.measures.placing import draw_fleet
from evaluator.classic.measures.targeting import measure_hits
from evaluator.classic.state import State
from evaluator.scoring.scorer import SCORED, Policy, choose, mirror_ties
from fleetcore.compiler.jit import inline, kernel
from fleetcore.dice import reseed
from fleetgames.boards.uniform import draw_layout
from fleetgames.classic.referee import NO_SHIP, Do, Event, declare_placement, declare_shot


@kernel
def start(state: State, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(state.dice, seed)
    state.seat, state.own_fleet.ready = seat, False
    if _has_belief(policy):
        reset_belief(state.belief, state.grid)
        if state.prior.learned:
            learn_belief(state.belief, state.grid, state.prior)
    else:
        reset_notes(state)
    if policy.baseline == SCORED:
        reset_measures(state)
        mirror_ties(state.candidates, state.grid, state.dice)


@kernel
def observe(state: State, policy: Policy, event: Event) -> None:
    if event.seat != state.seat or event.do != Do.SHOOT:
        return
    if _has_belief(policy):
        weigh_shot(state.belief, state.grid, event)
        if state.prior.paired:
            settle_with_pairs(state.belief, state.grid, state.prior)
        else:
            settle(state.belief, state.grid)
    else:
        note_own_shot(state, event)
    if policy.baseline == SCORED:
        note_shot(state, event)


@kernel
def act(state: State, policy: Policy, placing: int, action: Event) -> None:
    if placing != NO_SHIP:
        _prepare_fleet(state, policy)
        declare_placement(action, placing, state.own_fleet.layout[placing])
    elif policy.baseline == SCORED:
        measure_shots(state, policy)
        if state.hits_changed:
            measure_hits(state, policy)
        choose(policy, state.candidates)
        declare_shot(action, state.candidates.candidate)
    elif policy.baseline == Fixed.DENSITY:
        declare_shot(action, densest(state))
    elif _has_belief(policy):
        declare_shot(action, costly_shot(state, policy.baseline))
    else:
        declare_shot(action, simple_shot(state, policy.baseline))


@inline
def _has_belief(policy: Policy) -> bool:
    return policy.baseline == SCORED or policy.baseline >= Fixed.DENSITY


@inline
def _prepare_fleet(state: State, policy: Policy) -> None:
    if not state.own_fleet.ready:
        state.own_fleet.ready = True
        if policy.baseline == SCORED:
            draw_fleet(state, policy)
        else:
            draw_layout(state.sampler, state.dice, state.own_fleet.layout)
