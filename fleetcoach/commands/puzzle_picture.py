"""A puzzle, with or without its answer, as a PNG or SVG file."""

import hashlib
from io import BytesIO
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch, Rectangle

from fleetcoach.commands.puzzle_drawing import total_text
from fleetcoach.report.drawing import BLUE, GREY, INK, styled
from fleetcore.errors import BadInputError
from fleetcore.outputs import replacing, writing
from fleetgames.battleship.puzzle.problem import Answer, CellKind, Hint, Puzzle, Ship

MAKER = "fleetcoach puzzle"
METADATA = {".png": {"Software": MAKER}, ".svg": {"Creator": MAKER, "Date": None}}
# Each picture ends with a checksum of the rest, which both formats' readers pass over.
TRAILER = b"<!-- fleetcoach puzzle %s -->\n"
CELL_INCHES = 0.4
RADIUS = 0.36
HINT_BACKGROUND = "#fbecc8"
# The corner, across and down from the cell's centre, and the size, of a hint's square part.
SQUARE_PARTS = {
    CellKind.TOP: (-1, 0, 2, 1),
    CellKind.BOTTOM: (-1, -1, 2, 1),
    CellKind.LEFT: (0, -1, 1, 2),
    CellKind.RIGHT: (-1, -1, 1, 2),
    CellKind.MIDDLE: (-1, -1, 2, 2),
}


def check_picture(path: Path) -> None:
    if path.suffix.lower() not in METADATA:
        raise BadInputError(f"--picture {path}: end the name in .png or .svg.")
    with writing(path):
        old = path.read_bytes() if path.is_file() else b""
    if old and old != _with_trailer(old[: -len(_with_trailer(b""))]):
        raise BadInputError(
            f"{path} exists and is not a puzzle's picture, or may have been edited. "
            "Delete it, or choose another name."
        )


def _with_trailer(picture: bytes) -> bytes:
    return picture + TRAILER % hashlib.sha256(picture).hexdigest()[:16].encode()


def save_picture(path: Path, puzzle: Puzzle, ships: Answer) -> None:
    buffer, suffix = BytesIO(), path.suffix.lower()
    with styled():
        figure = Figure(((puzzle.width + 1.4) * CELL_INCHES, (puzzle.height + 1.4) * CELL_INCHES))
        axes = figure.add_axes((0, 0, 1, 1))
        _draw_board(axes, puzzle)
        for ship in ships:
            _draw_ship(axes, ship)
        for hint in set(puzzle.hints):
            _draw_hint(axes, hint, covered=bool(ships))
        figure.savefig(buffer, format=suffix[1:], dpi=150, metadata=METADATA[suffix])
    check_picture(path)  # again, since the search may have been long
    with replacing(path) as file:
        file.write(_with_trailer(buffer.getvalue()))


def _draw_board(axes: Axes, puzzle: Puzzle) -> None:
    height, width = puzzle.height, puzzle.width
    axes.set(xlim=(-0.9, width + 0.5), ylim=(height + 0.5, -0.9))
    axes.set_axis_off()
    rule: dict[str, Any] = {"colors": GREY, "linewidth": 0.8, "zorder": 0.5}  # under the ships
    axes.hlines([row - 0.5 for row in range(height + 1)], -0.5, width - 0.5, **rule)
    axes.vlines([column - 0.5 for column in range(width + 1)], -0.5, height - 0.5, **rule)
    for row, total in enumerate(puzzle.rows):
        _write(axes, row, width, total_text(total), INK)
    for column, total in enumerate(puzzle.columns):
        _write(axes, height, column, total_text(total), INK)


def _draw_ship(axes: Axes, ship: Ship) -> None:
    across, down = (0, ship.length - 1) if ship.down else (ship.length - 1, 0)
    corner, shape = (ship.column - RADIUS, ship.row - RADIUS), f"round,pad=0,rounding_size={RADIUS}"
    axes.add_patch(
        FancyBboxPatch(corner, across + 2 * RADIUS, down + 2 * RADIUS, shape, fc=INK, lw=0)
    )


def _draw_hint(axes: Axes, hint: Hint, covered: bool) -> None:
    row, column, kind = hint
    axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fc=HINT_BACKGROUND, zorder=0))
    if kind is CellKind.WATER:
        _write(axes, row, column, "\N{ALMOST EQUAL TO}", BLUE)
    elif not covered:
        axes.add_patch(
            Circle((column, row), RADIUS / 2 if kind is CellKind.SHIP else RADIUS, fc=INK)
        )
        if kind in SQUARE_PARTS:
            left, top, width, height = (RADIUS * each for each in SQUARE_PARTS[kind])
            axes.add_patch(Rectangle((column + left, row + top), width, height, fc=INK))


def _write(axes: Axes, row: int, column: int, text: str, colour: str) -> None:
    axes.text(column, row, text, color=colour, size=13, ha="center", va="center")
