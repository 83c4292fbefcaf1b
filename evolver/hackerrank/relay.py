"""Answering one HackerRank move with a compiled player, by telling it the board as events."""

import secrets
from collections.abc import Iterator

from evaluator.players import Player
from evolver.hackerrank import reading
from fleetgames.errors import BadInputError
from fleetgames.games import load_rules
from fleetgames.grid import cells_of
from fleetgames.messages import Message, read_cell, write_cell
from fleetgames.rules import Rules

PRESET = "hackerrank"


def answer(player: Player, text: str) -> str:
    try:
        board = reading.parse_input(text)
    except ValueError as error:
        raise BadInputError(f"standard input: {error}") from None
    rules = load_rules(PRESET)
    if board is None:
        return reading.format_fleet(_fleet(player, rules))
    # One seed for every move, so that ties break the same way throughout a game.
    player.start(rules, "duel", 0, 0)
    for shot in _shots(board, rules):
        player.observe({"seat": 0, "do": "shoot", **shot})
    return reading.format_cell(read_cell(player.act({"phase": "shoot"})["cell"], rules))


def _fleet(player: Player, rules: Rules) -> list[reading.Placement]:
    player.start(rules, "duel", 0, secrets.randbits(32))
    fleet = []
    for name, length in rules.fleet:
        action = player.act({"phase": "place", "ship": name})
        placement = 2 * read_cell(action["cell"], rules) + action["down"]
        fleet.append(tuple(cells_of(placement, length, rules.columns)))
    return fleet


def _shots(board: str, rules: Rules) -> Iterator[Message]:
    """Shots that would have left this board. Wrecks that fit no fleet are told as misses."""
    found = reading.read_board(board)
    wrecks = found.wrecks if found else {}
    for cell, mark in enumerate(board):
        if mark == reading.MISS or (mark == reading.WRECK and not found):
            yield {"cell": write_cell(cell, rules), "result": "miss"}
    for ship, placement in wrecks.items():
        cells = [write_cell(cell, rules) for cell in placement]
        yield from ({"cell": cell, "result": "hit"} for cell in cells[:-1])
        yield {"cell": cells[-1], "result": "sunk", "ship": rules.names[ship], "cells": cells}
    for cell, mark in enumerate(board):
        if mark == reading.WOUND:
            yield {"cell": write_cell(cell, rules), "result": "hit"}
