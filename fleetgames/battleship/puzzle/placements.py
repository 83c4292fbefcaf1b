"""The `placements` model: a flag for each way to lay a ship of each length."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ortools.sat.python.cp_model import CpModel

from fleetgames.battleship.puzzle.problem import Cell, CellKind, Puzzle, Ship, part
from fleetgames.battleship.puzzle.sat import Flag, Watch, add_sum, add_totals


def build(model: CpModel, puzzle: Puzzle, watch_clock: Watch) -> dict[Ship, Flag]:
    laid: dict[Ship, Flag] = {}
    for length, count in Counter(puzzle.fleet).items():
        watch_clock()
        flags = {ship: model.new_bool_var("") for ship in _possible(puzzle, length)}
        add_sum(model, list(flags.values()), count)
        laid |= flags
    filled = _add_cells(model, puzzle, laid, watch_clock)
    add_totals(model, puzzle, filled)
    for row, column, kind in puzzle.hints:
        model.add(filled[row, column] == int(kind is not CellKind.WATER))
    if not puzzle.touching:
        _keep_apart(model, laid, watch_clock)
    return laid


def _possible(puzzle: Puzzle, length: int) -> Iterator[Ship]:
    """Returns the placements that no single total or hint rules out."""
    shown = {(row, column): kind for row, column, kind in puzzle.hints if kind is not CellKind.SHIP}
    for ship in puzzle.placements(length):
        total = puzzle.columns[ship.column] if ship.down else puzzle.rows[ship.row]
        if (total is None or total >= length) and all(
            puzzle.rows[cell[0]] != 0
            and puzzle.columns[cell[1]] != 0
            and (cell not in shown or shown[cell] is part(length, ship.down, segment))
            for segment, cell in enumerate(ship.cells)
        ):
            yield ship


def _add_cells(
    model: CpModel, puzzle: Puzzle, laid: dict[Ship, Flag], watch_clock: Watch
) -> dict[Cell, Flag]:
    covering: dict[Cell, list[Flag]] = {cell: [] for cell in puzzle.cells}
    for ship, flag in laid.items():
        for cell in ship.cells:
            covering[cell].append(flag)
    filled = {cell: model.new_bool_var("") for cell in covering}
    for cell, flags in covering.items():
        watch_clock()
        model.add_exactly_one([~filled[cell], *flags])
    return filled


def _keep_apart(model: CpModel, laid: dict[Ship, Flag], watch_clock: Watch) -> None:
    """Two ships touch exactly when they share a corner of the grid."""
    at_corner: dict[Cell, list[Flag]] = defaultdict(list)
    for ship, flag in laid.items():
        bottom, right = ship.cells[-1]
        for row in range(ship.row, bottom + 2):
            for column in range(ship.column, right + 2):
                at_corner[row, column].append(flag)
    for flags in at_corner.values():
        watch_clock()
        model.add_at_most_one(flags)
