"""`fleetcoach compare`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

import fleetcoach
from fleetcoach.commands import options
from fleetcoach.commands.output import elo_text, number_text, show, show_json, show_table, span_text
from fleetcore.errors import BadInputError, quote

if TYPE_CHECKING:
    from evolver.analysis.comparing import Comparison


def compare_command(
    context: Context,
    a: options.PlayerName,
    b: Annotated[list[str], Argument(help="Its opponent, or several to meet in turn.")],
    rules: options.RulesName = None,
    games: Annotated[
        int | None, Option(help="Default: 1000, or at most a million with --sprt.")
    ] = None,
    seed: options.Seed = 0,
    workers: options.Workers = None,
    sprt: Annotated[
        str | None,
        Option(metavar="LOW,HIGH", help="Stop once A's Elo lead is shown to be HIGH, or LOW."),
    ] = None,
    log: options.LogFile = None,
    move_time: options.MoveTime = 10,
    generator: options.GeneratorName = None,
    adapt: options.Adapt = False,
    remember: options.Remember = None,
    measures: options.Measures = None,
    as_json: options.AsJson = False,
) -> None:
    """Play A against B on fresh boards, in pairs of games with the seats swapped."""
    bounds = None if sprt is None else _parse_bounds(sprt)
    results = fleetcoach.compare(**options.keywords(context, "sprt"), sprt=bounds)
    if as_json:
        show_json(results if len(results) > 1 else results[0])
        return
    _show(results)
    for result in results if bounds else ():
        verdict = result.verdict or "undecided"
        show(f"SPRT against {result.players[1]}: {verdict} after {result.games:,} games")


def _parse_bounds(text: str) -> tuple[float, float]:
    try:
        low, high = map(float, text.split(","))
    except ValueError:
        raise BadInputError(f"--sprt takes LOW,HIGH, such as 0,10, not {quote(text)}.") from None
    return low, high


def _show(results: list["Comparison"]) -> None:
    show_table(
        ("against", "wins", "draws", "losses", "score", "Elo", "95% interval"),
        (
            (
                each.players[1],
                each.wins,
                each.draws,
                each.losses,
                f"{each.score:.1%}",
                elo_text(each.elo, each.score),
                f"{elo_text(each.elo_low, 0)} to {elo_text(each.elo_high, 1)}",
            )
            for each in results
        ),
        title=results[0].players[0],
    )
    if len(results) > 1:
        for each in results:
            if any(each.forfeits):
                show("Games forfeited against {}: {} to {}".format(each.players[1], *each.forfeits))
        return
    (match,) = results
    show()
    show(f"Score, 95% interval: {span_text(match.score_low, match.score_high, '.1%')}")
    show(f"Likelihood of superiority: {match.los:.1%}")
    show(f"Pairs giving 0, 0.5, 1, 1.5 and 2 points: {', '.join(map(str, match.pairs))}")
    show("Mean {}: {} against {}".format(match.score_name, *map(number_text, match.mean_scores)))
    if not match.paired:
        show("Each game had its own board and luck, because a player can remember them.")
    if any(match.forfeits):
        show("Games forfeited: {} against {}".format(*match.forfeits))
    if match.unfinished:
        show(f"Games that reached the turn limit: {match.unfinished:,}")
