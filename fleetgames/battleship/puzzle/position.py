"""A part-solved puzzle, as the `ships` model's kernels see it.

Rows and columns are both lines, so each cell is a bit in two of them. An empty line lies before
the rows, between the rows and the columns, and after the columns, so every line has two neighbours.
A class is all the ships of one length; class 0 is the longest.
"""

from typing import Annotated

from fleetcore.compiler.bits import lowest, run, widened
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Flags, Longs, Record
from fleetgames.battleship.limits import MAX_SIDE

FIRST_ROW = 1
MAX_LINES = 2 * MAX_SIDE + 3
NO_TOTAL = -1


class PuzzleSea(Record):
    """What stays the same throughout a search."""

    lines: int
    first_column: int
    classes: int
    touching: bool
    length: Annotated[Longs, MAX_SIDE]


class Move(Record):
    ship_class: int
    line: int
    start: int
    forced: bool


class Position(Record):
    broken: bool  # a contradiction has been found
    move: Move  # the ship being tried here
    left: Annotated[Longs, MAX_SIDE]  # ships to lay, by class
    need: Annotated[Longs, MAX_LINES]  # the total, less the ships laid; negative if there is none
    free: Annotated[Longs, MAX_LINES]  # cells that a ship may yet cover
    sure: Annotated[Longs, MAX_LINES]  # free cells that a ship must cover
    reach: Annotated[Longs, MAX_LINES]  # cells that a ship lying along the line may cover
    stale: Annotated[Flags, MAX_LINES]  # lines to look at again
    starts: Annotated[Longs, MAX_SIDE, MAX_LINES]  # where each class may start, along each line


@inline
def crossing(sea: PuzzleSea, line: int, index: int) -> int:
    """Returns the line that crosses this one at its cell `index`."""
    return index + (sea.first_column if line < sea.first_column else FIRST_ROW)


@inline
def own_index(sea: PuzzleSea, line: int) -> int:
    """Returns which cell this line is of those that cross it."""
    return line - (FIRST_ROW if line < sea.first_column else sea.first_column)


@inline
def copy_position(sea: PuzzleSea, source: Position, target: Position) -> None:
    target.broken = False
    for line in range(sea.lines):
        target.need[line], target.reach[line] = source.need[line], source.reach[line]
        target.free[line], target.sure[line] = source.free[line], source.sure[line]
        target.stale[line] = 0
    for ship_class in range(sea.classes):
        target.left[ship_class] = source.left[ship_class]
        if source.left[ship_class]:
            for line in range(sea.lines):
                target.starts[ship_class, line] = source.starts[ship_class, line]


@helper
def close(sea: PuzzleSea, position: Position, line: int, cells: int) -> None:
    """No further ship may cover these cells."""
    cells &= position.free[line]
    if not cells:
        return
    if cells & position.sure[line]:
        position.broken = True
    position.free[line] &= ~cells
    position.stale[line] = 1
    here = 1 << own_index(sea, line)
    while cells:
        other = crossing(sea, line, lowest(cells))
        position.free[other] &= ~here
        position.stale[other] = 1
        cells &= cells - 1


@helper
def require(sea: PuzzleSea, position: Position, line: int, cells: int) -> None:
    """Some ship must cover these cells, which are free."""
    cells &= ~position.sure[line]
    if not cells:
        return
    position.sure[line] |= cells
    position.stale[line] = 1
    if not sea.touching:
        close(sea, position, line - 1, cells << 1 | cells >> 1)
        close(sea, position, line + 1, cells << 1 | cells >> 1)
    here = 1 << own_index(sea, line)
    while cells:
        other = crossing(sea, line, lowest(cells))
        position.sure[other] |= here
        position.stale[other] = 1
        cells &= cells - 1


@helper
def lay(sea: PuzzleSea, position: Position, move: Move) -> None:
    line, length = move.line, sea.length[move.ship_class]
    cells = run(move.start, length)
    position.need[line] -= length
    position.sure[line] &= ~cells
    for index in range(move.start, move.start + length):
        other = crossing(sea, line, index)
        position.need[other] -= 1
        position.sure[other] &= ~(1 << own_index(sea, line))
    if sea.touching:
        close(sea, position, line, cells)
    else:
        for near in range(line - 1, line + 2):
            close(sea, position, near, widened(cells))
    position.left[move.ship_class] -= 1
    if not position.left[move.ship_class]:
        for each in range(sea.lines):
            if position.starts[move.ship_class, each]:
                position.stale[each] = 1


@inline
def forbid(position: Position, move: Move) -> None:
    position.starts[move.ship_class, move.line] &= ~(1 << move.start)
    position.stale[move.line] = 1
