"""Choosing the champion, which is the player that does best against its hardest opponents."""

import math

import numpy as np

from evaluator.interface.series import Purpose
from evaluator.players.genome import BuiltIn
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from fleetcore.compiler.records import Doubles

WORST_SHARE = 1 / 3
FINALISTS = 4  # the best players of this many of the latest rounds


def safety(fitnesses: Doubles) -> Doubles:
    """Returns mean fitness against the hardest opponents. The very hardest alone is too noisy."""
    return np.sort(fitnesses)[:, : math.ceil(WORST_SHARE * fitnesses.shape[1])].mean(axis=1)


def standing(fitnesses: Doubles, campaign: Campaign) -> Doubles:
    """An adapting player also gets credit against the random opponents, which come last."""
    count = campaign.opponents.strangers if campaign.adapt else 0
    return (
        safety(fitnesses[:, :-count]) + fitnesses[:, -count:].mean(axis=1)
        if count
        else safety(fitnesses)
    )


def play_off(evaluator: FitnessEvaluator, state: Checkpoint) -> tuple[BuiltIn, int]:
    """Returns the safest of the champion and the latest best players, with its generation.

    A promotion match is short, so luck may have decided the last one. This plays more games.
    """
    assert state.champion
    bests = [member for member in state.hall if member.rating is not None][-FINALISTS:]
    finalists = {state.champion: state.provenance["generation"]}
    for member in bests:
        finalists.setdefault(member.player, member.generation)
    players, counts = list(finalists), state.campaign.games
    peers = players if state.campaign.opponents.hall_of_fame else []
    known = len(evaluator.opponents) - state.campaign.opponents.strangers
    opponents = [
        *dict.fromkeys([*evaluator.opponents[:known], *peers]),
        *evaluator.opponents[known:],
    ]
    fitnesses = evaluator.fitnesses(
        players, opponents, counts.playoff or 4 * counts.title, Purpose.PLAYOFF
    )
    winner = players[int(standing(fitnesses, state.campaign).argmax())]
    return winner, finalists[winner]
