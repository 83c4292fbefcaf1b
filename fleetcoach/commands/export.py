"""`fleetcoach export`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from fleetcoach.commands.options import PlayerName
from fleetcoach.commands.output import show
from fleetcore.errors import BadInputError


def export_command(
    player: PlayerName,
    out: Annotated[Path, Option(help="The Python file to write.")],
    mode: Annotated[
        Literal["duel", "solo"], Option(case_sensitive=False, help="Which `champion` is meant.")
    ] = "duel",
) -> None:
    """Write a classic champion as a standalone HackerRank bot."""
    from evaluator.players.roster import find_entrant
    from evaluator.players.strategy import as_strategy
    from fleetcoach.export.export import HEADING, bot_source
    from fleetcoach.export.relay import contestant_of
    from fleetcore.files import claim_output, write_atomically

    strategy = as_strategy(contestant_of(find_entrant(player), mode))
    if not strategy:
        raise BadInputError(f"{player} is a baseline. Only a champion can be exported.")
    source = bot_source(strategy)
    with claim_output(out, HEADING, "an exported bot"):
        write_atomically(out, source)
    show(f"Wrote {out}, a bot for HackerRank's rules.")
