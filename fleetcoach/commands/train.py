"""`fleetcoach train`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from fleetcoach.commands.options import AsJson, Seed, Workers
from fleetcoach.commands.output import say, show, show_json
from fleetcore.errors import BadInputError


def train_command(
    out: Annotated[Path, Option(help="The new champion file, which holds the network.")] = Path(
        "neural.yaml"
    ),
    rules: Annotated[str, Option(help="A classic preset or rules file.")] = "classic-silent",
    rounds: Annotated[int, Option(min=1, max=100)] = 3,
    games: Annotated[int, Option(min=1, max=100_000, help="Of self-play, between rounds.")] = 6000,
    positions: Annotated[int, Option(min=1, help="Shown to the network in each round.")] = 300_000,
    depth: Annotated[int, Option(help="Convolutional layers.")] = 1,
    channels: Annotated[int, Option(help="In each of them.")] = 32,
    side: Annotated[int, Option(help="Of the first one's window.")] = 7,
    sunk_plane: Annotated[
        bool, Option("--sunk-plane", help="Also show it the sunk ships.")
    ] = False,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Train a neural belief for classic, and write a player that shoots its likeliest cell."""
    from evolver.analysis.conditions import check_series
    from evolver.arena.arena import Arena
    from fleetcore.outputs import refuse_existing
    from fleetgames.battleship.belief.settings import NetworkShape
    from fleetgames.battleship.classic.neural.rounds import train_rounds
    from fleetgames.battleship.games import engine_of, load_fleet_rules, new_referee

    check_series(games, seed)
    chosen = load_fleet_rules(rules)
    if "network" not in engine_of(chosen).agent_type.knows:
        raise BadInputError(f"a player of {chosen.game} has no use for a network.")
    refuse_existing(out)
    board = {"rows": chosen.rows, "columns": chosen.columns, "fleet": chosen.fleet}
    layers = {"depth": depth, "channels": channels, "side": side, "planes": 2 + sunk_plane}
    shape, figures = NetworkShape.checked(board | layers), []
    with Arena(chosen, "solo", workers) as arena:
        for done in train_rounds(
            arena.play, new_referee(chosen, "solo"), shape, rounds, games, positions, seed
        ):
            done.champion.save(out)
            say(
                f"Round {done.number}: mean {done.mean:.2f} shots, "
                f"median {done.median:g}, worst {done.worst:g}"
            )
            figures.append({"mean": done.mean, "median": done.median, "worst": done.worst})
    if as_json:
        show_json({"out": str(out), "rounds": figures})
    else:
        show(f"Wrote {out}")
