"""Choosing whom a generation meets."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import Strategy
from evolver.coach.hall import hard_ones
from evolver.coach.random_opponents import strangers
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
    """Some of its own, the champion, hard members of the hall, and the outsiders."""
    campaign, population = state.campaign, state.upcoming.population
    wanted, key = (
        campaign.opponents,
        partial(derive, campaign.seed, Purpose.OPPONENTS, state.generation),
    )
    famous = [state.champion] if state.champion and wanted.hall_of_fame else []
    # Hiders always score well, so they would crowd out all others if they were drawn with them.
    hiders = [member for member in state.hall if member.is_hider]
    others = [member for member in state.hall if not member.is_hider]
    places = round(campaign.exploiters.board_share * (wanted.hall_of_fame - len(famous)))
    if wanted.whole_hall and famous:
        famous += [member.strategy for member in state.hall]
    else:
        famous += hard_ones(hiders, places, key(2))
        famous += hard_ones(others, wanted.hall_of_fame - len(famous), key(1))
    # Until the hall has a member, the population makes up the numbers.
    order = np.random.default_rng(key()).permutation(len(population))
    peers = order[: wanted.population + max(wanted.hall_of_fame - len(famous), 0)]
    return [
        *(population[index] for index in peers),
        *famous,
        *state.fixed_opponents,
        *bots,
        *_strangers(state, 3),
    ]


def title_opponents(state: Checkpoint, bots: Sequence[Contestant]) -> list[Contestant]:
    """The whole hall comes first, unless there are only fixed opponents. Strangers come last."""
    wanted, outsiders = state.campaign.opponents, [*state.fixed_opponents, *bots]
    hall = state.hall if wanted.hall_of_fame or not outsiders else []
    return [*(member.strategy for member in hall), *outsiders, *_strangers(state, 4)]


def _strangers(state: Checkpoint, number: int) -> list[Strategy]:
    campaign = state.campaign
    key = derive(campaign.seed, Purpose.OPPONENTS, state.generation, number)
    model = state.champion or state.upcoming.population[0]
    return strangers(campaign, model, campaign.opponents.strangers, key)
