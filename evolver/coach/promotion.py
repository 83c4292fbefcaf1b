"""Who is champion: the player that is safest against everyone in the hall."""

import math

import numpy as np

from evaluator.interface.series import Purpose
from evaluator.players.genome import Strategy
from evolver.coach.fitness import Judge
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from fleetcore.compiler.records import Doubles

WORST_SHARE = 1 / 3
FINALISTS = 4  # of the latest rounds' bests


def safety(merits: Doubles) -> Doubles:
    """Each player's mean against its hardest opponents. The very hardest is too noisy alone."""
    return np.sort(merits)[:, : math.ceil(WORST_SHARE * merits.shape[1])].mean(axis=1)


def standing(merits: Doubles, campaign: Campaign) -> Doubles:
    """Safety. One that adapts should also gain on strangers, who are the last opponents."""
    count = campaign.opponents.strangers if campaign.adapt else 0
    return safety(merits[:, :-count]) + merits[:, -count:].mean(axis=1) if count else safety(merits)


def play_off(judge: Judge, state: Checkpoint) -> tuple[Strategy, int]:
    """The safest of the champion and the latest bests, on more games, with its generation.

    A title match is short, so luck may have decided the last. `judge` has the title's opponents.
    """
    assert state.champion
    bests = [member for member in state.hall if member.rating is not None][-FINALISTS:]
    finalists = {state.champion: state.provenance["generation"]}
    for member in bests:
        finalists.setdefault(member.strategy, member.generation)
    players, counts = list(finalists), state.campaign.games
    peers = players if state.campaign.opponents.hall_of_fame else []
    known = len(judge.opponents) - state.campaign.opponents.strangers
    opponents = [*dict.fromkeys([*judge.opponents[:known], *peers]), *judge.opponents[known:]]
    merits = judge.merits(players, opponents, counts.playoff or 4 * counts.title, Purpose.PLAYOFF)
    winner = players[int(standing(merits, state.campaign).argmax())]
    return winner, finalists[winner]
