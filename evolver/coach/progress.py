"""How strong a player is: against the reference, and against the campaign's own past."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evaluator.players.genome import BuiltIn
from evolver.arena.arena import Arena
from evolver.arena.cross_table import pair_counts
from evolver.coach.hall import HallMember
from evolver.stats.elo import mean_score, score_interval, score_of
from evolver.stats.tallies import DuelTally, Sample

DECIMALS = 4
MOST_ANCHORS = 4


class Figure(NamedTuple):
    """An estimate with its 95% interval."""

    mean: float
    low: float
    high: float


def strength(arena: Arena, player: BuiltIn, reference: Contestant, key: int, games: int) -> Figure:
    """Returns a score against the reference, or a solo mean."""
    series = Series(key, arena.positions_for(games))
    (played,) = arena.play([Match((player, reference)[: arena.seats], series)])
    figures: tuple[Any, ...]
    if arena.mode == "duel":
        pairs = DuelTally().add(played.results).pairs
        figures = (mean_score(pairs), *score_interval(pairs))
    else:
        sample = Sample(arena.score_range).add(played.results["scores"][:, 0, 0])
        figures = (sample.mean, *sample.interval)
    return Figure(*(round(figure, DECIMALS) for figure in figures))


def rating(
    arena: Arena, player: BuiltIn, hall: Sequence[HallMember], key: int, games: int
) -> Figure:
    """Returns the Elo rating that fits the player's score against some earlier best players.

    Their own ratings are taken as known, starting from 0 for generation 0.
    """
    rated = [member for member in hall if member.rating is not None]
    if not rated:
        return Figure(0, 0, 0)
    # The latest are the nearest in strength, and so tell the most. The older ones expose a cycle.
    backs = np.geomspace(1, len(rated), MOST_ANCHORS).round().astype(int).tolist()
    anchors = [rated[-back] for back in dict.fromkeys(backs)]
    each_games = 2 * -(-arena.positions_for(games) // len(anchors))
    counts = pair_counts(arena, ((player, each.player) for each in anchors), each_games, key)
    pairs = counts.sum(axis=0).tolist()
    elos, edge = np.array([each.rating for each in anchors]), 0.25 / sum(pairs)

    def elo_for(score: float) -> float:
        from scipy.optimize import brentq  # this is slow to import, and only a campaign needs it

        wanted = min(max(score, edge), 1 - edge)  # a sweep counts as half a game short of one
        ends = elos.min() - 4000, elos.max() + 4000
        return round(brentq(lambda elo: np.mean(score_of(elo - elos)) - wanted, *ends), 1)

    return Figure(*map(elo_for, (mean_score(pairs), *score_interval(pairs))))
