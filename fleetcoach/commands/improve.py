"""`fleetcoach improve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from fleetcoach.commands import options
from fleetcoach.commands.output import say, show, show_json


def improve_command(
    player: options.PlayerName,
    out: Annotated[Path, Option(help="A new folder, or that of a run to go on with.")],
    rules: options.RulesName = None,
    budget: options.Budget = None,
    hours: options.Hours = None,
    seed: options.Seed = 1,
    workers: options.Workers = None,
    cluster: options.ClusterAddress = None,
    measures: options.Measures = None,
    as_json: options.AsJson = False,
) -> None:
    """Go on evolving a champion, and keep the result only if a fair test shows it is better."""
    from evolver.analysis.conditions import Conditions
    from evolver.exploit.improving import improve
    from fleetcoach.api.settings import length_of
    from fleetcoach.commands.progress import Display
    from fleetgames.python.declaring import declared

    conditions = Conditions(rules=declared(rules), seed=seed, workers=workers)
    display = Display(rules, measures)
    try:
        with display.bar:
            result = improve(player, conditions, out, length_of(budget, hours), cluster, display)
    except KeyboardInterrupt:
        say("Stopped. Finished generations are saved. The same command goes on from here.")
        raise
    if as_json:
        show_json(result)
        return
    for line in result.words:
        show(line)
    show(result.heading())
