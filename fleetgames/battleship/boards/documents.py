"""Boards as people and programs exchange them: named ships with their cells."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.json_text import json_values
from fleetcore.messages import Message, read_word
from fleetcore.schema import lower_keys
from fleetgames.battleship.boards.grid import cells_of
from fleetgames.battleship.cells import read_cell
from fleetgames.battleship.rules import FleetRules

BOARD_SHAPE = '{"ships": [{"name": ..., "cells": [[row, column], ...]}, ...]}'


def write_board(layout: Sequence[int], rules: FleetRules) -> Message:
    return {
        "ships": [
            {"name": name, "cells": write_cells(int(placement), length, rules)}
            for (name, length), placement in zip(rules.fleet, layout, strict=False)
        ]
    }


def write_cells(placement: int, length: int, rules: FleetRules) -> list[list[int]]:
    width = rules.columns
    return [[cell // width, cell % width] for cell in cells_of(placement, length, width)]


def read_board(board: Any, rules: FleetRules) -> list[int]:
    ships = lower_keys(board).get("ships") if isinstance(board, dict) else None
    if not isinstance(ships, list) or not all(isinstance(ship, dict) for ship in ships):
        raise BadInputError(f"a board must look like {BOARD_SHAPE}.")
    layout: dict[int, int] = {}
    for entry in map(lower_keys, ships):
        ship = read_word(entry, "name", rules.names)
        with blaming(quote(rules.names[ship])):
            if ship in layout:
                raise BadInputError("this ship is given twice.")
            layout[ship] = read_placement(entry.get("cells"), rules.lengths[ship], rules)
    for ship, name in enumerate(rules.names):
        if ship not in layout:
            raise BadInputError(f"{quote(name)} is missing from the board.")
    _check_apart(layout, rules)
    return [layout[ship] for ship in sorted(layout)]


def read_placement(listed: Any, length: int, rules: FleetRules) -> int:
    if not isinstance(listed, list) or len(listed) != length:
        raise BadInputError(f"cells must be a list of {length} cells.")
    cells = sorted(read_cell(cell, rules) for cell in listed)
    placement = 2 * cells[0] + (cells[-1] // rules.columns != cells[0] // rules.columns)
    if cells != list(cells_of(placement, length, rules.columns)):
        raise BadInputError("its cells must lie side by side in one row or column.")
    return placement


def read_boards(path: Path, rules: FleetRules) -> Iterator[list[int]]:
    """The layouts in a file of one board a line."""
    with blaming(path):
        empty = True
        for place, board in json_values(path):
            with blaming(place):
                layout = read_board(board, rules)
            empty = False
            yield layout
        if empty:
            raise BadInputError("the file holds no boards.")


def _check_apart(layout: dict[int, int], rules: FleetRules) -> None:
    reach = (0,) if rules.touching else (0, -1, 1)
    owners: dict[tuple[int, int], int] = {}
    for ship, placement in layout.items():
        for row, column in write_cells(placement, rules.lengths[ship], rules):
            for near in ((row + down, column + right) for down in reach for right in reach):
                if owners.get(near, ship) != ship:
                    how = "overlap" if near == (row, column) else "touch, which these rules forbid,"
                    names = f"{quote(rules.names[owners[near]])} and {quote(rules.names[ship])}"
                    raise BadInputError(f"{names} {how} at [{row}, {column}].")
            owners[row, column] = ship
