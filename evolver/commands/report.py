"""`fleetcoach report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from evolver.commands.options import Seed, Workers
from evolver.commands.output import show


def report(
    folder: Annotated[Path, Argument(help="A campaign folder, finished or still running.")],
    seed: Seed = 0,
    workers: Workers = None,
) -> None:
    """Write FOLDER/report.html: charts of a campaign, and a game to step through."""
    from evolver.report.page import write_report

    show(str(write_report(folder, seed, workers)))
