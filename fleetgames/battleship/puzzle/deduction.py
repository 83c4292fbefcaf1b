"""What the totals and the ships laid so far imply, worked out a line at a time."""

from fleetcore.compiler.bits import lowest, run, size, widened
from fleetcore.compiler.jit import helper, inline
from fleetgames.battleship.puzzle.position import (
    Position,
    PuzzleSea,
    close,
    crossing,
    own_index,
    require,
)

SETTLED = -1


@helper
def settle(sea: PuzzleSea, position: Position) -> int:
    """Deduces until nothing changes. Gives `SETTLED`, or the line where a contradiction showed."""
    changed = True
    while changed:
        changed = False
        for line in range(sea.lines):
            if position.stale[line]:
                _apply_total(sea, position, line)
                position.stale[line] = 0
                if not position.broken:
                    _close_unreached(sea, position, line, _narrow_starts(sea, position, line))
                if position.broken:
                    return line
                changed = True
    return SETTLED


@inline
def _apply_total(sea: PuzzleSea, position: Position, line: int) -> None:
    need, free, sure = position.need[line], position.free[line], position.sure[line]
    if need < 0:
        return
    if size(sure) > need or size(free) < need:
        position.broken = True
    elif size(sure) == need:
        close(sea, position, line, free & ~sure)
    elif size(free) == need:
        require(sea, position, line, free)


@inline
def _narrow_starts(sea: PuzzleSea, position: Position, line: int) -> int:
    """Drops the placements along a line that are no longer possible. Gives what the rest cover."""
    reach = 0
    for ship_class in range(sea.classes):
        if position.left[ship_class] and position.starts[ship_class, line]:
            length, untested = sea.length[ship_class], position.starts[ship_class, line]
            while untested:
                start = lowest(untested)
                untested &= untested - 1
                if _fits(sea, position, line, run(start, length)):
                    reach |= run(start, length)
                else:
                    position.starts[ship_class, line] &= ~(1 << start)
    return reach


@inline
def _fits(sea: PuzzleSea, position: Position, line: int, cells: int) -> bool:
    need = position.need[line]
    if cells & ~position.free[line] or 0 <= need < size(cells | position.sure[line]):
        return False
    if sea.touching:
        return True
    ring = widened(cells)
    return (
        _can_spare(position, line, ring & ~cells)
        and _can_spare(position, line - 1, ring)
        and _can_spare(position, line + 1, ring)
    )


@inline
def _can_spare(position: Position, line: int, water: int) -> bool:
    enough = size(position.free[line] & ~water) >= position.need[line]
    return enough and not water & position.sure[line]


@inline
def _close_unreached(sea: PuzzleSea, position: Position, line: int, reach: int) -> None:
    """A cell that no placement covers, along either of its lines, is water."""
    lost = position.reach[line] & ~reach & position.free[line]
    position.reach[line] = reach
    while lost:
        index = lowest(lost)
        lost &= lost - 1
        if not position.reach[crossing(sea, line, index)] >> own_index(sea, line) & 1:
            close(sea, position, line, 1 << index)
