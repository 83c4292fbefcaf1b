"""`fleetcoach solo`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from evolver.commands.options import AsJson, LogFile, PlayerName, RulesName, Seed, Workers
from evolver.commands.output import show_json, show_table, span_text


def solo(
    player: PlayerName,
    rules: RulesName = None,
    games: Annotated[int | None, Option(help="Default: 1000, or every board given.")] = None,
    seed: Seed = 0,
    workers: Workers = None,
    boards: Annotated[Path | None, Option(help="Play these boards, one a line, in order.")] = None,
    log: LogFile = None,
    as_json: AsJson = False,
) -> None:
    """Let a player clear boards alone."""
    from evolver import matches

    result = matches.solo(player, rules, games, seed, workers, boards, log)
    if as_json:
        show_json(result)
        return
    row = (
        result.player,
        f"{result.mean:.2f}",
        span_text(result.mean_low, result.mean_high),
        f"{result.median:g}",
        "-" if result.stdev is None else f"{result.stdev:.2f}",
        result.unfinished,
    )
    columns = ("player", "mean", "95% interval", "median", "stdev", "unfinished")
    show_table(columns, [row], title=f"{result.score_name.capitalize()} in {result.games:,} games")
