"""`fleetcoach play`."""

from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands.options import PLAYER_HELP, Measures, RulesName
from fleetcoach.commands.output import say, show

DEFAULT_PORT = 8471


def play_command(
    players: Annotated[
        list[str] | None, Argument(help=f"{PLAYER_HELP} A campaign brings all its generations.")
    ] = None,
    rules: RulesName = None,
    port: Annotated[int, Option(help="0 picks a free one.")] = DEFAULT_PORT,
    host: Annotated[
        str, Option(help="0.0.0.0 lets in a phone, and anything else on your network.")
    ] = "127.0.0.1",
    measures: Measures = None,
) -> None:
    """Play against any player in a browser, watch two play, or get advice on a real game."""
    from fleetcoach.web.app import new_app
    from fleetcoach.web.catalog import Catalog
    from fleetcoach.web.journal import Journal, usual_folder
    from fleetcoach.web.server import is_shared, listen, server_of, url_of

    with listen(port, host) as listener:
        catalog = Catalog(players or (), rules)
        server = server_of(new_app(catalog, Journal(usual_folder()), is_shared(listener)))
        show(url_of(listener))
        say("Open that address in a browser. Ctrl-C stops the server.", "dim")
        if is_shared(listener):
            say("A phone on the same Wi-Fi can open it too. So can anyone else there.", "yellow")
        else:
            say("To reach it from a phone, start again with --host 0.0.0.0.", "dim")
        server.run([listener])
