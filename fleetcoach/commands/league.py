"""`fleetcoach league`."""

import math
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import fleetcoach
from fleetcoach.commands import options
from fleetcoach.commands.output import (
    number_text,
    show,
    show_forfeits,
    show_json,
    show_table,
    span_text,
)

MOST_CYCLES = 10


def league_command(
    context: Context,
    players: Annotated[
        list[str] | None, Argument(help=f"{options.PLAYER_HELP} NAME=PLAYER gives it a name.")
    ] = None,
    rules: options.RulesName = None,
    bots: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Enter each .py file, executable and champion there."),
    ] = None,
    out: Annotated[
        Path | None, Option(help="Keep the games here, with a page. The same folder resumes.")
    ] = None,
    games: Annotated[
        int | None, Option(help="For each two players. Default: 400, or 20 with --bots or --out.")
    ] = None,
    seed: Annotated[
        int | None, Option(help="Chooses the boards. Default: 0, or with --out a fresh one.")
    ] = None,
    workers: options.Workers = None,
    generations: Annotated[
        int, Option(min=2, help="How many of a lone campaign folder's generations take part.")
    ] = 10,
    log: options.LogFile = None,
    move_time: Annotated[
        float | None, Option(help="A bot's seconds for each answer. Default: 10.")
    ] = None,
    game_time: options.GameTime = None,
    generator: Annotated[
        list[str] | None, Option(help="A learnable generator. Each is a division.")
    ] = None,
    uniform: Annotated[
        bool | None, Option(help="Whether uniform boards are a division beside the generators.")
    ] = None,
    replay: Annotated[
        list[str] | None, Option(metavar="NAME", help="Play this entry's kept games again.")
    ] = None,
    measures: options.Measures = None,
    as_json: options.AsJson = False,
) -> None:
    """Play all against all: rate players or a campaign's generations, or run a tournament."""
    from evolver.league.standings import place_text

    result = fleetcoach.league(players or (), **options.keywords(context, "players"))
    if as_json:
        show_json(result)
        return
    # A campaign's generations come first and in order, and all others stay best first.
    order = sorted(
        range(len(result.table)), key=lambda at: _place_in_time(result.table[at].generation)
    )
    places = list(enumerate((result.table[at] for at in order), 1))
    forfeited = any(row.forfeits for row in result.table)
    show_table(
        (
            "",
            "player",
            "Elo",
            "95% interval",
            "wins",
            "draws",
            "losses",
            f"mean {result.score_name}",
            *["forfeits"] * forfeited,
        ),
        (
            (
                place_text(row, result.table),
                row.player + " (champion)" * row.champion,
                f"{round(row.elo):+}",
                span_text(row.elo_low, row.elo_high, "+.0f"),
                *(f"{each:,}" for each in (row.wins, row.draws, row.losses)),
                number_text(row.mean_score),
                *[f"{row.forfeits:,}"] * forfeited,
            )
            for _, row in places
        ),
        words=2,
    )
    show()
    show_forfeits(result.errors)
    if result.out:
        show(f"The seed was {result.seed}. The page is {Path(result.out, 'index.html')}")
        return
    show_table(
        ["", "player", *(str(place) for place, _ in places)],
        (
            [
                place,
                row.player,
                *("-" if s is None else f"{100 * s:.0f}" for s in (row.scores[at] for at in order)),
            ]
            for place, row in places
        ),
        title="Each row's score against each column, in percent",
        words=2,
    )
    show()
    for a, b, c in result.cycles[:MOST_CYCLES]:
        show(f"Cycle: {a} beats {b} beats {c} beats {a}")
    if len(result.cycles) > MOST_CYCLES:
        show(f"There are {len(result.cycles) - MOST_CYCLES} more; --json lists them all.")
    show("One rating each cannot describe a cycle." if result.cycles else "No cycles.")
    for line in (result.verdict or "").splitlines():
        show(line)


def _place_in_time(generation: int | None) -> float:
    return math.inf if generation is None else generation
