"""`fleetcoach evolve`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands.options import (
    AsJson,
    Budget,
    CampaignRules,
    ClusterAddress,
    GeneratorName,
    Hours,
    Measures,
    MoveTime,
    Opponents,
    Settings,
    Workers,
    parse_setting,
)
from fleetcoach.commands.output import say, show, show_json


def evolve_command(
    campaign: Annotated[
        str | None, Argument(help="A YAML file or a shipped campaign. Default: quick.")
    ] = None,
    out: Annotated[Path | None, Option(help="Default: a new folder under populations/.")] = None,
    rules: CampaignRules = None,
    budget: Budget = None,
    hours: Hours = None,
    seed: Annotated[int | None, Option(help="In place of the campaign's own.")] = None,
    workers: Workers = None,
    settings: Settings = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the campaign in --out.")] = False,
    cluster: ClusterAddress = None,
    opponents: Opponents = None,
    move_time: MoveTime = 10,
    generator: GeneratorName = None,
    measures: Measures = None,
    as_json: AsJson = False,
) -> None:
    """Evolve a champion by self-play."""
    from evaluator.players.champion import load_champion
    from evolver.coach.conclusions import conclusions_in
    from fleetcoach.api.settings import length_of, run_of
    from fleetcoach.commands.progress import Display, strength_text

    overrides = length_of(budget, hours) | dict(map(parse_setting, settings or []))
    if seed is not None:
        overrides["seed"] = seed
    if generator is not None:
        overrides["generator"] = generator
    display = Display(rules, measures)
    try:
        with display.bar:
            result = run_of(
                campaign,
                out,
                overrides,
                opponents or (),
                rules,
                resume=resume,
                workers=workers,
                cluster=cluster,
                move_time=move_time,
            ).finish(display)
    except (KeyboardInterrupt, OSError):
        if folder := display.folder or (out if resume else None):
            again = [word for name in opponents or () for word in ("--opponent", name)]
            again += display.own_code
            command = shlex.join(["fleetcoach", "evolve", "--resume", "--out", str(folder), *again])
            say(f"Stopped. Finished generations are saved. To go on: {command}")
        raise
    if as_json:
        show_json(result)
        return
    provenance = load_champion(Path(result.champion)).provenance
    show(f"{result.generations} generations, {result.games:,} games, {result.seconds:.0f} s.")
    show(f"Champion: {result.champion}")
    if strength := provenance.get("strength"):
        figures = strength_text(
            strength["mean"], strength["low"], strength["high"], "against" in strength["of"]
        )
        show(f"Its {strength['of']} over {strength['games']:,} fresh games: {figures}")
    for conclusion in conclusions_in(Path(result.out), workers):
        show(str(conclusion))
