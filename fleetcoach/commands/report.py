"""`fleetcoach report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from fleetcoach.commands.options import Seed, Workers
from fleetcoach.commands.output import show


def report_command(
    folder: Annotated[Path, Argument(help="A campaign folder, finished or still running.")],
    seed: Seed = 0,
    workers: Workers = None,
) -> None:
    """Write FOLDER/report.html: charts of a campaign, and a game to step through."""
    from fleetcoach.report.page import write_report

    show(str(write_report(folder, seed, workers)))
