"""The three kernels through which a player of Sea Wars is driven."""

import numpy as np

from evaluator.belief.shots import weigh_shot
from evaluator.scoring.rows import highest
from evaluator.scoring.scorer import SCORED, Policy, choose, mirror_ties
from evaluator.seawars.baselines import (
    Fixed,
    act_at_random,
    declare_manoeuvre,
    declare_shot,
    likeliest_target,
    list_targets,
    random_target,
)
from evaluator.seawars.chart import plot_manoeuvres, reset_chart, take_in
from evaluator.seawars.ghosts import keep_lost_sightings, note_crater, reset_ghosts, update_ghosts
from evaluator.seawars.measures.declared import M, measure_position, measure_shots, reset_measures
from evaluator.seawars.measures.flight import measure_flight, uses_flight
from evaluator.seawars.measures.manoeuvres import measure_manoeuvres, note_manoeuvre, reset_trail
from evaluator.seawars.state import FIRST_MOVE, FIRST_ROTATION, Kind, State
from fleetcore.compiler.jit import inline, kernel
from fleetcore.dice import reseed
from fleetgames.reports import UNTOLD
from fleetgames.seawars.referee import Do, Event, View, Way, declare


@kernel
def start(state: State, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(state.dice, seed)
    state.seat = seat
    reset_chart(state.chart, state.grid)
    reset_ghosts(state.ghosts, state.grid, seat)
    reset_trail(state)
    reset_measures(state)
    mirror_ties(state.candidates, state.grid, state.dice)


@kernel
def observe(state: State, policy: Policy, event: Event) -> None:
    if event.seat != state.seat:
        return
    state.ghosts.enemy_has_played = True
    state.candidates.position[M.turn] += 1
    if event.do == Do.SHOOT:
        weigh_shot(state.ghosts.belief, state.grid, event)
        note_crater(state.ghosts, state.chart, state.grid, event.cell)
    else:
        note_manoeuvre(state, event)


@kernel
def act(state: State, policy: Policy, view: View, action: Event) -> None:
    """Declares a shot at `UNTOLD` if no cell is left to shoot, which no real game comes to."""
    grid, chart = state.grid, state.chart
    take_in(chart, grid, view, state.ghosts.belief.untried)
    if highest(chart.target, grid.cells) == 0:
        declare(action, Do.SHOOT, UNTOLD, UNTOLD, 0)
        return
    if policy.baseline != Fixed.GUNNER:
        plot_manoeuvres(chart, grid)
    if policy.baseline == Fixed.RANDOM:
        act_at_random(state, action)
        return
    keep_lost_sightings(state.ghosts, chart, grid)
    update_ghosts(state.ghosts, chart, grid, view)
    if policy.baseline == SCORED:
        _score(state, policy)
        _declare_choice(state, action)
    else:
        declare_shot(action, likeliest_target(state))


@inline
def _score(state: State, policy: Policy) -> None:
    candidates = state.candidates
    for kind in range(candidates.kinds):
        candidates.offers[kind].open = policy.plays[kind] > 0
    if policy.plays[Kind.FIRE_FAR]:
        candidates.offers[Kind.FIRE_FAR].open = list_targets(state, True) > 0
    measure_position(state, policy)
    if policy.plays[Kind.SHOOT]:
        measure_shots(state, policy)
    if uses_flight(policy):
        measure_flight(state)
    measure_manoeuvres(state, policy)
    choose(policy, candidates)


@inline
def _declare_choice(state: State, action: Event) -> None:
    kind, candidate = state.candidates.kind, state.candidates.candidate
    if kind == Kind.SHOOT:
        declare_shot(action, candidate)
    elif kind == Kind.FIRE_LIKELIEST:
        declare_shot(action, likeliest_target(state))
    elif kind == Kind.MOVE:
        declare_manoeuvre(action, (candidate - FIRST_MOVE) // 4, (candidate - FIRST_MOVE) % 4)
    elif kind == Kind.ROTATE:
        declare_manoeuvre(action, candidate - FIRST_ROTATION, Way.AROUND)
    else:
        declare_shot(action, random_target(state, kind == Kind.FIRE_FAR))
