"""`fleetcoach play`."""

from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands.options import PLAYER_HELP, Measures, RulesName
from fleetcoach.commands.output import say, show

DEFAULT_PORT = 8471


def play_command(
    player: Annotated[str | None, Argument(help=PLAYER_HELP)] = None,
    rules: RulesName = None,
    port: Annotated[int, Option(help="On this machine only. 0 picks a free one.")] = DEFAULT_PORT,
    measures: Measures = None,
) -> None:
    """Play against any player in a browser, or watch two of them play."""
    from fleetcoach.web.catalog import Catalog
    from fleetcoach.web.server import listen, new_server, url_of

    with listen(port) as listener:
        server = new_server(Catalog(player, rules), listener)
        show(url_of(listener))
        say("Open that address in a browser. Ctrl-C stops the server.", "dim")
        server.run([listener])
