"""The three kernels through which a player of Battleship 471 is driven."""

import numpy as np

from evaluator.battleship471.baselines import act_as_baseline, note_own_event, reset_notes
from evaluator.battleship471.belief import heed_pairs, reset_belief, update_belief
from evaluator.battleship471.measures.declared import take_measures
from evaluator.battleship471.measures.trail import note_event, reset_trail
from evaluator.battleship471.state import Player
from evaluator.scoring.scorer import SCORED, Policy, choose, mirror_ties
from fleetcore.compiler.jit import kernel
from fleetcore.dice import reseed
from fleetgames.battleship471.referee import Do, Event, Phase, declare
from fleetgames.boards.grid import NO_CELL


@kernel
def start(player: Player, policy: Policy, seat: int, seed: np.uint64) -> None:
    reseed(player.dice, seed)
    player.belief.heeds_rival = policy.baseline == SCORED
    reset_belief(player.belief, player.grid, seat, player.habits)
    if policy.baseline == SCORED:
        reset_trail(player)
        mirror_ties(player.sheet, player.grid, player.dice)
    else:
        reset_notes(player)


@kernel
def observe(player: Player, policy: Policy, event: Event) -> None:
    update_belief(player.belief, player.grid, event)
    if player.habits.paired and event.seat == player.belief.seat and event.do <= Do.SHOOT:
        heed_pairs(player.belief, player.grid, player.habits)
    if policy.baseline == SCORED:
        note_event(player, event)
    elif event.seat == player.belief.seat:
        note_own_event(player, event)


@kernel
def act(player: Player, policy: Policy, phase: int, action: Event) -> None:
    if policy.baseline != SCORED:
        act_as_baseline(player, policy.baseline, phase, action)
        return
    sheet, solo = player.sheet, phase == Phase.ANY
    sheet.offers[Do.PEEK].open = solo or phase == Phase.PEEK
    sheet.offers[Do.SHOOT].open = solo or phase == Phase.SHOOT
    sheet.offers[Do.BLOCK].open = phase == Phase.BLOCK
    sheet.offers[Do.PASS].open = not solo
    take_measures(player, policy, phase)
    choose(policy, sheet)
    cell = NO_CELL if sheet.kind == Do.PASS else sheet.candidate
    declare(action, sheet.kind, cell, sheet.option + 1 if sheet.kind == Do.PEEK else 0)
