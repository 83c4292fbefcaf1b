"""Another program as a player, named by `cmd:` and its command."""

import os
import shlex
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from evaluator.players.bot import Bot
from evaluator.players.contestant import Contestant, Entrant, Host
from evaluator.players.seat import Seat
from fleetcore.errors import BadInputError, quote
from fleetgames.shipped import exists

PREFIX = "cmd:"
LONGEST_SHEBANG = 256
SUPPORTED = os.name == "posix"


@dataclass(frozen=True, eq=False)
class Program(Contestant):
    """A command, split as a shell would split it, but run without one.

    One that is named twice is two players, who share no process.
    """

    words: tuple[str, ...]
    name: str = ""  # to show, in place of the command

    @classmethod
    def of(cls, name: str) -> "Program":
        if not SUPPORTED:
            raise BadInputError("outside bots need Linux or macOS. On Windows, use WSL.")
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

    def __str__(self) -> str:
        return self.name or PREFIX + shlex.join(self.words)

    def new_seat(self, host: Host) -> Seat:
        return Bot(str(self), self.words, host)


def find(name: str) -> Entrant | None:
    if not name.lower().startswith(PREFIX):
        return None
    return Entrant(name, Program.of(name).under, runs_code=True)


def as_command(script: str) -> str:
    """How a Python script is named as a player on a command line."""
    return f'"{PREFIX}python {shlex.quote(script)}"'
