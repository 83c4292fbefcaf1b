"""Another program as a player, named by `cmd:` and its command."""

import os
import re
import shlex
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from evaluator.interface.contestant import Contestant, Entrant, Host, Seat
from evaluator.players.bot import Bot
from fleetcore.errors import BadInputError, quote
from fleetcore.shipped import exists

PREFIX = "cmd:"
LONGEST_SHEBANG = 256
SUPPORTED = os.name == "posix"
# Python puts a script's folder first on the path, where another entry called `random.py` would hide
# the library's module. This puts the folder last.
RUN_SCRIPT = (
    "import sys; sys.path[:] = filter(None, sys.path); del sys.argv[0]; import os, runpy; "
    "sys.path.append(os.path.dirname(os.path.realpath(sys.argv[0]))); "
    "runpy.run_path(sys.argv[0], run_name='__main__')"
)


@dataclass(frozen=True, eq=False)
class Program(Contestant):
    """A command, split as a shell would split it, but run without one.

    One that is named twice is two players, who share no process.
    """

    words: tuple[str, ...]
    name: str = ""  # to show, in place of the command

    @classmethod
    def of(cls, name: str) -> "Program":
        check_programs_can_run()
        try:
            words = tuple(map(os.path.expanduser, shlex.split(name[len(PREFIX) :])))
        except ValueError as error:
            raise BadInputError(f"cannot read {quote(name)}: {error}.") from None
        program = shutil.which(words[0]) if words else None
        if not program:
            script = words and exists(Path(words[0]))
            advice = f" Name its interpreter, as in {as_command(words[0])}." if script else ""
            raise BadInputError(f"{quote(name)} names no program that can be run.{advice}")
        with suppress(OSError), Path(program).open("rb") as file:
            if (line := file.readline(LONGEST_SHEBANG)).startswith(b"#!") and b"\r" in line:
                raise BadInputError(
                    f"{words[0]} has Windows line ends, which break its #! line. Save it with LF "
                    f"line ends, or name its interpreter, as in {as_command(words[0])}."
                )
        return cls(words)

    @classmethod
    def in_file(cls, path: Path) -> "Program":
        """Makes a player of a Python script, or of any other executable file."""
        words = [sys.executable] if path.suffix.lower() == ".py" else _python_of(path)
        launcher = [*words, "-c", RUN_SCRIPT] if words else []
        return cls.of(PREFIX + shlex.join([*launcher, str(path)]))

    def __str__(self) -> str:
        return self.name or PREFIX + shlex.join(self.words)

    def new_seat(self, host: Host) -> Seat:
        return Bot(str(self), self.words, host)


def find(name: str) -> Entrant | None:
    if not name.lower().startswith(PREFIX):
        return None
    return Entrant(name, Program.of(name).under, runs_code=True)


def check_programs_can_run() -> None:
    if not SUPPORTED:
        raise BadInputError("outside bots need Linux or macOS. On Windows, use WSL.")


def _python_of(script: Path) -> list[str]:
    """Returns the command in the script's #! line, if that runs Python."""
    with suppress(OSError), script.open("rb") as file:
        line = file.readline(LONGEST_SHEBANG).decode(errors="replace")
        if line.startswith("#!") and re.search(r"\bpython[0-9.]*\s*(-\w+\s*)*$", line):
            return line[2:].split()
    return []


def as_command(script: str) -> str:
    """Shows how a Python script is named as a player on a command line."""
    return f'"{PREFIX}python {shlex.quote(script)}"'
