"""`fleetcoach solo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

import fleetcoach
from fleetcoach.commands import options
from fleetcoach.commands.output import show_json, show_table, span_text

if TYPE_CHECKING:
    from evolver.analysis.solo import SoloResult


def solo_command(
    context: Context,
    players: options.PlayerNames,
    rules: options.RulesName = None,
    games: Annotated[int | None, Option(help="Default: 1000, or every board given.")] = None,
    seed: options.Seed = 0,
    workers: options.Workers = None,
    boards: Annotated[Path | None, Option(help="Play these boards, one a line, in order.")] = None,
    log: options.LogFile = None,
    move_time: options.MoveTime = 10,
    generator: options.GeneratorName = None,
    adapt: options.Adapt = False,
    remember: options.Remember = None,
    measures: options.Measures = None,
    as_json: options.AsJson = False,
) -> None:
    """Let players clear the same boards alone, and compare each with the first."""
    results = fleetcoach.solo(players, **options.keywords(context, "players"))
    first, several = results[0], len(results) > 1
    if as_json:
        show_json(results if several else first)
        return
    columns = ["player", "mean", "95% interval", "median", "stdev", "unfinished"]
    columns += ["difference", "95% interval"] * several
    rows = (_row(result, result is not first)[: len(columns)] for result in results)
    show_table(columns, rows, title=f"{first.score_name.capitalize()} in {first.games:,} games")


def _row(result: "SoloResult", compared: bool) -> list[object]:
    return [
        result.player,
        f"{result.mean:.2f}",
        span_text(result.mean_low, result.mean_high),
        f"{result.median:g}",
        "-" if result.stdev is None else f"{result.stdev:.2f}",
        result.unfinished,
        f"{result.difference:+.2f}" if compared else "",
        span_text(result.difference_low, result.difference_high, "+.2f") if compared else "",
    ]
