"""Taking a real game shot by shot, for `fleetcoach advise`."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fleetcoach.api.advising import entries_of
from fleetcoach.commands.advice import show_advice, show_fleet
from fleetcoach.commands.output import say, show
from fleetcore.errors import BadInputError
from fleetcore.outputs import FileKind, existing_text, refuse_other_kinds, write_atomically
from fleetgames.battleship.cells import cell_name, parse_cell
from fleetgames.battleship.classic.advice.advising import Adviser
from fleetgames.battleship.classic.advice.position import (
    EXAMPLES,
    SAVED_HEADING,
    ShotEntry,
    check_one_alphabet,
    is_answer,
    read_entry,
)

HELP = (
    f"Type each shot and its answer, {EXAMPLES}. An answer alone is for the advised cell, and a "
    "cell typed again is corrected. Also: undo, list, fleet, save FILE, load FILE, help, quit."
)
POSITION = FileKind("a saved position", SAVED_HEADING)
HEADING = f"{SAVED_HEADING} Go on from it with `load` in `fleetcoach advise`."


class Conversation:
    """A line that is refused changes nothing."""

    def __init__(self, adviser: Adviser, seed: int) -> None:
        self._adviser, self._seed = adviser, seed
        self._earlier: list[list[ShotEntry]] = []
        self._visited: set[str] = set()  # every position so far, as `save` would write it
        self._go_to([])

    def hold(self) -> None:
        say(HELP, "dim")
        with suppress(EOFError):
            while self._answer(input("> " if sys.stdin.isatty() else "").lstrip("\ufeff").strip()):
                pass

    def _answer(self, line: str) -> bool:
        """A command must be the whole line, since `Q 5 miss` is a shot on a wide board."""
        word, _, rest = line.partition(" ")
        try:
            match word.lower(), rest.strip():
                case "quit" | "q" | "exit", "":
                    return False
                case "undo" | "u", "":
                    self._undo()
                case "list", "":
                    for entry in self._entries:
                        show(f"{entry.line:3}  {entry.text}")
                case "fleet", "":
                    show_fleet(self._adviser.fleet())
                case "save" | "load", "":
                    raise BadInputError(f"name a file, as in `{word.lower()} game.txt`.")
                case "save", name:
                    self._save(Path(name).expanduser())
                case "load", name:
                    self._change_to(entries_of(Path(name), self._adviser))
                case "help" | "?", "":
                    say(HELP, "dim")
                case _:
                    self._enter(line)
        except (BadInputError, OSError) as error:
            say(f"Not taken: {error}", "red")
        return True

    def _enter(self, line: str) -> None:
        before, adviser = self._entries, self._adviser
        if is_answer(line.partition(" ")[0]) and self._advice.best and not self._names_a_cell(line):
            cyrillic = any(entry.is_cyrillic for entry in before)
            line = f"{cell_name(self._advice.best[0].action['cell'], cyrillic)} {line}"
        if entry := read_entry(line, adviser.rules, len(before) + 1, adviser.fleet_is_known):
            mended = [replace(entry, line=e.line) if e.cell == entry.cell else e for e in before]
            self._change_to(mended if entry.cell in (e.cell for e in before) else [*before, entry])

    def _names_a_cell(self, line: str) -> bool:
        """`H 3` begins like the answer `h`, but it is the cell H3 if the board has one."""
        try:
            parse_cell(" ".join(line.split()[:2]).rstrip(",:;."), self._adviser.rules)
        except BadInputError:
            return False
        return True

    def _change_to(self, entries: list[ShotEntry]) -> None:
        before = self._entries
        check_one_alphabet(entries)
        self._go_to(entries)
        self._earlier.append(before)

    def _undo(self) -> None:
        if not self._earlier:
            raise BadInputError("there is nothing to undo.")
        self._go_to(self._earlier.pop())

    def _go_to(self, entries: list[ShotEntry]) -> None:
        self._advice, self._entries = self._adviser.advise(entries, self._seed), entries
        self._visited.add(_text_of(entries))
        show()
        show_advice(self._advice, entries)

    def _save(self, path: Path) -> None:
        """It replaces only a position that this game has been through, with nothing added."""
        refuse_other_kinds(path, POSITION)
        remarks = existing_text(path).partition("\n")[2].count("#")
        held = entries_of(path, self._adviser) if path.is_file() else []
        if remarks or _text_of(held) not in self._visited:
            raise BadInputError(
                f"{path} holds another game, or has been edited. Go on from it with "
                f"`load {path}`, or choose another name."
            )
        write_atomically(path, _text_of(self._entries))
        show(f"Saved {len(self._entries)} shots in {path}.")


def _text_of(entries: list[ShotEntry]) -> str:
    return "".join(f"{line}\n" for line in (HEADING, *(each.text for each in entries)))
