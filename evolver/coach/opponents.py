"""Choosing whom a generation meets, and which past champions are kept for it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evaluator.players.contestant import Contestant
from evaluator.players.strategy import Strategy
from evolver.arena.streams import Purpose, derive
from evolver.coach.settings import Campaign
from fleetcore.errors import BadInputError


class Opposition(NamedTuple):
    """Those whom everyone on trial meets in one generation."""

    peers: list[Contestant]  # from the generation itself
    veterans: list[Contestant]  # the champion, some before it, the fixed opponents and bots


def check_opponents(campaign: Campaign, bots: Sequence[Contestant]) -> None:
    wanted = campaign.opponents
    if campaign.mode == "solo" and bots:
        raise BadInputError("a solo campaign has no opponents. Leave out --opponent.")
    if campaign.mode == "duel" and not (
        wanted.population or wanted.hall_of_fame or wanted.fixed or bots
    ):
        raise BadInputError("opponents: a duel needs at least one.")


def choose_opponents(
    campaign: Campaign,
    generation: int,
    population: Sequence[Strategy],
    hall: Sequence[Strategy],
    others: Sequence[Contestant],
) -> Opposition:
    def shuffled(players: Sequence[Strategy], *path: int) -> list[Contestant]:
        dice = np.random.default_rng(derive(campaign.seed, Purpose.OPPONENTS, generation, *path))
        return [players[index] for index in dice.permutation(len(players))]

    wanted = campaign.opponents
    famous = [*hall[-1:], *shuffled(hall[:-1], 1)][: wanted.hall_of_fame]
    # Until the hall of fame has filled, the population makes up the numbers.
    peers = shuffled(population)[: wanted.population + wanted.hall_of_fame - len(famous)]
    return Opposition(peers, [*famous, *others])


def inducted(hall: list[Strategy], champion: Strategy, size: int) -> list[Strategy]:
    """A full hall drops every other member, so that it still reaches back to the start."""
    return [*(hall[::2] if len(hall) >= size else hall), champion][-size:]
