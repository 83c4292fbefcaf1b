"""Players clearing the same boards alone."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from evaluator.interface.contestant import PlayerSource
from evaluator.interface.match import Match, match_key
from evaluator.interface.series import Series, stretches
from evolver.analysis.conditions import DEFAULT_GAMES, Conditions
from evolver.arena.arena import Arena
from evolver.arena.forfeits import Forfeits
from evolver.arena.gamelog import log_writer
from evolver.stats.tallies import Sample
from fleetcore.errors import BadInputError
from fleetcore.results import OneRow


@dataclass(frozen=True, repr=False)
class SoloResult(OneRow):
    player: str
    games: int
    mean: float
    mean_low: float | None
    mean_high: float | None
    median: float
    stdev: float | None
    difference: float  # from the first player, board by board
    difference_low: float | None
    difference_high: float | None
    score_name: str
    unfinished: int
    seconds: float
    errors: list[Forfeits]

    shown = ("player", "mean", "mean_low", "mean_high", "median", "difference", "unfinished")
    plotted = ("player", "mean", "mean_low", "mean_high")

    def heading(self) -> str:
        return f"{self.score_name.capitalize()} in {self.games:,} games"


def solo_each(
    players: Sequence[PlayerSource], conditions: Conditions, boards: Path | None = None
) -> list[SoloResult]:
    """Plays fresh boards, or each board of a file once."""
    if boards and conditions.generator:
        raise BadInputError("give --boards or --generator, not both.")
    arena, names, seated = conditions.set_up(players, "solo")
    games, log, tallies = conditions.games, conditions.log, [_SoloTally(n, arena) for n in names]
    given = arena.engine.read_positions(boards, games) if boards else None
    count = (games or DEFAULT_GAMES) if given is None else len(given)
    series = Series(match_key(conditions.seed, seated), count, positions=given)
    save_memory = conditions.memory_saver(arena, seated[0])
    with log_writer(log) as write, arena:
        began = time.perf_counter()
        arena.meter.begin("Playing solo", count * len(names))
        for part in stretches(series, logged=bool(log)):
            matches = [
                Match((who,), part, (name,) if log else ())
                for who, name in zip(seated, names, strict=True)
            ]
            played = list(map(arena.play_on, matches))
            seated = tuple(each.players[0] for each in played)
            worst = arena.engine.worst_solo_score
            scores = [np.where(r["forfeit"], worst, r["scores"][..., 0])[:, 0] for r, *_ in played]
            for tally, each, own in zip(tallies, played, scores, strict=True):
                tally.scores.add(own)
                tally.differences.add((own - scores[0]).round(6))
                tally.unfinished += int(each.results["unfinished"].sum())
            write(chain.from_iterable(zip(*(each.logs for each in played), strict=True)))
        seconds = time.perf_counter() - began
    save_memory(seated[0])
    return [
        tally.result(arena.engine.score_name, seconds, arena.bots.errors(who))
        for tally, who in zip(tallies, seated, strict=True)
    ]


class _SoloTally:
    def __init__(self, player: str, arena: Arena) -> None:
        self.player, self.unfinished = player, 0
        self.scores, self.differences = Sample(arena.score_range), Sample()

    def result(self, score_name: str, seconds: float, errors: list[Forfeits]) -> SoloResult:
        scores, differences = self.scores, self.differences
        return SoloResult(
            player=self.player,
            games=scores.size,
            mean=scores.mean,
            mean_low=scores.interval[0],
            mean_high=scores.interval[1],
            median=scores.median,
            stdev=scores.stdev,
            difference=differences.mean,
            difference_low=differences.interval[0],
            difference_high=differences.interval[1],
            score_name=score_name,
            unfinished=self.unfinished,
            seconds=seconds,
            errors=errors,
        )
