"""`fleetcoach league`."""

import math
from typing import Annotated

from typer import Context, Option

import fleetcoach
from fleetcoach.commands import options
from fleetcoach.commands.output import show, show_json, show_table, span_text

MOST_CYCLES = 10


def league_command(
    context: Context,
    players: options.PlayerNames,
    rules: options.RulesName = None,
    games: Annotated[int, Option(help="For each two players.")] = 400,
    seed: options.Seed = 0,
    workers: options.Workers = None,
    generations: Annotated[
        int, Option(min=2, help="How many of a lone campaign folder's generations take part.")
    ] = 10,
    move_time: options.MoveTime = 10,
    generator: options.GeneratorName = None,
    measures: options.Measures = None,
    as_json: options.AsJson = False,
) -> None:
    """Play all against all, and rate the players or one campaign's generations."""
    result = fleetcoach.league(**options.keywords(context))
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
        ("", "player", "Elo", "95% interval", "games", *["forfeits"] * forfeited),
        (
            (
                place,
                row.player + " (champion)" * row.champion,
                f"{round(row.elo):+}",
                span_text(row.elo_low, row.elo_high, "+.0f"),
                f"{row.games:,}",
                *[f"{row.forfeits:,}"] * forfeited,
            )
            for place, row in places
        ),
        words=2,
    )
    show()
    show_table(
        ["", *(str(place) for place, _ in places)],
        (
            [
                place,
                *("-" if s is None else f"{100 * s:.0f}" for s in (row.scores[at] for at in order)),
            ]
            for place, row in places
        ),
        title="Each row's score against each column, in percent",
    )
    show()
    for a, b, c in result.cycles[:MOST_CYCLES]:
        show(f"Cycle: {a} beats {b} beats {c} beats {a}")
    if len(result.cycles) > MOST_CYCLES:
        show(f"There are {len(result.cycles) - MOST_CYCLES} more; --json lists them all.")
    show("One rating each cannot describe a cycle." if result.cycles else "No cycles.")
    if result.verdict:
        show(result.verdict)


def _place_in_time(generation: int | None) -> float:
    return math.inf if generation is None else generation
