"""How strong a player is: against the reference, and against the campaign's own past."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match, Played
from evaluator.interface.series import Series
from evaluator.players.genome import Strategy
from evolver.arena.arena import Arena
from evolver.coach.hall import Member
from evolver.stats.elo import mean_score, score_interval, score_of
from evolver.stats.tallies import DuelTally, Sample

DECIMALS = 4
MOST_ANCHORS = 4


class Figure(NamedTuple):
    """An estimate with its 95% interval."""

    mean: float
    low: float
    high: float


def strength(arena: Arena, player: Strategy, reference: Contestant, key: int, games: int) -> Figure:
    """A score against the reference, or a solo mean."""
    series = Series(key, arena.deals_for(games))
    (played,) = arena.play([Match((player, reference)[: arena.seats], series)])
    figures: tuple[Any, ...]
    if arena.mode == "duel":
        pairs = DuelTally().add(played.results).pairs
        figures = (mean_score(pairs), *score_interval(pairs))
    else:
        sample = Sample(arena.score_range).add(played.results["scores"][:, 0, 0])
        figures = (sample.mean, *sample.interval)
    return Figure(*(round(figure, DECIMALS) for figure in figures))


def rating(arena: Arena, player: Strategy, hall: Sequence[Member], key: int, games: int) -> Figure:
    """The Elo at which the player would score as it does against some earlier bests.

    Their own ratings are taken as known, from 0 for the first.
    """
    rated = [member for member in hall if member.rating is not None]
    if not rated:
        return Figure(0, 0, 0)
    # The latest are the nearest in strength, and so tell the most. The older ones expose a circle.
    backs = np.geomspace(1, len(rated), MOST_ANCHORS).round().astype(int).tolist()
    anchors = [rated[-back] for back in dict.fromkeys(backs)]
    deals = -(-arena.deals_for(games) // len(anchors))
    matches = [
        Match((player, each.strategy), Series(key, deals, n * deals))
        for n, each in enumerate(anchors)
    ]
    pairs = DuelTally().add(Played.joined(arena.play(matches)).results).pairs
    elos, edge = np.array([each.rating for each in anchors]), 0.25 / sum(pairs)

    def elo_for(score: float) -> float:
        from scipy.optimize import brentq  # slow to import, and only a campaign needs it

        wanted = min(max(score, edge), 1 - edge)  # a sweep counts as half a game short of one
        found = brentq(
            lambda elo: np.mean(score_of(elo - elos)) - wanted, elos.min() - 4000, elos.max() + 4000
        )
        return round(found, 1)

    return Figure(*map(elo_for, (mean_score(pairs), *score_interval(pairs))))
