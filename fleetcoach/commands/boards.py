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
    from evaluator.interface.loading import DEFAULT_PRESET, load_rules, new_engine
    from evaluator.interface.series import Purpose, Series, derive, stretches
    from evolver.analysis.conditions import check_series

    check_series(count, seed)
    chosen = load_rules(rules or DEFAULT_PRESET)
    engine = new_engine(chosen, chosen.modes[-1])
    source = None if generator is None else engine.generator(generator)
    for part in stretches(
        Series(derive(seed, Purpose.SHOWN), count, generator=source), logged=True
    ):
        for board in engine.write_positions(part):
            print(json.dumps(board))
