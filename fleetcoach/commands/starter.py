"""`fleetcoach starter`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from fleetcoach.commands.output import show


def starter_command(out: Annotated[Path, Argument(help="A new file, such as ann.py.")]) -> None:
    """Write the example bot, as the start of an entry of your own."""
    from fleetcore.outputs import refuse_existing, write_atomically

    refuse_existing(out)
    package = Path(__file__).resolve().parents[1]
    root = package if (package / "examples").is_dir() else package.parent  # a wheel, or a clone
    write_atomically(out, (root / "examples/bot.py").read_text(encoding="utf-8"))
    show(f"Wrote {out}. Change it, then run: fleetcoach check {shlex.quote(str(out))}")
