"""`fleetcoach explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Context, Option

import fleetcoach
from fleetcoach.commands.options import (
    AsJson,
    Measures,
    PlayerName,
    RulesName,
    Seed,
    Workers,
    keywords,
)
from fleetcoach.commands.output import elo_text, out, say, show, show_json, show_table, span_text
from fleetcoach.commands.pictures import gallery

if TYPE_CHECKING:
    from evolver.analysis.explaining import Change, Changes, Explanation


def explain_command(
    context: Context,
    player: PlayerName,
    other: Annotated[str | None, Argument(help="A second champion: show what changed.")] = None,
    rules: RulesName = None,
    mode: Annotated[
        Literal["duel", "solo"] | None,
        Option(case_sensitive=False, help="Default: a champion file's own, else duel."),
    ] = None,
    games: Annotated[int, Option(help="Games that measure each weight's worth.")] = 1000,
    seed: Seed = 0,
    workers: Workers = None,
    log: Annotated[Path | None, Option(help="Explain one decision in this log.")] = None,
    game: Annotated[int | None, Option(min=0, max=10**12, help="Its line, from 0.")] = None,
    step: Annotated[int | None, Option(min=0, help="Its event, from 0.")] = None,
    measures: Measures = None,
    as_json: AsJson = False,
) -> None:
    """Show what a champion's weights do, why it made one move, or how two champions differ."""
    result = fleetcoach.explain(**keywords(context))
    if as_json:
        show_json(result)
    elif log:
        from fleetcoach.commands.decision import show_decision

        show_decision(result, log, game or 0, step or 0)
    elif other:
        _show_changes(result, (player, other))
    else:
        _show_weights(result)


def _show_weights(result: "Explanation") -> None:
    from evolver.analysis.explaining import WATCHED_GAMES
    from fleetcoach.commands.memory import show_memory

    rows, shares, unit, games = result.weights, result.shares, result.unit, result.games
    if result.memory:
        show_memory(result.memory)
    for table, kind in dict.fromkeys((row.table, row.kind) for row in rows):
        mixture = f", table {table} of {len(shares)}, which plays {shares[table - 1]:.0%} of games"
        show_table(
            ("feature", "means", "weight", "true", "decides", "worth", "95% interval"),
            (
                (
                    row.feature,
                    f"{row.words} ({row.expression})",
                    f"{row.weight:+.3f}",
                    _percent(row.true),
                    _percent(row.decides),
                    *_worth(row, unit == "Elo"),
                )
                for row in rows
                if (row.table, row.kind) == (table, kind)
            ),
            title=kind + mixture * (len(shares) > 1),
            words=2,
        )
        show()
        own = (row for row in rows if (row.table, row.kind) == (table, kind) and row.pictures)
        if captioned := [(f"{row.weight:+.2f} {row.feature}", row.pictures) for row in own]:
            out.print(gallery(captioned))
    if any(row.pictures for row in rows):
        show(f"In the pictures: {', '.join(map(' '.join, result.symbols.items()))}.")
        show("A pattern's weight counts once for each way that it fits, turned or mirrored.")
    show(f"true: of this kind's candidates, over {WATCHED_GAMES} games.")
    show("decides: how often the choice would change without it, when this kind is on offer.")
    whose = " shared among the tables, each against itself" * (len(shares) > 1)
    show(f"worth: the {unit} lost with the weight at 0, over {games:,} games{whose}.")
    if any(row.kind == "constants" for row in rows):
        show("A constant's weight is how many times its default is doubled.")


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _worth(row: Any, duel: bool) -> tuple[str, str]:
    if not duel:
        return f"{row.worth:+.2f}", span_text(row.worth_low, row.worth_high, "+.2f")
    swept = float(row.worth_high is None)
    return elo_text(
        row.worth, swept
    ), f"{elo_text(row.worth_low, 0)} to {elo_text(row.worth_high, 1)}"


def _show_changes(result: "Changes", names: tuple[str, str]) -> None:
    found = result.changes
    if result.mixture:
        say("Of a mixture, only the table with the largest share is compared.", "dim")
    if not found:
        show("They have the same features and weights.")
        return
    rows = (
        (
            each.kind,
            each.feature,
            each.redefined or ("new" if each.before is None else "dropped" * (each.after is None)),
            *_before_and_after(each),
        )
        for each in found
    )
    columns = ("kind", "feature", "", "before", "after", "change")
    show_table(columns, rows, title="From {} to {}".format(*names), words=3)


def _before_and_after(change: "Change") -> tuple[str, ...]:
    """The third figure is the difference, or for a constant the factor."""
    before, after = change.before, change.after
    if change.kind == "constants":
        values = ("default" if each is None else f"{each:g}" for each in (before, after))
        return *values, f"x {after / before:.3g}" if before and after else "-"
    weights = ("-" if each is None else f"{each:+.3f}" for each in (before, after))
    return *weights, f"{(after or 0) - (before or 0):+.3f}"
