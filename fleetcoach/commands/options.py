"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

from fleetcore.errors import BadInputError, blaming, quote

PLAYER_HELP = (
    "A baseline, `champion`, a champion file, a campaign folder, FOLDER@12, cmd:COMMAND "
    "or py:FILE:NAME. "
    "With +adapt after its name, a champion learns its opponent."
)

RULES_HELP = "A preset, a YAML file, py:FILE:NAME or openspiel:NAME."

PlayerName = Annotated[str, Argument(help=PLAYER_HELP)]
PlayerNames = Annotated[list[str], Argument(help=PLAYER_HELP)]
RulesName = Annotated[
    str | None,
    Option("--rules", help=f"{RULES_HELP} Default: the champion's own, or 471-arena."),
]
CampaignRules = Annotated[
    str | None, Option("--rules", help=f"{RULES_HELP} Default: the campaign's own.")
]
Seed = Annotated[int, Option(help="Chooses the boards and all luck.")]
Workers = Annotated[int | None, Option(help="Games played at once. Default: one for each core.")]
Budget = Annotated[int | None, Option(metavar="GAMES", help="Games to play in all.")]
Hours = Annotated[float | None, Option(help="Hours to run for.")]
ClusterAddress = Annotated[
    str | None,
    Option("--cluster", metavar="ADDRESS", help="Play the games on this Dask scheduler."),
]
LogFile = Annotated[Path | None, Option("--log", help="Write every game here, one a line.")]
MoveTime = Annotated[float, Option(help="Seconds that an outside bot has for each answer.")]
GameTime = Annotated[
    float | None, Option(help="In a tournament, a bot's seconds for a game. Default: three moves'.")
]
GeneratorName = Annotated[
    str | None, Option("--generator", help="A learnable generator: a shipped one, or a YAML file.")
]
Adapt = Annotated[bool, Option("--adapt", help="The same as PLAYER+adapt, for the first player.")]
Remember = Annotated[
    Path | None,
    Option(metavar="FILE", help="Save the first player here, with what it has learned."),
]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]


def _load_measures(paths: list[Path] | None) -> list[Path]:
    for path in paths or ():
        from evaluator.players.user_code import run_file

        run_file(path)
    return paths or []  # older releases of typer fail on None


Measures = Annotated[
    list[Path] | None,
    Option(
        "--measures",
        metavar="FILE",
        callback=_load_measures,
        help="Run this file of your own measures.",
    ),
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change a setting, such as population=100."),
]
Opponents = Annotated[
    list[str] | None,
    Option("--opponent", metavar="cmd:COMMAND", help="A bot, or py:FILE:NAME, to train against."),
]


def keywords(context: Context, *but: str) -> dict[str, Any]:
    """Returns a command's options, for the function of the same name."""
    left_out = (*but, "as_json", "measures")
    return {name: value for name, value in context.params.items() if name not in left_out}


def parse_setting(setting: str, flag: str = "--set", form: str = "{}") -> tuple[str, Any]:
    from fleetcore.yaml_text import parse_yaml

    key, equals, value = setting.partition("=")
    if not equals or not key.strip():
        raise BadInputError(
            f"{flag} takes KEY=VALUE, such as generations=100, not {quote(setting)}."
        )
    with blaming(f"{flag} {key}"):
        return key.strip(), parse_yaml(form.format(value))
