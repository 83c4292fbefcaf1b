"""Choosing the opponents that a generation meets."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import BuiltIn
from evolver.coach.hall import has_fixed_start, sample_by_hardness
from evolver.coach.random_opponents import random_opponents
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from fleetcore.errors import BadInputError


def check_opponents(campaign: Campaign, bots: Sequence[Contestant]) -> None:
    wanted = campaign.opponents
    if campaign.mode == "solo" and bots:
        raise BadInputError("a solo campaign has no opponents. Leave out --opponent.")
    if campaign.mode == "duel" and not (
        wanted.population or wanted.hall_of_fame or wanted.fixed or bots
    ):
        raise BadInputError("opponents: a duel needs at least one.")


def choose_opponents(state: Checkpoint, bots: Sequence[Contestant]) -> list[Contestant]:
    """Returns some of the population, the champion, hard members of the hall, and outsiders."""
    campaign, population, wanted = state.campaign, state.players, state.campaign.opponents
    key = partial(derive, campaign.seed, Purpose.OPPONENTS, state.generation)
    famous = [state.champion] if state.champion and wanted.hall_of_fame else []
    # Fixed starts always score well, so they would crowd out the rest if all were drawn together.
    fixed = [member for member in state.hall if has_fixed_start(member.player)]
    others = [member for member in state.hall if not has_fixed_start(member.player)]
    places = round(campaign.exploiters.board_share * (wanted.hall_of_fame - len(famous)))
    if wanted.whole_hall and famous:
        famous += [member.player for member in state.hall]
    else:
        famous += sample_by_hardness(fixed, places, key(2))
        famous += sample_by_hardness(others, wanted.hall_of_fame - len(famous), key(1))
    # Until the hall has a member, the population makes up the numbers.
    order = np.random.default_rng(key()).permutation(len(population))
    peers = order[: wanted.population + max(wanted.hall_of_fame - len(famous), 0)]
    return [
        *(population[index] for index in peers),
        *famous,
        *state.fixed_opponents,
        *bots,
        *_random_opponents(state, 3),
    ]


def promotion_opponents(state: Checkpoint, bots: Sequence[Contestant]) -> list[Contestant]:
    """The hall comes first, unless all opponents are fixed. Random opponents come last."""
    wanted, outsiders = state.campaign.opponents, [*state.fixed_opponents, *bots]
    hall = state.hall if wanted.hall_of_fame or not outsiders else []
    return [*(member.player for member in hall), *outsiders, *_random_opponents(state, 4)]


def _random_opponents(state: Checkpoint, number: int) -> list[BuiltIn]:
    campaign = state.campaign
    key = derive(campaign.seed, Purpose.OPPONENTS, state.generation, number)
    model = state.champion or state.players[0]
    return random_opponents(campaign, model, campaign.opponents.strangers, key)
