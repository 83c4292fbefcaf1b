"""Which ship to try next, and where."""

from enum import IntEnum
from typing import Annotated

from fleetgames.dice import Dice, fraction
from fleetgames.jit import helper, inline
from fleetgames.puzzle.bits import lowest, run, size
from fleetgames.puzzle.position import FIRST_ROW, MAX_LINES, Position, Sea, crossing, own_index
from fleetgames.records import Doubles, Record

ANY_CELL = -1
NONE_YET = 1 << 30


class Order(IntEnum):
    CONSTRAINED = 0  # the class, or the cell known to be a ship, that has fewest placements
    LONGEST = 1
    SHORTEST = 2


class Chooser(Record):
    order: int
    guided: bool  # try the likeliest placement, not the first
    noise: float  # 0 to 1: how much chance has to do with which is likeliest
    dice: Dice
    best: float
    odds: Annotated[Doubles, MAX_LINES]


@helper
def choose(sea: Sea, position: Position, chooser: Chooser) -> bool:
    """Sets the position's move. False if some ship has nowhere left to go."""
    ship_class, spare = _pick_class(sea, position, chooser.order)
    if spare < 0:
        return False
    row, column, options = 0, ANY_CELL, NONE_YET
    if chooser.order == Order.CONSTRAINED and spare:
        row, column, options = _tightest_cell(sea, position)
    chooser.best = -1.0
    if chooser.guided:
        _estimate_odds(sea, position, chooser)
    if options <= spare + 1:
        position.move.forced = options == 1
        _offer_covers(sea, position, chooser, row, column)
        _offer_covers(sea, position, chooser, crossing(sea, row, column), own_index(sea, row))
    else:
        position.move.forced = spare == 0
        for line in range(sea.lines):
            _offer(sea, position, chooser, ship_class, line, position.starts[ship_class, line])
    return True


@inline
def _pick_class(sea: Sea, position: Position, order: int) -> tuple[int, int]:
    """A class, and how many more placements it has than ships."""
    picked, fewest = 0, NONE_YET
    for ship_class in range(sea.classes):
        if position.left[ship_class]:
            spare = -position.left[ship_class]
            for line in range(sea.lines):
                spare += size(position.starts[ship_class, line])
            if spare < 0:
                return ship_class, spare
            tighter = order == Order.CONSTRAINED and spare < fewest
            if tighter or fewest == NONE_YET or order == Order.SHORTEST:
                picked, fewest = ship_class, spare
    return picked, fewest


@inline
def _tightest_cell(sea: Sea, position: Position) -> tuple[int, int, int]:
    """Of the cells known to be ships, the one that fewest placements cover, and how many do."""
    best = (0, ANY_CELL, NONE_YET)
    for row in range(FIRST_ROW, sea.first_column):
        cells = position.sure[row]
        while cells:
            column, options = lowest(cells), 0
            cells &= cells - 1
            other = crossing(sea, row, column)
            for ship_class in range(sea.classes):
                options += size(_covers(sea, position, ship_class, row, column))
                options += size(_covers(sea, position, ship_class, other, own_index(sea, row)))
            if options < best[2]:
                best = (row, column, options)
    return best


@inline
def _covers(sea: Sea, position: Position, ship_class: int, line: int, index: int) -> int:
    """The starts from which a class covers one cell of a line."""
    if not position.left[ship_class]:
        return 0
    return position.starts[ship_class, line] & run(0, index + 1) & ~(
        run(0, index + 1) >> sea.length[ship_class]
    )


@helper
def _offer_covers(sea: Sea, position: Position, chooser: Chooser, line: int, index: int) -> None:
    for ship_class in range(sea.classes):
        starts = _covers(sea, position, ship_class, line, index)
        _offer(sea, position, chooser, ship_class, line, starts)


@inline
def _offer(
    sea: Sea, position: Position, chooser: Chooser, ship_class: int, line: int, starts: int
) -> None:
    while starts and (chooser.guided or chooser.best < 0):
        start, promise = lowest(starts), 1.0
        starts &= starts - 1
        if chooser.guided:
            promise = _promise(sea, position, chooser, line, run(start, sea.length[ship_class]))
        if promise > chooser.best:
            chooser.best, move = promise, position.move
            move.ship_class, move.line, move.start = ship_class, line, start


@inline
def _estimate_odds(sea: Sea, position: Position, chooser: Chooser) -> None:
    """For each line, the odds that one of its undecided cells is a ship."""
    for line in range(sea.lines):
        need = position.need[line]
        ships, water = need - size(position.sure[line]), size(position.free[line]) - need
        chooser.odds[line] = 1.0 if need < 0 else (ships + 0.5) / (water + 0.5)


@helper
def _promise(sea: Sea, position: Position, chooser: Chooser, line: int, cells: int) -> float:
    promise = 1.0 - chooser.noise * fraction(chooser.dice)
    cells &= ~position.sure[line]
    while cells:
        promise *= chooser.odds[line] * chooser.odds[crossing(sea, line, lowest(cells))]
        cells &= cells - 1
    return promise
