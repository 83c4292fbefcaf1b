"""`fleetcoach check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fleetcoach.commands import options
from fleetcoach.commands.output import number_text, show, show_forfeits, show_json, show_table
from fleetcore.errors import BadInputError


def check_command(
    bot: Annotated[str, Argument(help="The file that you will hand in, or cmd:COMMAND.")],
    rules: options.RulesName = None,
    games: Annotated[int, Option(help="Against each baseline.")] = 10,
    seed: options.Seed = 0,
    move_time: options.MoveTime = 10,
    game_time: options.GameTime = None,
    generator: options.GeneratorName = None,
    log: Annotated[Path | None, Option(help="Write the last baseline's games here.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Check a bot against the protocol, the clock and the baselines, before handing it in."""
    from evolver.league.checking import check_bot
    from evolver.league.playing import Plan

    plan = Plan(
        rules=rules,
        games=games,
        seed=seed,
        generators=[generator] if generator else [],
        uniform=False,
        workers=1,
        log=log,
        tournament=True,
        move_time=move_time,
        game_time=game_time,
    )
    result = check_bot(bot, plan)
    if as_json:
        show_json(result)
    else:
        columns = ("against", "wins", "draws", "losses", "forfeits", f"mean {result.score_name}")
        rows = (
            (t.against, t.wins, t.draws, t.losses, t.forfeits, number_text(t.mean_score))
            for t in result.trials
        )
        show_table(columns, rows, bot)
        show()
        show_forfeits(result.errors)
    if not result.sound:
        raise BadInputError(f"{bot} is not ready to hand in: {result.errors[0].reason}")
    if not as_json:
        pace = (
            f", at {1000 * result.seconds_per_move:.2g} ms a move"
            if result.seconds_per_move
            else ""
        )
        show(f"It played every game to the end{pace}. It is ready to hand in.")
