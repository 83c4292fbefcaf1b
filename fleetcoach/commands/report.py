"""`fleetcoach report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands.options import Measures, Seed, Workers
from fleetcoach.commands.output import show


def report_command(
    folders: Annotated[
        list[Path], Argument(help="A campaign's folder, finished or not; several; or a sweep's.")
    ],
    seed: Seed = 0,
    workers: Workers = None,
    out: Annotated[
        Path | None, Option(help="Default: FOLDER/report.html, or for several, campaigns.html.")
    ] = None,
    measures: Measures = None,
) -> None:
    """Write a page: one campaign's charts and a game to step through, or several overlaid."""
    from fleetcoach.report.page import write_report

    show(str(write_report(*folders, seed=seed, workers=workers, out=out)))
