"""`fleetcoach report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands.options import Measures, Seed, Workers
from fleetcoach.commands.output import show
from fleetcore.errors import BadInputError


def report_command(
    folders: Annotated[
        list[Path], Argument(help="A campaign's folder, finished or not; several; or a sweep's.")
    ],
    rules: Annotated[
        str | None, Option(metavar="py:FILE:NAME", help="The game, if it is one of your own.")
    ] = None,
    seed: Seed = 0,
    workers: Workers = None,
    out: Annotated[
        Path | None, Option(help="Default: FOLDER/report.html, or for several, campaigns.html.")
    ] = None,
    measures: Measures = None,
) -> None:
    """Write a page: one campaign's charts and a game to step through, or several overlaid."""
    from fleetcoach.report.page import write_report
    from fleetgames.python.declaring import declared

    if isinstance(declared(rules), str):
        raise BadInputError("a report uses its campaign's rules. --rules only loads py:FILE:NAME.")
    show(str(write_report(*folders, seed=seed, workers=workers, out=out)))
