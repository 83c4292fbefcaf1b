"""All against all, among compiled players."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evolver.arena.arena import Arena
from evolver.stats.tallies import pair_kinds
from fleetcore.compiler.records import Longs


def all_against_all(arena: Arena, players: Sequence[Contestant], games: int, seed: int) -> Longs:
    """`pairs[a, b]` holds a's five pair counts against b. Each match has its own boards."""
    pairs = np.zeros((len(players), len(players), 5), np.int64)
    for a, b in combinations(range(len(players)), 2):
        series = Series(derive(seed, Purpose.MATCH, a, b), arena.deals_for(games))
        (played,) = arena.play([Match((players[a], players[b]), series)])
        pairs[a, b] = np.bincount(pair_kinds(played.results), minlength=5)
        pairs[b, a] = pairs[a, b, ::-1]
    return pairs


def evenly_spaced(items: Sequence[int], most: int) -> list[int]:
    """At most so many, with the first and the last."""
    picks = np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)
    return [items[pick] for pick in picks.tolist()]
