"""Showing a campaign as it runs."""

import shlex
import time
from collections.abc import Sequence
from pathlib import Path

from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from evolver.coach.run import Watcher
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.history import HistoryRow
from fleetcoach.commands.output import err, say


def strength_text(mean: float, low: float, high: float, duel: bool) -> str:
    form = ".1%" if duel else ".2f"
    return f"{mean:{form}} ({low:{form}} to {high:{form}})"


class Display(Watcher):
    """A line for each generation, and a bar in a terminal."""

    def __init__(self, rules: str | None, measures: Sequence[Path] | None) -> None:
        # Code runs only when the user names it, so the report must be given it again.
        self.own_code = [word for path in measures or () for word in ("--measures", str(path))]
        self.own_code += ["--rules", rules] if rules and rules.startswith("py:") else []
        columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), "left")
        self.bar = Progress(
            *columns, console=err, transient=True, refresh_per_second=2, disable=not err.is_terminal
        )
        self.folder: Path | None = None

    def opened(self, folder: Path, state: Checkpoint) -> None:
        self.folder, self.campaign = folder, state.campaign
        campaign = state.campaign
        limits = {
            "games": campaign.budget,
            "generations": campaign.generations,
            "seconds": campaign.time_budget,
        }
        length = " or ".join(f"{most:,.0f} {unit}" for unit, most in limits.items() if most)
        say(
            f"{campaign.name}: {campaign.population} players, {length} "
            f"of {campaign.rules['game']} ({campaign.mode}), saved in {folder}",
            "bold",
        )
        watch = shlex.join(["fleetcoach", "report", str(folder), "--live", *self.own_code])
        say(f"To watch it in a browser, run this in another terminal: {watch}", "dim")
        if campaign.mode == "duel":
            say("Each generation's best, rated against the campaign's own past:", "dim")
        self._began = time.monotonic()
        self.task = self.bar.add_task("", total=1)
        self.bar.update(self.task, completed=self._done(state.generation, state.games))

    def _done(self, generations: int, games: int) -> float:
        """Returns the share that is used of whichever limit is nearest."""
        campaign, seconds = self.campaign, time.monotonic() - self._began
        limits = campaign.budget, campaign.generations, campaign.time_budget
        return max(
            used / most
            for used, most in zip((games, generations, seconds), limits, strict=True)
            if most
        )

    def generation_done(self, row: HistoryRow) -> None:
        duel = self.campaign.mode == "duel"
        figures = strength_text(row.strength, row.strength_low, row.strength_high, duel)
        what = f"against {self.campaign.reference}" if duel else "averages"
        form, reach = (
            "+.0f" if duel else "+.2f",
            ((row.rating_high or 0) - (row.rating_low or 0)) / 2,
        )
        rated = (
            f"{'Elo' if duel else 'gain'} {row.rating:{form}} \N{PLUS-MINUS SIGN}{reach:{form[1:]}}"
        )
        crowned = 0 < row.champion_generation == row.generation
        attack = "" if row.attack is None else f"  best attack {row.attack:.0%}"
        done = min(self._done(row.generation + 1, row.games), 1)
        line = f"{row.generation:4} {done:4.0%} done  {rated:<16} {what} {figures}{attack}"
        say(line + "  new champion" * crowned)
        self.bar.update(self.task, completed=done)
