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
from evaluator.seawars.state import FIRST_MOVE, FIRST_ROTATION, Kind, Player
from fleetcore.compiler.jit import inline, kernel
from fleetcore.dice import reseed
from fleetgames.reports import UNTOLD
from fleetgames.seawars.referee import Do, Event, View, Way, declare


@kernel
def start(player: Player, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(player.dice, seed)
    player.seat = seat
    reset_chart(player.chart, player.grid)
    reset_ghosts(player.ghosts, player.grid, seat)
    reset_trail(player)
    reset_measures(player)
    mirror_ties(player.sheet, player.grid, player.dice)


@kernel
def observe(player: Player, policy: Policy, event: Event) -> None:
    if event.seat != player.seat:
        return
    player.ghosts.enemy_has_played = True
    player.sheet.position[M.turn] += 1
    if event.do == Do.SHOOT:
        weigh_shot(player.ghosts.belief, player.grid, event)
        note_crater(player.ghosts, player.chart, player.grid, event.cell)
    else:
        note_manoeuvre(player, event)


@kernel
def act(player: Player, policy: Policy, view: View, action: Event) -> None:
    """Declares a shot at `UNTOLD` if no cell is left to shoot, which no real game comes to."""
    grid, chart = player.grid, player.chart
    take_in(chart, grid, view, player.ghosts.belief.untried)
    if highest(chart.target, grid.cells) == 0:
        declare(action, Do.SHOOT, UNTOLD, UNTOLD, 0)
        return
    if policy.baseline != Fixed.GUNNER:
        plot_manoeuvres(chart, grid)
    if policy.baseline == Fixed.RANDOM:
        act_at_random(player, action)
        return
    keep_lost_sightings(player.ghosts, chart, grid)
    update_ghosts(player.ghosts, chart, grid, view)
    if policy.baseline == SCORED:
        _score(player, policy)
        _declare_choice(player, action)
    else:
        declare_shot(action, likeliest_target(player))


@inline
def _score(player: Player, policy: Policy) -> None:
    sheet = player.sheet
    for kind in range(sheet.kinds):
        sheet.offers[kind].open = policy.plays[kind] > 0
    if policy.plays[Kind.FIRE_FAR]:
        sheet.offers[Kind.FIRE_FAR].open = list_targets(player, True) > 0
    measure_position(player, policy)
    if policy.plays[Kind.SHOOT]:
        measure_shots(player, policy)
    if uses_flight(policy):
        measure_flight(player)
    measure_manoeuvres(player, policy)
    choose(policy, sheet)


@inline
def _declare_choice(player: Player, action: Event) -> None:
    kind, candidate = player.sheet.kind, player.sheet.candidate
    if kind == Kind.SHOOT:
        declare_shot(action, candidate)
    elif kind == Kind.FIRE_LIKELIEST:
        declare_shot(action, likeliest_target(player))
    elif kind == Kind.MOVE:
        declare_manoeuvre(action, (candidate - FIRST_MOVE) // 4, (candidate - FIRST_MOVE) % 4)
    elif kind == Kind.ROTATE:
        declare_manoeuvre(action, candidate - FIRST_ROTATION, Way.AROUND)
    else:
        declare_shot(action, random_target(player, kind == Kind.FIRE_FAR))
