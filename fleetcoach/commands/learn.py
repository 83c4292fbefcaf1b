"""`fleetcoach learn`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import fleetcoach
from fleetcoach.commands.options import AsJson, Measures, RulesName
from fleetcoach.commands.output import show, show_heat_map, show_json

NO_HABIT = "No habit holds up on boards left out of the fit, so the prior is uniform."


def learn_command(
    boards: Annotated[Path, Argument(help="A file of boards, or a log.")],
    out: Annotated[Path, Option(help="The new champion file.")],
    player: Annotated[str, Option(help="The champion that is to use the prior.")] = "champion",
    rules: RulesName = None,
    mode: Annotated[
        Literal["duel", "solo"] | None,
        Option(case_sensitive=False, help="Which `champion` is meant. Default: solo for classic."),
    ] = None,
    of: Annotated[str | None, Option(help="In a log of duels, only this player's fleets.")] = None,
    measures: Measures = None,
    as_json: AsJson = False,
) -> None:
    """Learn where ships tend to be, and write a champion that knows it."""
    result = fleetcoach.learn(boards, out, player=player, rules=rules, mode=mode, of=of)
    if as_json:
        show_json(result)
        return
    show(f"From {result.boards:,} boards:")
    for line in result.findings or [NO_HABIT]:
        show(f"  {line}")
    show_heat_map("The chance of a ship on each cell, in percent:", result.chances)
    show(f"Wrote {out}")
