"""Showing a campaign as it runs."""

from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from evolver.coach.run import Watcher
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.history import HistoryRow
from fleetcoach.commands.output import err, say


def strength_text(mean: float, low: float, high: float, duel: bool) -> str:
    form = ".1%" if duel else ".2f"
    return f"{mean:{form}} ({low:{form}} to {high:{form}})"


class Display(Watcher):
    """A line for each generation, and a bar in a terminal."""

    def __init__(self) -> None:
        columns = ("generation", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left")
        self.bar = Progress(
            *columns, console=err, transient=True, refresh_per_second=2, disable=not err.is_terminal
        )
        self.folder: Path | None = None

    def opened(self, folder: Path, state: Checkpoint) -> None:
        self.folder, self.campaign = folder, state.campaign
        campaign = state.campaign
        say(
            f"{campaign.name}: {campaign.population} players, {campaign.generations} generations "
            f"of {campaign.rules['game']} ({campaign.mode}), saved in {folder}",
            "bold",
        )
        if campaign.mode == "duel":
            say("Each generation's best, rated against the campaign's own past:", "dim")
        self.task = self.bar.add_task("", total=campaign.generations, completed=state.generation)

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
        crowned = row.champion_generation == row.generation
        say(f"{row.generation:4}  {rated:<16} {what} {figures}" + "  new champion" * crowned)
        self.bar.advance(self.task)
