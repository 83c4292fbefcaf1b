"""Measuring players: two head to head, or one alone."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import numpy as np

from evaluator.roster import find_entrant, rules_for
from evolver.arena.streams import Purpose, Series, derive
from evolver.arena.table import Bout
from evolver.arena.workers import Arena
from evolver.elo import elo_of, likelihood_of_superiority, mean_score, score_interval
from evolver.gamelog import log_writer
from evolver.tallies import DuelTally, Sample
from fleetgames.boards import read_boards
from fleetgames.errors import BadInputError, quote
from fleetgames.games import RulesSource
from fleetgames.records import Ints

DEFAULT_GAMES = 1000
MAX_GAMES = 10**9
MAX_SEED = 2**63 - 1
# Games are played in stretches, so that memory stays flat however many there are.
STRETCH = 50_000
LOGGED_STRETCH = 50


@dataclass(frozen=True)
class Comparison:
    """All from the first player's side. An Elo of None is infinite."""

    players: list[str]
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    score_low: float
    score_high: float
    pairs: list[int]
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    los: float
    mean_scores: list[float]
    score_name: str
    unfinished: int
    verdict: str | None
    seconds: float


@dataclass(frozen=True)
class SoloResult:
    player: str
    games: int
    mean: float
    mean_low: float | None
    mean_high: float | None
    median: float
    stdev: float | None
    score_name: str
    unfinished: int
    seconds: float


def compare(
    a: str | Path,
    b: str | Path,
    rules: RulesSource | None = None,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    workers: int | None = None,
    log: str | Path | None = None,
) -> Comparison:
    """Plays `a` against `b` in pairs of games, each on one board with the seats swapped."""
    check_series(games, seed)
    entrants = [find_entrant(a), find_entrant(b)]
    arena = Arena(rules_for(entrants, rules), "duel", workers)
    players = tuple(entrant.contestant(arena.rules, "duel") for entrant in entrants)
    names, tally = tuple(entrant.name for entrant in entrants), DuelTally()
    series = Series(derive(seed, Purpose.MATCH), arena.deals_for(games))
    with log_writer(Path(log) if log else None) as write, arena:
        began = time.perf_counter()
        for part in stretches(series, logged=bool(log)):
            (played,) = arena.play([Bout(players, part, names if log else ())])
            tally.add(played.results)
            write(played.logs)
        seconds = time.perf_counter() - began
    score, (low, high) = mean_score(tally.pairs), score_interval(tally.pairs)
    return Comparison(
        players=list(names),
        games=tally.games,
        wins=tally.wins,
        draws=tally.draws,
        losses=tally.losses,
        score=score,
        score_low=low,
        score_high=high,
        pairs=tally.pairs,
        elo=elo_of(score),
        elo_low=elo_of(low),
        elo_high=elo_of(high),
        los=likelihood_of_superiority(tally.pairs),
        mean_scores=tally.mean_scores,
        score_name=arena.referee.score_name,
        unfinished=tally.unfinished,
        verdict=None,
        seconds=seconds,
    )


def solo(
    player: str | Path,
    rules: RulesSource | None = None,
    games: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    boards: Path | None = None,
    log: Path | None = None,
) -> SoloResult:
    """Plays `games` fresh boards, or each board of a file once."""
    check_series(DEFAULT_GAMES if games is None else games, seed)
    entrant = find_entrant(player)
    arena = Arena(rules_for([entrant], rules), "solo", workers)
    contestant = entrant.contestant(arena.rules, "solo")
    layouts = _given_layouts(boards, arena, games) if boards else None
    count = (games or DEFAULT_GAMES) if layouts is None else len(layouts)
    series = Series(derive(seed, Purpose.MATCH), count, layouts=layouts)
    scores, unfinished = Sample(), 0
    with log_writer(log) as write, arena:
        began = time.perf_counter()
        for part in stretches(series, logged=bool(log)):
            (played,) = arena.play([Bout((contestant,), part, (entrant.name,) if log else ())])
            scores.add(played.results["scores"][:, 0, 0])
            unfinished += int(played.results["unfinished"].sum())
            write(played.logs)
        seconds = time.perf_counter() - began
    low, high = scores.interval
    return SoloResult(
        entrant.name,
        scores.size,
        scores.mean,
        low,
        high,
        scores.median,
        scores.stdev,
        arena.referee.score_name,
        unfinished,
        seconds,
    )


def check_series(games: int, seed: int) -> None:
    for name, value, low, high in (("games", games, 1, MAX_GAMES), ("seed", seed, 0, MAX_SEED)):
        if not isinstance(value, int | np.integer) or not low <= value <= high:
            raise BadInputError(
                f"{name} must be a whole number from {low} to {high:,}, not {quote(value)}."
            )


def stretches(series: Series, logged: bool = False) -> Iterator[Series]:
    length = LOGGED_STRETCH if logged else STRETCH
    return (series.part(start, length) for start in range(0, series.count, length))


def _given_layouts(path: Path, arena: Arena, most: int | None) -> Ints:
    ships = len(arena.rules.fleet)
    layouts = islice(read_boards(path, arena.rules), most)
    return np.fromiter(chain.from_iterable(layouts), np.int32).reshape(-1, 1, ships)
