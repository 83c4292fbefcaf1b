"""Turning pairings into tables."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from evolver.arena.forfeits import Forfeits, ForfeitTally
from evolver.league.entries import Entry
from evolver.league.pairings import Pairing, PairingSide
from evolver.stats.elo import mean_score, score_interval
from evolver.stats.ratings import find_cycles, fit_ratings
from fleetcore.compiler.records import Longs
from fleetcore.results import Record, Result, Row

LEVEL = 1e-6  # ratings that differ by less than this are equal


@dataclass(frozen=True)
class Standing(Row):
    """One player's row in a league."""

    player: str
    place: int  # players who are level share one
    elo: float
    elo_low: float
    elo_high: float
    score: float  # points a game
    score_low: float
    score_high: float
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    mean_score: float | None  # in the game's own units, over the games that nobody forfeited
    seconds_per_move: float | None  # of a bot
    passes: float | None  # the share of its actions, where the games are logged
    scores: list[float | None]  # against each row of the table
    generation: int | None  # where a campaign's generations are playing
    champion: bool


@dataclass(frozen=True)
class Division(Row):
    name: str
    table: list[Standing]


@dataclass(frozen=True, repr=False)
class League(Result):
    table: list[Standing]  # over all the divisions, best first
    cycles: list[list[str]]
    seconds: float
    bot_seconds: float  # spent waiting for bots, over all the workers
    verdict: str | None  # the conclusions on a campaign, if its generations are playing
    errors: list[Forfeits]
    seed: int
    score_name: str
    divisions: list[Division]
    out: str | None

    plotted = ("player", "elo", "elo_low", "elo_high")
    shown = ("place", *plotted, "wins", "draws", "losses", "forfeits")

    def rows(self) -> list[Record]:
        return list(map(asdict, self.table))

    def heading(self) -> str:
        return self.verdict or ""


def table_of(entries: Mapping[str, Entry], pairings: Sequence[Pairing]) -> list[Standing]:
    names, pairs = list(entries), _pairs(list(entries), pairings)
    elos, reaches = fit_ratings(pairs)
    order, table = np.argsort(-elos.round(6), kind="stable").tolist(), []
    for a in order:
        own = [(p, side) for p in pairings for side in p.sides if side.name == names[a]]

        def summed(field: str) -> float:
            return sum(getattr(side, field) for _, side in own)  # noqa: B023 - called at once

        games, draws, counts = (
            2 * int(pairs[a].sum()),
            sum(p.draws for p, _ in own),
            pairs[a].sum(0),
        )
        completed = sum(pairing.completed for pairing, _ in own)
        low, high = score_interval(counts.tolist())
        table.append(
            Standing(
                player=names[a],
                place=1 + int((elos > elos[a] + LEVEL).sum()),
                elo=float(elos[a]),
                elo_low=float(elos[a] - reaches[a]),
                elo_high=float(elos[a] + reaches[a]),
                score=mean_score(counts),
                score_low=low,
                score_high=high,
                games=games,
                wins=int(summed("wins")),
                draws=draws,
                losses=games - draws - int(summed("wins")),
                forfeits=int(summed("forfeits")),
                mean_score=summed("total") / completed if completed else None,
                seconds_per_move=pace_of([side for _, side in own]),
                passes=summed("passes") / summed("actions") if summed("actions") else None,
                scores=[None if a == b else mean_score(pairs[a, b]) for b in order],
                generation=entries[names[a]].generation,
                champion=entries[names[a]].champion,
            )
        )
    return table


def cycles_in(names: Sequence[str], pairings: Sequence[Pairing]) -> list[list[str]]:
    return [[names[each] for each in cycle] for cycle in find_cycles(_pairs(names, pairings))]


def pace_of(sides: Sequence[PairingSide]) -> float | None:
    """Returns the seconds for a move, leaving out each process's first answer."""
    moves = sum(side.moves for side in sides)
    return sum(side.seconds - side.starting_seconds for side in sides) / moves if moves else None


def errors_in(pairings: Sequence[Pairing]) -> list[Forfeits]:
    """Games are numbered as in a log that holds these pairings in order."""
    tally, earlier_games = ForfeitTally(), 0
    for pairing in pairings:
        tally.add(pairing.errors or (), earlier_games)
        earlier_games += pairing.games
    return tally.rows()


def place_text(row: Standing, table: Sequence[Standing]) -> str:
    """A shared place is written as `2=`."""
    return f"{row.place}" + "=" * (sum(each.place == row.place for each in table) > 1)


def _pairs(names: Sequence[str], pairings: Sequence[Pairing]) -> Longs:
    """`pairs[a, b]` holds a's five pair counts against b."""
    pairs = np.zeros((len(names), len(names), 5), np.int64)
    for pairing in pairings:
        a, b = (names.index(side.name) for side in pairing.sides)
        pairs[a, b] += pairing.pairs
        pairs[b, a] += pairing.pairs[::-1]
    return pairs
