"""`fleetcoach report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands.options import Measures, Seed, Workers
from fleetcoach.commands.output import say, show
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
    live: Annotated[
        bool, Option("--live", help="Serve the page, and follow the campaign as it runs.")
    ] = False,
    port: Annotated[int | None, Option(help="For --live. Default: any free one.")] = None,
    measures: Measures = None,
) -> None:
    """Write a page: one campaign's charts and a game to step through, or several overlaid."""
    from fleetcoach.report.page import write_report
    from fleetgames.python.declaring import declared

    if isinstance(declared(rules), str):
        raise BadInputError("a report uses its campaign's rules. --rules only loads py:FILE:NAME.")
    if live and (out or len(folders) > 1):
        raise BadInputError("--live serves one campaign's page, and writes no file.")
    if port is not None and not live:
        raise BadInputError("--port goes with --live.")
    if live:
        _serve(folders[0], seed, workers, port or 0)
    else:
        show(str(write_report(*folders, seed=seed, workers=workers, out=out)))


def _serve(folder: Path, seed: int, workers: int | None, port: int) -> None:
    from fleetcoach.report.live import live_app
    from fleetcoach.web.server import listen, server_of, url_of

    server = server_of(live_app(folder, seed, workers))
    with listen(port) as listener:
        show(url_of(listener))
        say("Open that address in a browser. Ctrl-C stops the server, not the campaign.", "dim")
        server.run([listener])
