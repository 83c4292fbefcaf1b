"""Drawing advice in the terminal."""

from collections.abc import Sequence

from rich.text import Text

from fleetcoach.commands.output import show, show_heat_map, show_reasons, show_table
from fleetcore.messages import Message
from fleetgames.battleship.cells import cell_name
from fleetgames.battleship.classic.advice.advising import Advice
from fleetgames.battleship.classic.advice.position import ShotEntry
from fleetgames.battleship.reports import Report

MARKS = {
    Report.MISS: Text("   o ", "white on #35618a"),
    Report.HIT: Text("   X ", "bold white on #8c1d18"),
    Report.SUNK: Text("   S ", "bold white on #3d3d3d"),
}
WATER = Text("   ~ ", "white on #6f9cc4")
KEY = "The chance of a ship, in percent. [ ] shoot here, o miss, X hit, S sunk, ~ certain water."


def show_advice(advice: Advice, entries: Sequence[ShotEntry]) -> None:
    if not entries:
        show_fleet(advice.fleet)
    width = len(advice.chances[0])
    marks: dict[tuple[int, ...], Text] = {tuple(cell): WATER for cell in advice.water}
    marks |= {divmod(entry.cell, width): MARKS[entry.report] for entry in entries}
    for shot in advice.best[:1]:
        figure = f"[{100 * shot.chance:3.0f}]"
        marks[tuple(shot.action["cell"])] = Text(figure, "bold black on #56dcc8")
    cyrillic = any(entry.is_cyrillic for entry in entries)
    show_heat_map(KEY, advice.chances, marks, cyrillic)
    counted = f"Chances are over a sample of the fleets that fit, to within {2 * advice.error:.1%}."
    show(counted if advice.error else "Chances are exact: every fleet that fits was counted.")
    show(advice.assumption)
    show()
    if advice.best:
        rows = (
            (
                _name(each.action["cell"], cyrillic),
                f"{each.chance:.1%}",
                "-" if each.score is None else f"{each.score:+.3f}",
            )
            for each in advice.best
        )
        show_table(("shoot", "chance", "score"), rows)
        show()
    show(advice.why)
    for shot in advice.best[:1]:
        show_reasons(shot.reasons)
    if advice.salvo:
        cells = " ".join(_name(cell, cyrillic) for cell in advice.salvo)
        show(f"A salvo, of which to take one cell for each of your ships afloat: {cells}")


def show_fleet(fleet: Message) -> None:
    ships = (
        f"{ship['name']} ({len(ship['cells'])}) "
        f"{'-'.join(dict.fromkeys(cell_name(ship['cells'][n]) for n in (0, -1)))}"
        for ship in fleet["ships"]
    )
    show(f"A fleet to place: {', '.join(ships)}.")
    show()


def _name(cell: list[int], cyrillic: bool) -> str:
    """The reasons name cells in Latin letters, so a Cyrillic name has that beside it."""
    return f"{cell_name(cell, True)} ({cell_name(cell)})" if cyrillic else cell_name(cell)
