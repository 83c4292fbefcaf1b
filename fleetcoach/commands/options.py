"""Options that several commands share."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

if TYPE_CHECKING:
    from evolver.analysis.conditions import Conditions

PLAYER_HELP = (
    "A baseline, `champion`, a champion file, a campaign folder, FOLDER@12 or cmd:COMMAND. "
    "With +adapt after its name, a champion learns its opponent."
)

PlayerName = Annotated[str, Argument(help=PLAYER_HELP)]
PlayerNames = Annotated[list[str], Argument(help=PLAYER_HELP)]
RulesName = Annotated[
    str | None,
    Option("--rules", help="A preset or a YAML file. Default: the champion's own, or 471-arena."),
]
Seed = Annotated[int, Option(help="Chooses the boards and all luck.")]
Workers = Annotated[int | None, Option(help="Games played at once. Default: one for each core.")]
LogFile = Annotated[Path | None, Option("--log", help="Write every game here, one a line.")]
MoveTime = Annotated[float, Option(help="Seconds that an outside bot has for each answer.")]
GeneratorName = Annotated[
    str | None, Option("--generator", help="A learnable generator: a shipped one, or a YAML file.")
]
Adapt = Annotated[bool, Option("--adapt", help="The same as PLAYER+adapt, for the first player.")]
Remember = Annotated[
    Path | None,
    Option(metavar="FILE", help="Save the first player here, with what it has learned."),
]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]


def conditions_of(context: Context) -> "Conditions":
    """Gathers whichever of the options that measurements share this command has."""
    from evolver.analysis.conditions import Conditions

    names = [each.name for each in fields(Conditions) if each.name in context.params]
    return Conditions(**{name: context.params[name] for name in names})
