"""What a person sees around a cell of the board, in words that name the cells."""

from collections.abc import Iterable
from itertools import count, takewhile
from typing import NamedTuple

from evaluator.scoring.patterns import OFF_BOARD, Pattern
from fleetcore.compiler.records import Ints
from fleetcore.errors import listed
from fleetgames.battleship.belief.shots import Mark
from fleetgames.battleship.cells import cell_name

Cell = tuple[int, int]
AXES = (((0, -1), (0, 1)), ((-1, 0), (1, 0)))  # across, then down


class Sight(NamedTuple):
    words: str
    cells: list[Cell]  # those that the words name


def of_shot(marks: Ints, cell: Cell, longest: int) -> Sight:
    """Says how a shot stands to the hits on ships afloat. The words follow "Shooting C3"."""

    def run(way: Cell, allowed: tuple[Mark, ...]) -> list[Cell]:
        ray = ((cell[0] + n * way[0], cell[1] + n * way[1]) for n in count(1))
        return list(takewhile(lambda at: _state(marks, at) in allowed, ray))

    before, after = max(
        ([run(way, (Mark.WOUND,)) for way in axis] for axis in AXES),
        key=lambda runs: sum(map(len, runs)),
    )
    if line := sorted(before + after):
        verb = "continues the line of hits" if line[1:] else "is next to the hit"
        return _naming("fills the gap between the hits" if before and after else verb, line)
    room = [[run(way, (Mark.UNTRIED, Mark.WOUND)) for way in axis] for axis in AXES]
    hits = [(row, column) for row, column in zip(*(marks == Mark.WOUND).nonzero(), strict=True)]
    hits.sort(key=lambda hit: abs(hit[0] - cell[0]) + abs(hit[1] - cell[1]))
    in_reach = {at for axis in room for ray in axis for at in ray[: longest - 1]}
    if in_line := [hit for hit in hits if hit in in_reach]:
        return _naming("is in line with the hit", in_line[:1])
    if hits:
        return _naming("does not follow up the hit", hits[:1])
    across, down = (1 + sum(map(len, axis)) for axis in room)
    return Sight(f"looks for a new ship, with room for {across} cells across and {down} down", [])


def of_pattern(states: Ints, pattern: Pattern, cell: Cell, upwards: int) -> tuple[Sight, int]:
    """Names the cells of one way in which the pattern fits, and counts those ways.

    `upwards` is -1 for a seat that sees the board upside down.
    """
    placed = [
        {(cell[0] + each.row * upwards, cell[1] + each.column): each for each in variant.cells}
        for variant in pattern.variants
    ]
    fitting = [p for p in placed if all(c.states >> _state(states, at) & 1 for at, c in p.items())]
    shown = fitting if len(pattern.cells) == 1 else fitting[:1]
    named: dict[str, list[Cell]] = {}
    distances = []
    for at, needed in (item for variant in shown for item in variant.items()):
        if _state(states, at) == OFF_BOARD:
            distances.append(max(abs(needed.row), abs(needed.column)))
        else:
            named.setdefault("anything but " * needed.negated + needed.plane.words, []).append(at)
    parts = [_naming(words, sorted(cells)).words for words, cells in named.items()]
    clauses = [f"there is {', with '.join(parts)}"] * bool(parts)
    if distances:
        near = min(distances)
        clauses.append("it is at the edge" if near == 1 else f"the edge is within {near} cells")
    return Sight(listed(clauses), [at for cells in named.values() for at in cells]), len(fitting)


def _naming(words: str, cells: Iterable[Cell]) -> Sight:
    plain = [(int(row), int(column)) for row, column in cells]
    return Sight(f"{words} at {listed(list(map(cell_name, plain)))}", plain)


def _state(board: Ints, cell: Cell) -> int:
    inside = 0 <= cell[0] < board.shape[0] and 0 <= cell[1] < board.shape[1]
    return int(board[cell]) if inside else OFF_BOARD
