"""Two players head to head."""

import time
from dataclasses import asdict, dataclass, field
from typing import Any

from evaluator.interface.contestant import PlayerSource
from evaluator.interface.match import Match, Played, match_key
from evaluator.interface.series import Series, stretches
from evolver.analysis.conditions import DEFAULT_GAMES, Conditions
from evolver.arena.forfeits import Forfeits
from evolver.arena.gamelog import log_writer
from evolver.stats.elo import (
    elo_of,
    likelihood_of_superiority,
    mean_score,
    score_interval,
    sprt_verdict,
)
from evolver.stats.tallies import DuelTally, pair_kinds
from fleetcore.errors import BadInputError, quote
from fleetcore.results import OneRow, Record

SPRT_GAMES = 1_000_000
MAX_ELO = 1000


@dataclass(frozen=True, repr=False)
class Comparison(OneRow):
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
    mean_scores: list[float | None]  # over the games that nobody forfeited
    score_name: str
    unfinished: int
    forfeits: list[int]
    verdict: str | None
    seconds: float
    paired: bool = True  # whether the two games of a pair shared a board and luck
    errors: list[Forfeits] = field(default_factory=list)

    shown = ("against", "wins", "draws", "losses", "score", "score_low", "score_high", "elo")
    plotted = ("against", "score", "score_low", "score_high")

    def rows(self) -> list[Record]:
        return [{"player": self.players[0], "against": self.players[1], **asdict(self)}]

    def heading(self) -> str:
        return self.players[0]


def play_match(
    a: PlayerSource, b: PlayerSource, conditions: Conditions, sprt: tuple[float, float] | None
) -> Comparison:
    if sprt is not None:
        _check_bounds(sprt)
    arena, names, players = conditions.set_up((a, b), "duel")
    games, log = conditions.games or (SPRT_GAMES if sprt else DEFAULT_GAMES), conditions.log
    series = Series(match_key(conditions.seed, players), arena.positions_for(games))
    tally, verdict = DuelTally(), None
    save_memory = conditions.memory_saver(arena, players[0])
    with log_writer(log) as write, arena:
        began = time.perf_counter()
        arena.meter.begin(" against ".join(names), None if sprt else 2 * series.count)
        for part in stretches(series, logged=bool(log), gently=bool(sprt)):
            played = arena.play_on(Match(players, part, names if log else ()))
            players = played.players
            if sprt:
                played, verdict = _until_verdict(played, tally.pairs, sprt)
            tally.add(played.results)
            write(played.logs)
            if verdict:
                break
        seconds = time.perf_counter() - began
    save_memory(players[0])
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
        score_name=arena.engine.score_name,
        unfinished=tally.unfinished,
        forfeits=tally.forfeits,
        verdict=verdict,
        seconds=seconds,
        paired=not Match(players, series).remembered,
        errors=arena.bots.errors(),
    )


def _until_verdict(
    played: Played, earlier: list[int], bounds: tuple[float, float]
) -> tuple[Played, str | None]:
    """Tests after every pair, in order, so that batching cannot change the verdict."""
    pairs = list(earlier)
    for count, kind in enumerate(pair_kinds(played.results).tolist(), 1):
        pairs[kind] += 1
        if verdict := sprt_verdict(pairs, *bounds):
            return Played(played.results[:count], played.logs[: 2 * count]), verdict
    return played, None


def _check_bounds(bounds: Any) -> None:
    numbers = isinstance(bounds, tuple | list) and all(isinstance(b, int | float) for b in bounds)
    if not (numbers and len(bounds) == 2 and -MAX_ELO <= bounds[0] < bounds[1] <= MAX_ELO):
        raise BadInputError(
            f"sprt takes LOW,HIGH in Elo, such as 0,10, with LOW below HIGH and both within "
            f"{MAX_ELO} of 0, not {quote(bounds)}."
        )
