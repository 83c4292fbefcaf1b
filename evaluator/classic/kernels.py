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
from evaluator.classic.state import Player
from evaluator.scoring.scorer import SCORED, Policy, choose, mirror_ties
from fleetcore.compiler.jit import inline, kernel
from fleetcore.dice import reseed
from fleetgames.boards.uniform import draw_layout
from fleetgames.classic.referee import NO_SHIP, Do, Event, declare_placement, declare_shot


@kernel
def start(player: Player, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(player.dice, seed)
    player.seat, player.harbour.ready = seat, False
    if _has_belief(policy):
        reset_belief(player.belief, player.grid)
        if player.habits.learned:
            learn_belief(player.belief, player.grid, player.habits)
    else:
        reset_notes(player)
    if policy.baseline == SCORED:
        reset_measures(player)
        mirror_ties(player.sheet, player.grid, player.dice)


@kernel
def observe(player: Player, policy: Policy, event: Event) -> None:
    if event.seat != player.seat or event.do != Do.SHOOT:
        return
    if _has_belief(policy):
        weigh_shot(player.belief, player.grid, event)
        if player.habits.paired:
            settle_with_pairs(player.belief, player.grid, player.habits)
        else:
            settle(player.belief, player.grid)
    else:
        note_own_shot(player, event)
    if policy.baseline == SCORED:
        note_shot(player, event)


@kernel
def act(player: Player, policy: Policy, placing: int, action: Event) -> None:
    if placing != NO_SHIP:
        _prepare_fleet(player, policy)
        declare_placement(action, placing, player.harbour.layout[placing])
    elif policy.baseline == SCORED:
        measure_shots(player, policy)
        if player.hits_changed:
            measure_hits(player, policy)
        choose(policy, player.sheet)
        declare_shot(action, player.sheet.candidate)
    elif policy.baseline == Fixed.DENSITY:
        declare_shot(action, densest(player))
    elif _has_belief(policy):
        declare_shot(action, costly_shot(player, policy.baseline))
    else:
        declare_shot(action, simple_shot(player, policy.baseline))


@inline
def _has_belief(policy: Policy) -> bool:
    return policy.baseline == SCORED or policy.baseline >= Fixed.DENSITY


@inline
def _prepare_fleet(player: Player, policy: Policy) -> None:
    if not player.harbour.ready:
        player.harbour.ready = True
        if policy.baseline == SCORED:
            draw_fleet(player, policy)
        else:
            draw_layout(player.sampler, player.dice, player.harbour.layout)
