"""`fleetcoach explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from fleetcoach.commands.options import AsJson, PlayerName, RulesName, Seed, Workers
from fleetcoach.commands.output import elo_text, say, show, show_json, show_table, span_text
from fleetcore.errors import BadInputError

if TYPE_CHECKING:
    from evaluator.players.strategy import Strategy
    from evolver.arena.arena import Arena


def explain_command(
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
    as_json: AsJson = False,
) -> None:
    """Show what a champion's weights do, why it made one move, or how two champions differ."""
    from evaluator.players.roster import find_entrant, rules_for
    from evaluator.players.strategy import as_strategy
    from evolver.analysis.conditions import check_series
    from evolver.arena.arena import Arena
    from fleetcoach.commands.decision import show_decision

    entrants = [find_entrant(name) for name in (player, other) if name is not None]
    if log and not other:
        show_decision(entrants[0], log, game or 0, step or 0, as_json)
        return
    if log or game is not None or step is not None:
        raise BadInputError(
            "one decision is explained by one player with --log, --game and --step."
        )
    check_series(games, seed)
    chosen = rules_for(entrants[:1], rules)
    arena = Arena(chosen, mode or entrants[0].mode or "duel", workers)
    strategies = [as_strategy(entrant.under(chosen, arena.mode)) for entrant in entrants]
    champions = [each for each in strategies if each]
    if len(champions) < len(strategies):
        raise BadInputError("a baseline has no weights to explain. Name a champion.")
    if other:
        if any(len(each.tables) > 1 for each in champions):
            say("Of a mixture, only the table with the largest share is compared.", "dim")
        _show_changes(champions[0], champions[1], (player, other), as_json)
    else:
        _show_weights(arena, champions[0], games, seed, as_json)


def _show_weights(
    arena: "Arena", strategy: "Strategy", games: int, seed: int, as_json: bool
) -> None:
    from evaluator.players.recollection import recollect
    from evolver.analysis.explaining import WATCHED_GAMES, weights_in_use
    from fleetcoach.commands.memory import show_memory

    memory = recollect(strategy, arena.rules, arena.mode) if strategy.belief.memory else None
    if memory and not as_json:
        show_memory(memory)
    with arena:
        # The weights are measured against itself, of which that memory knows nothing.
        afresh = strategy.with_belief(strategy.belief.changed(memory=None))
        rows = weights_in_use(arena, afresh, games, seed)
    duel = arena.mode == "duel"
    unit = "Elo" if duel else arena.referee.score_name
    shares = [share / sum(strategy.shares) for share in strategy.shares]
    if as_json:
        measured = {"weights": rows, "unit": unit, "games": games, "shares": shares}
        show_json(measured | ({"memory": memory} if memory else {}))
        return
    for table, kind in dict.fromkeys((row.table, row.kind) for row in rows):
        mixture = f", table {table} of {len(shares)}, which plays {shares[table - 1]:.0%} of games"
        show_table(
            ("feature", "means", "weight", "true", "decides", "worth", "95% interval"),
            (
                (
                    row.feature,
                    row.expression,
                    f"{row.weight:+.3f}",
                    _percent(row.true),
                    _percent(row.decides),
                    *_worth(row, duel),
                )
                for row in rows
                if (row.table, row.kind) == (table, kind)
            ),
            title=kind + mixture * (len(shares) > 1),
            words=2,
        )
        show()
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


def _show_changes(old: "Strategy", new: "Strategy", names: tuple[str, str], as_json: bool) -> None:
    from evolver.analysis.explaining import changes

    found = changes(old, new)
    if as_json:
        show_json({"changes": found})
        return
    if not found:
        show("They have the same features and weights.")
        return
    rows = (
        (
            each.kind,
            each.feature,
            each.redefined or ("new" if each.before is None else "dropped" * (each.after is None)),
            *("-" if weight is None else f"{weight:+.3f}" for weight in (each.before, each.after)),
            f"{(each.after or 0) - (each.before or 0):+.3f}",
        )
        for each in found
    )
    columns = ("kind", "feature", "", "before", "after", "change")
    show_table(columns, rows, title="From {} to {}".format(*names), words=3)
