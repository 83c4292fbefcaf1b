"""`fleetcoach advise`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Option

import fleetcoach
from fleetcoach.commands.options import AsJson, Measures, keywords
from fleetcoach.commands.output import show_json


def advise_command(
    context: Context,
    player: Annotated[str, Argument(help="A champion or a baseline of classic.")] = "adviser",
    rules: Annotated[
        str | None, Option(help="A preset or a YAML file. Default: the champion's own, or classic.")
    ] = None,
    position: Annotated[
        Path | None,
        Option(metavar="FILE", help="The shots so far, one a line. Without it, type them in."),
    ] = None,
    expect: Annotated[
        Literal["people", "uniform"],
        Option(case_sensitive=False, help="Whether a person hid the fleet, or chance."),
    ] = "people",
    seed: Annotated[int, Option(help="Breaks ties between equal cells.")] = 0,
    measures: Measures = None,
    as_json: AsJson = False,
) -> None:
    """Say where to shoot in a real game, and where to hide a fleet."""
    if as_json:
        show_json(fleetcoach.advise(**keywords(context)))
        return
    from evolver.analysis.conditions import check_series
    from fleetcoach.api.advising import adviser_for, entries_of
    from fleetcoach.commands.advice import show_advice
    from fleetcoach.commands.conversation import Conversation
    from fleetcore.errors import blaming

    check_series(1, seed)
    adviser = adviser_for(player, rules, expect)
    if position is None:
        Conversation(adviser, seed).hold()
        return
    entries = entries_of(position, adviser)
    with blaming(position):
        show_advice(adviser.advise(entries, seed), entries)
