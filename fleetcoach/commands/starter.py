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

    if out.exists():
        raise BadInputError(f"{out} exists already. Choose another name.")
    package = Path(__file__).resolve().parents[1]
    root = package if (package / "examples").is_dir() else package.parent  # a wheel, or a clone
    with writing(out):
        write_atomically(out, (root / "examples/bot.py").read_text(encoding="utf-8"))
    show(f"Wrote {out}. Change it, then run: fleetcoach check {shlex.quote(str(out))}")
