"""`fleetcoach sweep`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import fleetcoach
from fleetcoach.commands import options
from fleetcoach.commands.output import say, show, show_json, show_table, span_text
from fleetcore.errors import BadInputError


def sweep_command(
    campaign: Annotated[str, Argument(help="A YAML file or a shipped campaign.")],
    vary: Annotated[list[str], Option(metavar="KEY=A,B,...", help="A setting, and values to try.")],
    out: Annotated[Path, Option(help="A new folder, or that of a sweep to go on with.")],
    seeds: Annotated[int, Option(help="Runs of each combination.")] = 3,
    rules: options.CampaignRules = None,
    settings: options.Settings = None,
    games: Annotated[int, Option(help="Fresh games that judge each champion.")] = 4000,
    workers: options.Workers = None,
    opponents: options.Opponents = None,
    cluster: options.ClusterAddress = None,
    measures: options.Measures = None,
    as_json: options.AsJson = False,
) -> None:
    """Run a campaign for each combination of some settings and each seed, and rank them."""
    values = dict(options.parse_setting(each, "--vary", "[{}]") for each in vary)
    if len(values) < len(vary):
        raise BadInputError("--vary names a setting twice. Give its values together, as KEY=A,B.")
    try:
        result = fleetcoach.sweep(
            campaign,
            values,
            out=out,
            seeds=seeds,
            rules=rules,
            overrides=dict(map(options.parse_setting, settings or [])),
            games=games,
            workers=workers,
            cluster=cluster,
            opponents=opponents or (),
        )
    except KeyboardInterrupt:
        say("Stopped. Finished generations are saved. The same command goes on from here.")
        raise
    if as_json:
        show_json(result)
        return
    form = ".1%" if "against" in result.of else ".2f"
    rows = (
        (
            row["setting"],
            f"{row['strength']:{form}}",
            span_text(row["strength_low"], row["strength_high"], form),
        )
        for row in result
    )
    show_table(("setting", "strength", "95% interval over seeds"), rows, result.heading())
    show()
    if result.verdict:
        show(result.verdict)
    show(f"`fleetcoach report {out}` overlays their curves.")
