"""`fleetcoach boards`."""

import json
from typing import Annotated

from typer import Option

from fleetcoach.commands.options import GeneratorName, RulesName, Seed


def boards_command(
    rules: RulesName = None,
    generator: GeneratorName = None,
    count: Annotated[int, Option(min=1, max=10**9, help="How many boards.")] = 10,
    seed: Seed = 0,
) -> None:
    """Print boards, one a line. No match or campaign is ever played on these."""
    from dataclasses import replace

    from evaluator.interface.series import Purpose, Series, deal, derive
    from evaluator.players.roster import rules_for
    from evolver.analysis.conditions import check_series, stretches
    from evolver.arena.arena import Arena
    from fleetgames.battleship.boards.documents import write_board

    check_series(count, seed)
    chosen = rules_for([], rules)
    arena = Arena(chosen, chosen.modes[-1], generator=generator)
    for part in stretches(Series(derive(seed, Purpose.SHOWN), count), logged=True):
        _, layouts = deal(arena.referee, replace(part, generator=arena.generator))
        for layout in layouts[:, 0]:
            print(json.dumps(write_board(layout, chosen)))
