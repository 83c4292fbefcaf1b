"""All against all."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from pathlib import Path

import numpy as np

from evaluator.players.contestant import Contestant
from evaluator.players.roster import saved_generations
from evolver.analysis.conditions import DEFAULT_GAMES, Conditions, stretches
from evolver.arena.arena import Arena
from evolver.arena.match import Match
from evolver.arena.streams import Purpose, Series, derive
from evolver.stats.elo import mean_score
from evolver.stats.ratings import find_cycles, fit_ratings
from evolver.stats.tallies import pair_kinds
from fleetcore.compiler.records import Longs
from fleetcore.errors import BadInputError

MAX_PLAYERS = 64


@dataclass(frozen=True)
class Standing:
    """One player's row in a league."""

    player: str
    elo: float
    elo_low: float
    elo_high: float
    games: int
    forfeits: int
    scores: list[float | None]  # against each row of the table


@dataclass(frozen=True)
class League:
    table: list[Standing]
    cycles: list[list[str]]
    seconds: float


def play_league(players: Sequence[str], conditions: Conditions, most: int) -> League:
    """`most` is how many of a lone campaign folder's generations take part."""
    names = _with_generations(players, most)
    if not 2 <= len(names) <= MAX_PLAYERS:
        raise BadInputError(
            f"a league takes 2 to {MAX_PLAYERS} different players, not {len(names)}."
        )
    arena, _, contestants = conditions.set_up(names, "duel", tolerant=True)
    games, seed = conditions.games or DEFAULT_GAMES, conditions.seed
    with arena:
        began = time.perf_counter()
        arena.meter.begin("The league", comb(len(names), 2) * 2 * arena.deals_for(games))
        pairs = all_against_all(arena, contestants, games, seed)
        seconds = time.perf_counter() - began
    elos, reaches = fit_ratings(pairs)
    order = np.argsort(-elos, kind="stable").tolist()
    table = [
        Standing(
            player=names[a],
            elo=float(elos[a]),
            elo_low=float(elos[a] - reaches[a]),
            elo_high=float(elos[a] + reaches[a]),
            games=2 * int(pairs[a].sum()),
            forfeits=arena.bots.forfeits[contestants[a]],
            scores=[None if a == b else mean_score(pairs[a, b]) for b in order],
        )
        for a in order
    ]
    return League(table, [[names[each] for each in cycle] for cycle in find_cycles(pairs)], seconds)


def all_against_all(arena: Arena, players: Sequence[Contestant], games: int, seed: int) -> Longs:
    """`pairs[a, b]` holds a's five pair counts against b. Each match has its own boards."""
    pairs = np.zeros((len(players), len(players), 5), np.int64)
    for a, b in combinations(range(len(players)), 2):
        for part in stretches(Series(derive(seed, Purpose.MATCH, a, b), arena.deals_for(games))):
            (played,) = arena.play([Match((players[a], players[b]), part)])
            pairs[a, b] += np.bincount(pair_kinds(played.results), minlength=5)
        pairs[b, a] = pairs[a, b, ::-1]
    return pairs


def evenly_spaced(items: Sequence[int], most: int) -> list[int]:
    """At most so many, with the first and the last."""
    picks = np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)
    return [items[pick] for pick in picks.tolist()]


def _with_generations(players: Sequence[str], most: int) -> list[str]:
    """One campaign folder stands for its generations. Several stand for their champions."""
    folders = [name for name in players if saved_generations(Path(name))]
    names = []
    for name in players:
        if folders == [name]:
            chosen = evenly_spaced(saved_generations(Path(name)), most)
            names += [f"{Path(name)}@{generation}" for generation in chosen]
        else:
            names.append(name)
    return list(dict.fromkeys(names))
