"""Sharing a campaign's games among its generations, and among the jobs of each.

Nothing here looks ahead to the end, so a campaign that is given more games goes on exactly as if
it had had them from the start.
"""

import math
from typing import NamedTuple

from evolver.coach.settings import Campaign

ROUND = 5  # generations
PACE = 5  # a generation's players share this many times the square root of the games so far
GROWING_PACE = 12  # a new feature has only one round to prove itself
FEWEST_GAMES = 8  # for each player
# These are shares of the games that a generation's players have.
EXPLOITERS_SHARE = 0.1
PROGRESS_SHARE = 0.02  # for each of the figures that show progress
PROMOTION_SHARE = 0.15  # once in a round, for the champion and for its challenger
STARTS_SHARE = 0.5  # once in a round, for finding the hardest openings
MOST_COST = 3  # of one more generation and the play-off, with a round's end among them
STRENGTH_GAMES, STRENGTH_SHARE = 2000, 0.02  # the final figure has this share of a small budget


class Allowance(NamedTuple):
    """The games for each job of one generation."""

    fitness: int  # for each player
    exploiters: int
    progress: int
    promotion: int
    starts: int


def allowance(campaign: Campaign, played: int) -> Allowance:
    """Gains get smaller and noise does not, so later generations get more games."""
    each = campaign.games.fitness or _games_each(campaign, played)
    shares = (EXPLOITERS_SHARE, PROGRESS_SHARE, PROMOTION_SHARE, STARTS_SHARE)
    return Allowance(
        each, *(max(round(s * each * campaign.population), FEWEST_GAMES) for s in shares)
    )


def _games_each(campaign: Campaign, played: int) -> int:
    pace = GROWING_PACE if campaign.feature_search.rate else PACE
    return max(round(pace * math.sqrt(played) / campaign.population), FEWEST_GAMES)


def strength_games(campaign: Campaign) -> int:
    affordable = max(STRENGTH_SHARE * (campaign.budget or math.inf), FEWEST_GAMES)
    return campaign.games.strength or int(min(STRENGTH_GAMES, affordable))


def is_spent(campaign: Campaign, generations: int, played: int) -> bool:
    """Whether a campaign that has come so far must stop. Generation 0 is always played."""
    ahead = MOST_COST * allowance(campaign, played).fitness * campaign.population
    over_budget = played + ahead + strength_games(campaign) > (campaign.budget or math.inf)
    return generations >= (campaign.generations or math.inf) or (over_budget and generations > 0)
