"""The `fleetcoach` command. Each subcommand imports its heavy libraries when it runs."""

import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

import fleetcoach
from fleetcoach.commands.output import LogHandler, say
from fleetcore.errors import BadInputError, at_command_line

BAD_INPUT = 2
INTERRUPTED = 130
# In the order of the help. Each is the function `NAME_command` in `commands/NAME.py`.
COMMANDS = (
    "evolve improve sweep compare solo league replay starter check exploit explain report play"
    " advise boards learn train bot export puzzle list"
)

app = typer.Typer(
    help="Evolve Battleship players that a person can read, and measure them honestly.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name in COMMANDS.split():
    app.command(name)(getattr(import_module(f"fleetcoach.commands.{name}"), f"{name}_command"))


def _show_version(asked: bool) -> None:
    if asked:
        print(f"fleetcoach {fleetcoach.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # The matrices are small, and idle BLAS threads would spin on the workers' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.getLogger("fleetcoach").addHandler(LogHandler())
    logging.getLogger("fleetcoach").setLevel(logging.INFO)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe's encoding may lack a name's letters
            stream.reconfigure(errors="backslashreplace")
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    status = run(arguments)
    if status == INTERRUPTED:  # without waiting for a thread that may be deep in the compiler
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)


def run(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line and returns its exit status."""
    before = at_command_line.set(True)
    try:
        app(arguments, prog_name="fleetcoach")
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BadInputError as error:
        say(f"Error: {error}", "red")
        return BAD_INPUT
    except OSError as error:  # a full disk, say, or a cluster that has gone
        where = f"{error.filename}: " if error.filename else ""
        say(f"Error: {where}{error.strerror or error}", "red")
        return 1
    finally:
        at_command_line.reset(before)
    return 0
