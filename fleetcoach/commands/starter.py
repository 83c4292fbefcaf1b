"""`fleetcoach starter`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from fleetcoach.commands.output import show
from fleetcore.errors import BadInputError


def starter_command(out: Annotated[Path, Argument(help="A new file, such as ann.py.")]) -> None:
    """Write the example bot, as the start of an entry of your own."""
    from fleetcore.files import write_atomically, writing
    from fleetgames.shipped import shipped_path

    if out.exists():
        raise BadInputError(f"{out} exists already. Choose another name.")
    with writing(out):
        write_atomically(out, shipped_path("examples/bot.py").read_text(encoding="utf-8"))
    show(f"Wrote {out}. Change it, then run: fleetcoach check {shlex.quote(str(out))}")
