"""The `ships` model's search: lay a ship, and on coming back forbid that placement.

The two branches share no answer, so each set of ships is met once, whatever the order of search.
"""

from collections.abc import Sequence
from typing import Annotated

from fleetcore.compiler.jit import inline, kernel
from fleetcore.compiler.records import Record
from fleetgames.battleship.puzzle.branching import Chooser, choose
from fleetgames.battleship.puzzle.deduction import SETTLED, settle
from fleetgames.battleship.puzzle.position import (
    Move,
    Position,
    PuzzleSea,
    copy_position,
    forbid,
    lay,
)
from fleetgames.battleship.puzzle.problem import MAX_FLEET

FINISHED = -1


class Backtracking(Record):
    sea: PuzzleSea
    chooser: Chooser
    ships: int
    depth: int  # ships laid, or FINISHED
    steps: int
    answers: int
    answer: Annotated[Sequence[Move], MAX_FLEET]  # the latest


@kernel
def advance(
    search: Backtracking, stack: Sequence[Position], until_step: int, until_answers: int
) -> None:
    """Goes on from where the last call stopped. `stack[n]` is the position with n ships laid."""
    sea = search.sea
    while search.depth >= 0 and search.steps < until_step and search.answers < until_answers:
        search.steps += 1
        position = stack[search.depth]
        culprit = settle(sea, position)
        if culprit != SETTLED:
            search.chooser.failures[culprit] += 1
            _retreat(search, stack)
        elif search.depth == search.ships:
            _keep_answer(search, stack)
            _retreat(search, stack)
        elif choose(sea, position, search.chooser):
            search.depth += 1
            copy_position(sea, position, stack[search.depth])
            lay(sea, stack[search.depth], position.move)
        else:
            _retreat(search, stack)


@inline
def _retreat(search: Backtracking, stack: Sequence[Position]) -> None:
    search.depth -= 1
    while search.depth >= 0 and stack[search.depth].move.forced:
        search.depth -= 1
    if search.depth >= 0:
        forbid(stack[search.depth], stack[search.depth].move)


@inline
def _keep_answer(search: Backtracking, stack: Sequence[Position]) -> None:
    search.answers += 1
    for ship in range(search.ships):
        kept, move = search.answer[ship], stack[ship].move
        kept.ship_class, kept.line, kept.start = move.ship_class, move.line, move.start
