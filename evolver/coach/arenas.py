"""The one way to make an arena that plays games as a campaign does."""

from functools import partial
from typing import Any

from evolver.arena.arena import Arena
from evolver.arena.family_arena import FamilyArena
from evolver.coach.settings import Campaign


def new_arena(campaign: Campaign, workers: int | None, **options: Any) -> Arena:
    """It has the campaign's rules or family, its generator and the length of its matches."""
    rules = campaign.game_rules()
    kind = partial(FamilyArena, campaign.members(rules)) if campaign.family else Arena
    own = {"generator": campaign.generator, "match_games": campaign.games.match}
    return kind(rules, campaign.mode, workers, **own, **options)
