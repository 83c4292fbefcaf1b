"""Measuring a sweep's champions on the same fresh games, with an interval over the seeds."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.loading import new_engine
from evaluator.interface.series import Purpose, derive
from evaluator.players.champion import load_champion
from evaluator.players.genome import BuiltIn
from evolver.arena.arena import Arena
from evolver.arena.cross_table import evenly_spaced, pair_counts
from evolver.coach.arenas import new_arena
from evolver.coach.conclusions import on_sweep
from evolver.coach.progress import DECIMALS, strength
from evolver.coach.settings import Campaign
from evolver.coach.storage.folder import Folder
from evolver.coach.storage.history import read_history
from evolver.coach.sweeping import Setting, label_of, write_manifest
from evolver.stats.elo import mean_score
from evolver.stats.tallies import Sample
from fleetcore.results import Record, Result, Row

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_PEERS = 12
NOT_RANKED = "These settings play different games, so they are not ranked."


@dataclass(frozen=True)
class SweepRow(Row):
    settings: dict[str, Any]
    place: int | None  # None unless all the settings play the same games
    strength: float  # the mean over its seeds
    strength_low: float | None  # one seed gives no interval
    strength_high: float | None
    strengths: list[float]  # of each seed
    runs: list[str]


@dataclass(frozen=True, repr=False)
class Sweep(Result):
    table: list[SweepRow]  # best first, if they are ranked
    of: str  # what `strength` is
    games: int  # for each champion
    out: str
    ranked: bool  # false if the rules or the boards were varied
    verdict: str | None  # on whether the leader's lead is real

    shown = plotted = ("setting", "strength", "strength_low", "strength_high")

    def rows(self) -> list[Record]:
        return [
            {"setting": label_of(row.settings), **row.settings, **asdict(row)} for row in self.table
        ]

    def heading(self) -> str:
        heading = f"Mean {self.of}, over {len(self.table[0].runs)} seeds"
        return heading if self.ranked else f"{heading}. {NOT_RANKED}"

    def curves(self, column: str = "strength") -> "Figure":
        """Plots one column of all the runs' histories."""
        from fleetcore.plots import curves

        groups = {
            label_of(row.settings): [
                list(map(asdict, read_history(Folder(Path(run)).history))) for run in row.runs
            ]
            for row in self.table
        }
        return curves(groups, column, column)


def ranked(settings: Sequence[Setting], out: Path, games: int, workers: int | None) -> Sweep:
    """Settings are ranked only against others that play the same games."""
    groups: dict[str, list[Setting]] = {}
    for setting in settings:
        groups.setdefault(_games_played_by(setting.campaign), []).append(setting)
    is_ranked = len(groups) == 1
    tables = [_ranked_alike(group, games, workers, is_ranked) for group in groups.values()]
    rows, verdict = [row for table, _ in tables for row in table], tables[0][1]
    if not is_ranked:
        rows = [replace(row, place=None) for row in rows]
    first = settings[0].campaign
    of = new_engine(first.game_rules(), first.mode).score_name
    if first.mode == "duel":
        of = f"score against {Path(first.reference_name).name} and the sweep's champions"
    write_manifest(
        out, list(map(asdict, rows)), of=of, games=games, ranked=is_ranked, verdict=verdict
    )
    return Sweep(rows, of, games, str(out), is_ranked, verdict)


def _games_played_by(campaign: Campaign) -> str:
    boards = campaign.model_dump_json(include={"rules", "family", "generator"})
    return f"{boards} {campaign.games.match}"


def _ranked_alike(
    settings: Sequence[Setting], games: int, workers: int | None, concludes: bool
) -> tuple[list[SweepRow], str | None]:
    """Also returns a verdict on the leader. All meet the first one's reference."""
    first, reference = settings[0].campaign, Folder(settings[0].folders[0]).load().reference
    champions = [[load_champion(Folder(p).champion).player for p in s.folders] for s in settings]
    everyone = [champion for own in champions for champion in own]
    peers = [everyone[at] for at in evenly_spaced(range(len(everyone)), MOST_PEERS)]
    rows, key = [], derive(first.seed, Purpose.SWEEP)
    with new_arena(first, workers) as arena:
        for setting, own in zip(settings, champions, strict=True):
            arena.meter.begin(f"Measuring {label_of(setting.values)}")
            figures = [_strength(arena, each, reference, peers, (key, games)) for each in own]
            sample = Sample(arena.score_range).add(np.array(figures))
            low, high = (end if end is None else round(end, DECIMALS) for end in sample.interval)
            mean, runs = round(sample.mean, DECIMALS), list(map(str, setting.folders))
            rows.append(SweepRow(setting.values, None, mean, low, high, figures, runs))
        sign = -1 if first.mode == "solo" and arena.engine.low_score_is_good else 1
        order = sorted(range(len(rows)), key=lambda at: -sign * rows[at].strength)
        verdict, fresh = None, (derive(first.seed, Purpose.SWEEP, 1), games)
        if concludes and len(order) > 1:
            arena.meter.begin("Testing the two leaders again")
            again = [
                [sign * _strength(arena, each, reference, peers, fresh) for each in champions[at]]
                for at in order[:2]
            ]
            verdict = str(on_sweep([label_of(rows[at].settings) for at in order[:2]], again))
    strengths = [rows[at].strength for at in order]
    return [
        replace(rows[at], place=1 + strengths.index(rows[at].strength)) for at in order
    ], verdict


def _strength(
    arena: Arena,
    player: BuiltIn,
    reference: Contestant,
    peers: list[BuiltIn],
    on: tuple[int, int],
) -> float:
    """A score against a baseline soon reads 100%, so half of a duel's games are against peers."""
    key, games = on
    if arena.mode == "solo":
        return strength(arena, player, reference, key, games).mean
    duels, each = ((player, peer) for peer in peers), -(-games // (2 * len(peers)))
    counts = pair_counts(arena, duels, each, derive(key, Purpose.SWEEP))
    against_peers = mean_score(counts.sum(0).tolist())
    against_reference = strength(arena, player, reference, key, -(-games // 2)).mean
    return round((against_reference + against_peers) / 2, DECIMALS)
