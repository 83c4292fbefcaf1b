"""Which ship to try next, and where."""

from enum import IntEnum
from typing import Annotated

from fleetcore.compiler.bits import lowest, run, size, widened
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Doubles, Longs, Record
from fleetcore.rng import Rng, fraction
from fleetgames.battleship.puzzle.position import (
    FIRST_ROW,
    MAX_LINES,
    Position,
    PuzzleSea,
    crossing,
    own_index,
)

MANY = 1 << 30
NOISE = 0.9  # the most that chance takes off a placement's promise
DOUBT = 6  # a cell that may be water counts as having this many more placements


class Order(IntEnum):
    """What to decide next. Every order first lays a ship that is the only way to cover a cell."""

    CONSTRAINED = 0  # the class, or the cell known to be a ship, that has fewest placements
    LONGEST = 1
    SHORTEST = 2
    TROUBLED = 3  # a cell whose row and column have often failed


class Guess(IntEnum):
    """Which placement to try first. That matters only when not every answer is wanted."""

    FIRST = 0
    SHIP_CELLS = 1  # the one whose cells the totals make likeliest
    SHIP_AND_RING = 2  # the same, with the water around it


class Chooser(Record):
    order: int
    guess: int
    rng: Rng
    best: float  # the promise of the move chosen so far
    odds: Annotated[Doubles, MAX_LINES]
    failures: Annotated[Longs, MAX_LINES]


@helper
def choose(sea: PuzzleSea, position: Position, chooser: Chooser) -> bool:
    """Sets the position's move. False if some ship has nowhere left to go."""
    ship_class, spare = _pick_class(sea, position, chooser.order)
    if spare < 0:
        return False
    row, column, options = _tightest_cell(sea, position) if spare else (0, 0, MANY)
    position.move.forced = spare == 0 or options == 1
    by_cell = options == 1 or (chooser.order == Order.CONSTRAINED and options <= spare + 1)
    if chooser.order == Order.TROUBLED and not position.move.forced:
        row, column = _most_troubled_cell(sea, position, chooser)
        by_cell = True
    _begin_offers(sea, position, chooser)
    if by_cell:
        _offer_covers(sea, position, chooser, row, column)
        _offer_covers(sea, position, chooser, crossing(sea, row, column), own_index(sea, row))
    else:
        for line in range(sea.lines):
            _offer(sea, position, chooser, ship_class, line, position.starts[ship_class, line])
    return chooser.best >= 0


@inline
def _pick_class(sea: PuzzleSea, position: Position, order: int) -> tuple[int, int]:
    """A class, and how many more placements it has than ships."""
    picked, fewest = 0, MANY
    for ship_class in range(sea.classes):
        if position.left[ship_class]:
            spare = -position.left[ship_class]
            for line in range(sea.lines):
                spare += size(position.starts[ship_class, line])
            if spare < 0:
                return ship_class, spare
            tighter = order == Order.CONSTRAINED and spare < fewest
            if tighter or fewest == MANY or order == Order.SHORTEST:
                picked, fewest = ship_class, spare
    return picked, fewest


@inline
def _tightest_cell(sea: PuzzleSea, position: Position) -> tuple[int, int, int]:
    """Returns the known ship cell that fewest placements cover, and how many do."""
    best = (0, 0, MANY)
    for row in range(FIRST_ROW, sea.first_column):
        cells = position.sure[row]
        while cells:
            options = _options(sea, position, row, lowest(cells))
            if options < best[2]:
                best = (row, lowest(cells), options)
            cells &= cells - 1
    return best


@helper
def _most_troubled_cell(sea: PuzzleSea, position: Position, chooser: Chooser) -> tuple[int, int]:
    best, most = (0, 0), 0.0
    for row in range(FIRST_ROW, sea.first_column):
        cells = position.free[row]
        while cells:
            column = lowest(cells)
            cells &= cells - 1
            doubt = 0 if position.sure[row] >> column & 1 else DOUBT
            failures = 2 + chooser.failures[row] + chooser.failures[crossing(sea, row, column)]
            trouble = failures / (_options(sea, position, row, column) + doubt)
            if trouble > most:
                best, most = (row, column), trouble
    return best


@inline
def _options(sea: PuzzleSea, position: Position, row: int, column: int) -> int:
    options, other = 0, crossing(sea, row, column)
    for ship_class in range(sea.classes):
        options += size(_covers(sea, position, ship_class, row, column))
        options += size(_covers(sea, position, ship_class, other, own_index(sea, row)))
    return options


@inline
def _covers(sea: PuzzleSea, position: Position, ship_class: int, line: int, index: int) -> int:
    """Returns the starts from which a class covers one cell of a line."""
    if not position.left[ship_class]:
        return 0
    up_to_cell = run(0, index + 1)
    too_far_back = up_to_cell >> sea.length[ship_class]
    return position.starts[ship_class, line] & up_to_cell & ~too_far_back


@inline
def _begin_offers(sea: PuzzleSea, position: Position, chooser: Chooser) -> None:
    """Estimates, for each line, the odds that one of its undecided cells is a ship."""
    chooser.best = -1.0
    if chooser.guess != Guess.FIRST:
        for line in range(sea.lines):
            need = position.need[line]
            ships, water = need - size(position.sure[line]), size(position.free[line]) - need
            chooser.odds[line] = 1.0 if need < 0 else (ships + 0.5) / (water + 0.5)


@helper
def _offer_covers(
    sea: PuzzleSea, position: Position, chooser: Chooser, line: int, index: int
) -> None:
    for ship_class in range(sea.classes):
        starts = _covers(sea, position, ship_class, line, index)
        _offer(sea, position, chooser, ship_class, line, starts)


@inline
def _offer(
    sea: PuzzleSea, position: Position, chooser: Chooser, ship_class: int, line: int, starts: int
) -> None:
    """Makes one of these placements the move, if it is the most promising yet."""
    while starts and (chooser.guess != Guess.FIRST or chooser.best < 0):
        start, promise = lowest(starts), 1.0
        starts &= starts - 1
        if chooser.guess != Guess.FIRST:
            promise = _promise(sea, position, chooser, line, run(start, sea.length[ship_class]))
        if promise > chooser.best:
            chooser.best, move = promise, position.move
            move.ship_class, move.line, move.start = ship_class, line, start


@helper
def _promise(sea: PuzzleSea, position: Position, chooser: Chooser, line: int, cells: int) -> float:
    promise = 1.0 - NOISE * fraction(chooser.rng)
    guessed = cells & ~position.sure[line]
    while guessed:
        promise *= chooser.odds[line] * chooser.odds[crossing(sea, line, lowest(guessed))]
        guessed &= guessed - 1
    if chooser.guess == Guess.SHIP_AND_RING and not sea.touching:
        for near in range(line - 1, line + 2):
            water = position.free[near] & widened(cells) & ~(cells if near == line else 0)
            while water:
                promise /= 1 + chooser.odds[near] * chooser.odds[crossing(sea, line, lowest(water))]
                water &= water - 1
    return promise
