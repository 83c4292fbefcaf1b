"""Judging a sweep's champions on the same fresh games, with an interval over the seeds."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from evaluator.players.champion import load_champion
from evaluator.players.contestant import Contestant
from evaluator.players.strategy import Strategy
from evolver.analysis.results import Record, Result, Row
from evolver.analysis.round_robin import evenly_spaced
from evolver.arena.arena import Arena
from evolver.arena.streams import Purpose, derive
from evolver.coach.progress import DECIMALS, strength
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import read_history
from evolver.coach.sweeping import Setting, label_of, write_manifest
from evolver.stats.tallies import Sample
from fleetgames.games import new_referee

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_PEERS = 12


@dataclass(frozen=True)
class SweepRow(Row):
    settings: dict[str, Any]
    strength: float  # the mean over its seeds
    strength_low: float | None  # one seed gives no interval
    strength_high: float | None
    strengths: list[float]  # of each seed
    runs: list[str]


@dataclass(frozen=True, repr=False)
class Sweep(Result):
    table: list[SweepRow]  # best first
    of: str  # what `strength` is
    games: int  # for each champion
    out: str

    shown = plotted = ("setting", "strength", "strength_low", "strength_high")

    def rows(self) -> list[Record]:
        return [
            {"setting": label_of(row.settings), **row.settings, **asdict(row)} for row in self.table
        ]

    def heading(self) -> str:
        return f"Mean {self.of}, over {len(self.table[0].runs)} seeds"

    def curves(self, column: str = "strength") -> "Figure":
        """A column of the runs' histories, overlaid."""
        from evolver.analysis.plots import curves

        groups = {
            label_of(row.settings): [
                list(map(asdict, read_history(Folder(Path(run)).history))) for run in row.runs
            ]
            for row in self.table
        }
        return curves(groups, column, column)


def ranked(settings: Sequence[Setting], out: Path, games: int, workers: int | None) -> Sweep:
    first = settings[0].campaign
    champions = [[load_champion(Folder(p).champion).strategy for p in s.folders] for s in settings]
    rows = []
    for setting, own in zip(settings, champions, strict=True):
        campaign = setting.campaign
        peers = [
            champion
            for other, theirs in zip(settings, champions, strict=True)
            for champion in theirs
            if other.campaign.rules == campaign.rules
        ]
        peers = [peers[at] for at in evenly_spaced(range(len(peers)), MOST_PEERS)]
        # One reference for all that can meet it, even if the reference is what is varied.
        alike = next(each for each in settings if each.campaign.rules == campaign.rules)
        reference, key = (
            Folder(alike.folders[0]).load().reference,
            derive(first.seed, Purpose.SWEEP),
        )
        rules = campaign.game_rules()
        with Arena(rules, campaign.mode, workers, **campaign.arena_options()) as arena:
            arena.meter.begin(f"Judging {label_of(setting.values)}")
            figures = [_strength(arena, each, reference, peers, (key, games)) for each in own]
        sample = Sample().add(np.array(figures))
        low, high = (end if end is None else round(end, DECIMALS) for end in sample.interval)
        mean, runs = round(sample.mean, DECIMALS), list(map(str, setting.folders))
        rows.append(SweepRow(setting.values, mean, low, high, figures, runs))
    referee, duel = new_referee(first.game_rules(), first.mode), first.mode == "duel"
    rows.sort(key=lambda row: row.strength, reverse=duel or not referee.low_score_is_good)
    of = f"score against {Path(str(first.reference)).name} and the sweep's champions"
    sweep = Sweep(rows, of if duel else referee.score_name, games, str(out))
    write_manifest(out, list(map(asdict, rows)), of=sweep.of, games=games)
    return sweep


def _strength(
    arena: Arena,
    player: Strategy,
    reference: Contestant,
    peers: list[Strategy],
    on: tuple[int, int],
) -> float:
    """A score against a baseline soon reads 100%, so half of a duel's games are against peers."""
    key, games = on
    if arena.mode == "solo":
        return strength(arena, player, reference, key, games).mean
    each = -(-games // (2 * len(peers)))
    against_peers = [
        strength(arena, player, p, derive(key, Purpose.SWEEP, n), each).mean
        for n, p in enumerate(peers)
    ]
    against_reference = strength(arena, player, reference, key, -(-games // 2)).mean
    return round((against_reference + float(np.mean(against_peers))) / 2, DECIMALS)
