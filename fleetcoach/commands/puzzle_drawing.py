"""A puzzle, with or without its answer, as a grid in the terminal."""

from rich.text import Text

from fleetcoach.commands.output import out
from fleetgames.battleship.puzzle.problem import Answer, CellKind, Puzzle, parts

# A sign for each kind, in the order of `CellKind`, then one for a cell about which nothing is said.
SIGNS = "~▒●▲▼◀▶■·"
ASCII_SIGNS = "~+o^v<>#."
HINT_STYLE = "bold yellow"


def show_grid(puzzle: Puzzle, ships: Answer) -> None:
    signs = dict(
        zip([*CellKind, None], SIGNS if "utf" in out.encoding else ASCII_SIGNS, strict=True)
    )
    hinted = {(row, column): kind for row, column, kind in puzzle.hints}
    shown = hinted | parts(ships)
    width = max(len(total_text(total)) for total in puzzle.columns)
    for row, total in enumerate(puzzle.rows):
        line = Text()
        for cell in ((row, column) for column in range(puzzle.width)):
            style = HINT_STYLE if cell in hinted else "" if cell in shown else "dim"
            line.append(f"{signs[shown.get(cell)]:>{width}} ", style)
        out.print(line.append(f" {total_text(total)}"), soft_wrap=True)
    out.print(" ".join(f"{total_text(each):>{width}}" for each in puzzle.columns), soft_wrap=True)


def total_text(total: int | None) -> str:
    return "?" if total is None else str(total)
