"""`fleetcoach export`."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from fleetcoach.commands.options import Measures, PlayerName
from fleetcoach.commands.output import show


def export_command(
    player: PlayerName,
    out: Annotated[Path, Option(help="The Python file to write.")],
    protocol: Annotated[
        Literal["hackerrank", "jsonl"] | None,
        Option(
            case_sensitive=False,
            help="A jsonl bot can also be imported. Default: hackerrank, unless --rules differ.",
        ),
    ] = None,
    rules: Annotated[
        str | None, Option(help="Default, for jsonl: the champion's own, or classic.")
    ] = None,
    mode: Annotated[
        Literal["duel", "solo"], Option(case_sensitive=False, help="Which `champion` is meant.")
    ] = "duel",
    measures: Measures = None,
) -> None:
    """Write a classic champion as one Python file that needs no packages."""
    from evaluator.interface.loading import load_rules
    from evaluator.players.roster import find_entrant
    from fleetcoach.export.export import write_bot
    from fleetcoach.export.relay import PRESET

    if protocol is None:
        protocol = "hackerrank" if load_rules(rules or PRESET) == load_rules(PRESET) else "jsonl"
    chosen: Any = write_bot(find_entrant(player), out, protocol, rules, mode)
    own = f"classic on {chosen.rows} x {chosen.columns}, with `{chosen.feedback}` feedback"
    theirs = "HackerRank's rules"
    show(f"Wrote {out}, a bot for {own if protocol == 'jsonl' else theirs}.")
