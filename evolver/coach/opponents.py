"""Choosing the opponents that a generation meets."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.series import Purpose, derive
from evolver.coach.hall import has_fixed_start, sample_by_hardness
from evolver.coach.random_opponents import random_opponents
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from fleetcore.errors import BadInputError

FIXED_START_SHARE = 0.5  # of the opponents from the hall
ELITE_SHARE = 0.5  # of the opponents from the population
MOST_ELITE_OPPONENTS = 2  # they are all one player, so more would only repeat its games


def check_opponents(campaign: Campaign, bots: Sequence[Contestant]) -> None:
    wanted = campaign.opponents
    if campaign.mode == "solo" and bots:
        raise BadInputError("a solo campaign has no opponents. Leave out --opponent.")
    if campaign.mode == "duel" and not (
        wanted.population or wanted.hall_of_fame or wanted.fixed or bots
    ):
        raise BadInputError("opponents: a duel needs at least one.")


def choose_opponents(state: Checkpoint, bots: Sequence[Contestant]) -> list[Contestant]:
    """Returns some of the population, hard members of the hall, and outsiders."""
    campaign, population, wanted = state.campaign, state.players, state.campaign.opponents
    key = partial(derive, campaign.seed, Purpose.OPPONENTS, state.generation)
    # Fixed starts always score well, so they would crowd out the rest if all were drawn together.
    fixed = [member for member in state.hall if has_fixed_start(member.player)]
    others = [member for member in state.hall if not has_fixed_start(member.player)]
    rng = np.random.default_rng(key())
    famous = sample_by_hardness(
        fixed, int(FIXED_START_SHARE * wanted.hall_of_fame + rng.random()), key(2)
    )
    famous += sample_by_hardness(others, wanted.hall_of_fame - len(famous), key(1))
    # Until the hall has a member, the population makes up the numbers.
    count = wanted.population + wanted.hall_of_fame - len(famous)
    # The first member is the parent, or the best of the elite. The others also reach odd positions,
    # which a softmax does by itself. There they would only move the equilibrium.
    is_softmax = campaign.choice == "softmax"
    elite = count if is_softmax else min(ELITE_SHARE * count, MOST_ELITE_OPPONENTS)
    peers = [0 if place < elite else rng.integers(len(population)) for place in range(count)]
    return [*(population[index] for index in peers), *famous, *_outsiders(state, bots, 3)]


def promotion_opponents(state: Checkpoint, bots: Sequence[Contestant]) -> list[Contestant]:
    """The hall comes first, unless the campaign trains against outsiders alone."""
    outsiders = _outsiders(state, bots, 4)
    hall = state.hall if state.campaign.opponents.hall_of_fame or not outsiders else []
    return [*(member.player for member in hall), *outsiders]


def _outsiders(state: Checkpoint, bots: Sequence[Contestant], number: int) -> list[Contestant]:
    campaign = state.campaign
    key = derive(campaign.seed, Purpose.OPPONENTS, state.generation, number)
    model = state.latest or state.players[0]
    strangers = random_opponents(campaign, model, campaign.opponents.strangers, key)
    return [*state.fixed_opponents, *bots, *strangers]
