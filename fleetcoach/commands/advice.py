"""Advice in the terminal: drawing it, and taking a game shot by shot."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from evolver.advice.advising import Advice, Adviser
from evolver.advice.position import EXAMPLES, Entry, is_answer, read_entry
from fleetcoach.commands.output import say, show, show_heat_map, show_reasons, show_table
from fleetcore.errors import BadInputError
from fleetcore.files import claim_output, write_atomically
from fleetgames.cell_names import cell_name
from fleetgames.messages import Message
from fleetgames.reports import Report

MARKS = {
    Report.MISS: Text("   o ", "white on #35618a"),
    Report.HIT: Text("   X ", "bold white on #8c1d18"),
    Report.SUNK: Text("   S ", "bold white on #3d3d3d"),
}
WATER = Text("   ~ ", "white on #6f9cc4")
KEY = "The chance of a ship, in percent. [ ] shoot here, o miss, X hit, S sunk, ~ certain water."
HELP = (
    f"Type each shot and its answer, {EXAMPLES}. An answer alone is for the advised cell, and a "
    "cell typed again is mended. Also: undo, list, fleet, save FILE, help, quit."
)
SAVED_HEADING = "# A fleetcoach position.\n"


def show_advice(advice: Advice, entries: Sequence[Entry]) -> None:
    if not entries:
        show_fleet(advice.fleet)
    width = len(advice.chances[0])
    marks: dict[tuple[int, ...], Text] = {tuple(cell): WATER for cell in advice.water}
    marks |= {divmod(entry.cell, width): MARKS[entry.report] for entry in entries}
    for shot in advice.best[:1]:
        figure = f"[{100 * shot.chance:3.0f}]"
        marks[tuple(shot.action["cell"])] = Text(figure, "bold black on #56dcc8")
    show_heat_map(KEY, advice.chances, marks)
    counted = f"Chances are over a sample of the fleets that fit, to within {2 * advice.error:.1%}."
    show(counted if advice.error else "Chances are exact: every fleet that fits was counted.")
    show()
    if advice.best:
        rows = (
            (each.cell, f"{each.chance:.1%}", "-" if each.score is None else f"{each.score:+.3f}")
            for each in advice.best
        )
        show_table(("shoot", "chance", "score"), rows)
        show()
    show(advice.why)
    for shot in advice.best[:1]:
        show_reasons(shot.reasons)
    if advice.salvo:
        cells = " ".join(map(cell_name, advice.salvo))
        show(f"A salvo, of which to take one cell for each of your ships afloat: {cells}")


def show_fleet(fleet: Message) -> None:
    ships = (
        f"{ship['name']} {'-'.join(dict.fromkeys(cell_name(ship['cells'][n]) for n in (0, -1)))}"
        for ship in fleet["ships"]
    )
    show(f"A fleet to place: {', '.join(ships)}.")
    show()


class Conversation:
    """A line that is refused changes nothing."""

    def __init__(self, adviser: Adviser, seed: int) -> None:
        self._adviser, self._seed = adviser, seed
        self._earlier: list[list[Entry]] = []
        self._go_to([])

    def hold(self) -> None:
        say(HELP, "dim")
        with suppress(EOFError):
            while self._answer(input("> " if sys.stdin.isatty() else "").lstrip("\ufeff").strip()):
                pass

    def _answer(self, line: str) -> bool:
        word, _, rest = line.partition(" ")
        try:
            match word.lower():
                case "quit" | "q" | "exit":
                    return False
                case "undo" | "u":
                    self._undo()
                case "list":
                    for entry in self._entries:
                        show(f"{entry.line:3}  {entry.text}")
                case "fleet":
                    show_fleet(self._adviser.fleet())
                case "save":
                    self._save(rest.strip())
                case "help" | "?":
                    say(HELP, "dim")
                case _:
                    self._enter(line)
        except BadInputError as error:
            say(f"Not taken: {error}", "red")
        return True

    def _enter(self, line: str) -> None:
        before = self._entries
        if is_answer(line.partition(" ")[0]) and self._advice.best:
            with suppress(BadInputError):  # `h 7 miss` begins like an answer
                read_entry(whole := f"{self._advice.best[0].cell} {line}", self._adviser.rules, 0)
                line = whole
        if entry := read_entry(line, self._adviser.rules, len(before) + 1):
            mended = [replace(entry, line=e.line) if e.cell == entry.cell else e for e in before]
            self._go_to(mended if entry.cell in (e.cell for e in before) else [*before, entry])
            self._earlier.append(before)

    def _undo(self) -> None:
        if not self._earlier:
            raise BadInputError("there is nothing to undo.")
        self._go_to(self._earlier.pop())

    def _go_to(self, entries: list[Entry]) -> None:
        self._advice, self._entries = self._adviser.advise(entries, self._seed), entries
        show()
        show_advice(self._advice, entries)

    def _save(self, name: str) -> None:
        if not name:
            raise BadInputError("say where, as in `save game.txt`.")
        path = Path(name).expanduser()
        with claim_output(path, SAVED_HEADING, "a saved position"):
            write_atomically(path, SAVED_HEADING + "".join(f"{e.text}\n" for e in self._entries))
        show(f"Saved {len(self._entries)} shots in {path}.")
