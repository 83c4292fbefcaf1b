"""The kernels through which a player of Sea Wars is driven."""

import numpy as np

from evaluator.scoring.records import SCORED, Policy
from evaluator.scoring.scorer import choose_move
from evaluator.scoring.steps import in_order
from fleetcore.compiler.jit import inline, kernel
from fleetcore.rng import reseed
from fleetgames.battleship.belief.shots import weigh_shot
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.measuring.candidates import reset_candidates
from fleetgames.battleship.measuring.sight import (
    Line,
    reset_sight,
    see_own_shot,
    take_own_measures,
    watching,
)
from fleetgames.battleship.reports import Report
from fleetgames.battleship.seawars import baselines
from fleetgames.battleship.seawars.baselines import Fixed
from fleetgames.battleship.seawars.chart import plot_manoeuvres, reset_chart, take_in
from fleetgames.battleship.seawars.ghosts import note_crater, reset_ghosts, update_ghosts
from fleetgames.battleship.seawars.measures import drawn, flight, manoeuvres, position, shots
from fleetgames.battleship.seawars.measures.declared import M
from fleetgames.battleship.seawars.measures.manoeuvres import note_manoeuvre, reset_trail
from fleetgames.battleship.seawars.parameters import C
from fleetgames.battleship.seawars.planes import show_board
from fleetgames.battleship.seawars.referee import Do, Event, Visible, Way
from fleetgames.battleship.seawars.state import FIRST_MOVE, FIRST_ROTATION, Kind, State, in_far_half

draw_luck = in_order(drawn)
measure_shots = in_order(shots)
measure_ships = in_order(position, flight, manoeuvres)


@kernel
def start(state: State, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(state.rng, seed)
    state.seat = seat
    if watching(state.sight, policy):
        reset_sight(state.sight, state.grid)
    reset_chart(state.chart, state.grid)
    reset_ghosts(state.ghosts, state.grid, seat, policy.parameters[C.mobility])
    reset_trail(state)
    for cell in range(state.grid.cells):
        state.candidates.rows[M.far_half, cell] = 1 if in_far_half(state, cell) else 0
    reset_candidates(state.candidates, state.grid, state.rng)
    draw_luck(state, policy)


@kernel
def observe(state: State, policy: Policy, event: Event) -> None:
    if event.seat != state.seat:
        return
    state.ghosts.enemy_has_played = True
    state.candidates.position[M.turn] += 1
    if event.do == Do.SHOOT:
        weigh_shot(state.ghosts.belief, state.grid, event)
        note_crater(state.ghosts, state.chart, state.grid, event.cell)
        if watching(state.sight, policy):
            outcome = (int(event.report != Report.MISS), event.ship, event.report == Report.SUNK)
            see_own_shot(state.sight, state.grid, event.cell, outcome)
    else:
        note_manoeuvre(state, event)


@kernel
def observe_view(state: State, policy: Policy, view: Visible) -> None:
    """Takes in what is in sight at the start of a turn, and lets the ghosts drift."""
    take_in(state.chart, state.grid, view, state.ghosts.belief.untried)
    if policy.baseline != Fixed.GUNNER:
        plot_manoeuvres(state.chart, state.grid)
    if policy.baseline != Fixed.RANDOM:
        update_ghosts(state.ghosts, state.chart, state.grid, view)


@kernel
def measure(state: State, policy: Policy) -> None:
    if policy.baseline != SCORED:
        return
    offers = state.candidates.offers
    for kind in range(state.candidates.kinds):
        offers[kind].open = policy.plays[kind] > 0
    if policy.plays[Kind.FIRE_FAR]:
        offers[Kind.FIRE_FAR].open = baselines.list_targets(state, True) > 0
    if policy.plays[Kind.SHOOT]:
        measure_shots(state, policy)
    measure_ships(state, policy)
    if policy.has_patterns:
        show_board(state)
    if watching(state.sight, policy):
        lines, chance = state.sight.lines, state.ghosts.belief.density
        for cell in range(state.grid.cells):
            lines[Line.OWN_SHIPS, cell] = 0 if state.chart.own[cell] == WATER else 1
            lines[Line.IN_SIGHT, cell] = state.chart.enemy[cell]
        take_own_measures(state.sight, policy, state.candidates, chance, state.grid.cells)


@kernel
def choose(state: State, policy: Policy, action: Event) -> None:
    if policy.baseline == SCORED:
        choose_move(policy, state.candidates)
        _declare_choice(state, action)
    elif policy.baseline == Fixed.RANDOM:
        baselines.act_at_random(state, action)
    else:
        baselines.declare_shot(action, baselines.likeliest_target(state))


@inline
def _declare_choice(state: State, action: Event) -> None:
    kind, candidate = state.candidates.kind, state.candidates.candidate
    if kind == Kind.SHOOT:
        baselines.declare_shot(action, candidate)
    elif kind == Kind.FIRE_LIKELIEST:
        baselines.declare_shot(action, baselines.likeliest_target(state))
    elif kind == Kind.MOVE:
        baselines.declare_manoeuvre(
            action, (candidate - FIRST_MOVE) // 4, (candidate - FIRST_MOVE) % 4
        )
    elif kind == Kind.ROTATE:
        baselines.declare_manoeuvre(action, candidate - FIRST_ROTATION, Way.AROUND)
    else:
        baselines.declare_shot(action, baselines.random_target(state, kind == Kind.FIRE_FAR))
