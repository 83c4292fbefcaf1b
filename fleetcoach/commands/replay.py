"""`fleetcoach replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import fleetcoach
from fleetcoach.commands.options import Measures
from fleetcoach.commands.output import show


def replay_command(
    log: Annotated[Path, Argument(help="A log, such as a tournament's games.jsonl.")],
    game: Annotated[int, Option(min=0, max=10**12, help="Its line, from 0.")] = 0,
    player: Annotated[str, Option(help="The champion that looks over both seats.")] = "champion",
    out: Annotated[Path | None, Option(help="Default: LOG-GAME.html, beside the log.")] = None,
    measures: Measures = None,
) -> None:
    """Write a logged game as a page, marked where a champion would have done most differently."""
    show(str(fleetcoach.replay(log, game, player=player, out=out)))
