"""`fleetcoach list`."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from evaluator.interface.registry import GAMES, engine_type
from fleetcoach.commands.options import AsJson, Measures
from fleetcoach.commands.output import show, show_json, show_table

Topic = Literal["presets", "campaigns", "features", "generators", "players", "measures"]


def list_command(
    topic: Annotated[Topic | None, Argument(case_sensitive=False, help="Default: all.")] = None,
    game: Annotated[
        str | None,
        Option("--game", "--rules", help="Only the players and measures of this game or preset."),
    ] = None,
    measures: Measures = None,
    as_json: AsJson = False,
) -> None:
    """Show the presets, campaigns, feature sets, players and measures."""
    from evaluator.interface.loading import game_of
    from fleetgames.python.declaring import declared

    game = game and game_of(getattr(declared(game), "game", game))
    tables = {name: rows for name, rows in _tables().items() if topic in (None, name)}
    if game is not None:
        kept = ("any", game)
        tables = {
            name: [row for row in rows if row.get("game", "any") in kept]
            for name, rows in tables.items()
        }
    if as_json:
        show_json(tables)
        return
    for name, rows in tables.items():
        columns = list(rows[0])
        show_table(columns, (list(row.values()) for row in rows), name.capitalize(), len(columns))
        show()


def _tables() -> dict[str, list[dict[str, Any]]]:
    from evaluator.players.kinds import simple
    from evaluator.scoring.own_measures import measures_by_name
    from fleetcore.shipped import DataFolder
    from fleetcore.yaml_text import read_yaml

    def folder(which: DataFolder) -> list[dict[str, Any]]:
        return [{"name": name, "about": _summary(path)} for name, path in which.files().items()]

    players = [
        {"name": "champion", "game": "any", "about": "The shipped champion that suits best."},
        {"name": "champion-deep", "game": "any", "about": "A stronger, slower one, if there is."},
        {"name": "adviser", "game": "classic", "about": "`champion`, expecting a person's fleet."},
        {"name": simple.SIMPLE, "game": "any", "about": simple.DESCRIPTION},
    ]
    for name, path in DataFolder.CHAMPION.files().items():
        champion = read_yaml(path)
        about = "Shipped champion. Mean {of}: {mean:g}.".format(
            **champion["provenance"]["strength"]
        )
        players.append({"name": name, "game": champion["rules"]["game"], "about": about})
    measures = []
    for game in GAMES:
        engine = engine_type(game)
        players += [
            {"name": name, "game": game, "about": text} for name, text in engine.baselines.items()
        ]
        for measure in measures_by_name(engine.measures).values():
            kinds = ", ".join(measure.kinds or ("all",))
            measures.append(
                {"name": measure.name, "game": game, "kinds": kinds, "about": measure.description}
            )
    return {
        "presets": folder(DataFolder.PRESET),
        "campaigns": folder(DataFolder.CAMPAIGN),
        "features": folder(DataFolder.FEATURE_SET),
        "generators": folder(DataFolder.GENERATOR),
        "players": players,
        "measures": measures,
    }


def _summary(path: Path) -> str:
    """A shipped file opens with a comment that says what it is."""
    return path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
