"""Gathering the boards to learn from, out of a boards file or a log."""

import logging
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.json_text import json_values
from fleetgames.boards.documents import read_board
from fleetgames.rules import Rules

MOST_BOARDS = 100_000

log = logging.getLogger("fleetcoach")


def logged_rules(path: Path) -> Any:
    """The rules of a log's first game. A boards file has none."""
    with blaming(path):
        _, first = next(json_values(path), ("", None))
    return (
        first.get("rules")
        if isinstance(first, dict) and isinstance(first.get("rules"), dict)
        else None
    )


def layouts_in(path: Path, rules: Rules, owner: str | None) -> list[list[int]]:
    with blaming(path):
        found = _layouts(path, rules, owner)
        layouts = list(islice(found, MOST_BOARDS))
        if next(found, None):
            log.warning(f"{path} holds more boards than the {MOST_BOARDS:,} that are studied.")
        if not layouts:
            raise BadInputError(
                "the file holds no boards" + (f" of {quote(owner)}." if owner else ".")
            )
    return layouts


def _layouts(path: Path, rules: Rules, owner: str | None) -> Iterator[list[int]]:
    last_game: Any = None
    for place, value in json_values(path):
        with blaming(place):
            if not isinstance(value, dict) or not isinstance(value.get("boards"), list):
                yield read_board(value, rules)
                continue
            boards, players = value["boards"], value.get("players")
            # The second game of a pair repeats the deal, which would pass for a habit.
            this_game = (value.get("seeds"), boards)
            repeated, last_game = this_game == last_game and value.get("seeds"), this_game
            for seat, board in enumerate([] if "forfeit" in value else boards):
                if owner is None or len(boards) == 1:
                    wanted = not repeated
                else:
                    wanted = isinstance(players, list) and players[seat : seat + 1] == [owner]
                if wanted:
                    yield read_board(board, rules)
