"""A HackerRank bot. Each move is a new process, and the board shows no order and no ship's bounds.

So the bot keeps its game in a file. Without one, it works out shots that would leave that board.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from fleetcoach.export.standalone.jsonl import Message
from fleetcoach.export.standalone.sea import Odds, Placement, Sea, posterior
from fleetcoach.export.standalone.shots import MISS, UNTRIED, WOUND, WRECK

SIDE = 10
SEA = Sea(SIDE, SIDE, (5, 4, 3, 2, 2, 1, 1), touching=True)


def parse_input(text: str) -> str | None:
    """The hundred cells of the board, or None when the fleet is asked for."""
    words = text.lstrip("\ufeff").lower().split()
    if words == ["init"]:
        return None
    if words[:1] != [str(SIDE)] or [len(row) for row in words[1:]] != [SIDE] * SIDE:
        raise ValueError("expected INIT, or 10 and then ten rows of ten characters.")
    board = "".join(words[1:])
    if set(board) - {UNTRIED, MISS, WOUND, WRECK}:
        raise ValueError("a row may hold only the characters - m h d.")
    if UNTRIED not in board:
        raise ValueError("the board has no untried cell.")
    return board


def format_cell(cell: int) -> str:
    return f"{cell // SIDE} {cell % SIDE}"


def format_fleet(fleet: list[Placement]) -> str:
    ends = (sorted({ship[0], ship[-1]}) for ship in sorted(fleet, key=len))
    return "\n".join(":".join(map(format_cell, each)) for each in ends)


def wrecks_on(board: str) -> dict[int, Placement] | None:
    """The first reading that fits the fleet, longest wrecks first, since those are likeliest."""
    wounds = frozenset(cell for cell in SEA.cells if board[cell] == WOUND)
    possible: dict[int, Odds] = {
        length: {p: 1 for p in every if {board[c] for c in p} - {WOUND} == {UNTRIED}}
        for length, every in SEA.placements.items()
    }
    for wrecks in _wreck_readings(frozenset(c for c in SEA.cells if board[c] == WRECK), {}):
        afloat = {s: possible[length] for s, length in enumerate(SEA.lengths) if s not in wrecks}
        if posterior(afloat, wounds):
            return wrecks
    return None


def shots_on(board: str, names: list[str]) -> list[Message]:
    """Shots that would have left this board. Wrecks that fit no fleet are told as misses."""
    wrecks = wrecks_on(board)
    water = MISS + WRECK * (wrecks is None)
    shots = [_shot(cell, "miss") for cell in SEA.cells if board[cell] in water]
    for ship, lies in (wrecks or {}).items():
        shots += [
            *(_shot(cell, "hit") for cell in lies[:-1]),
            _sinking(lies[-1], names[ship], lies),
        ]
    return shots + [_shot(cell, "hit") for cell in SEA.cells if board[cell] == WOUND]


def _shot(cell: int, result: str) -> Message:
    return {"seat": 0, "do": "shoot", "cell": list(divmod(cell, SIDE)), "result": result}


def _sinking(cell: int, name: str, lies: Placement) -> Message:
    return {**_shot(cell, "sunk"), "ship": name, "cells": [list(divmod(c, SIDE)) for c in lies]}


def _wreck_readings(
    cells: frozenset[int], wrecks: dict[int, Placement]
) -> Iterator[dict[int, Placement]]:
    if not cells:
        yield wrecks
        return
    if len(cells) > sum(length for ship, length in enumerate(SEA.lengths) if ship not in wrecks):
        return
    spare = {
        length: ship
        for ship, length in reversed(list(enumerate(SEA.lengths)))
        if ship not in wrecks
    }
    for length in sorted(spare, reverse=True):
        for placement in SEA.placements[length]:
            if placement[0] == min(cells) and cells.issuperset(placement):
                more = {**wrecks, spare[length]: placement}
                yield from _wreck_readings(cells.difference(placement), more)


def _one_more_shot(game: Message, board: str, names: list[str]) -> list[Message] | None:
    """Returns the game's shots, if the board is its own or follows from it by one more."""
    changed = tuple(cell for cell in SEA.cells if board[cell] != game["board"][cell])
    if not changed:
        return game["shots"]
    cell, *others = sorted(changed, key=lambda each: game["board"][each] != UNTRIED)
    if game["board"][cell] != UNTRIED or any(
        game["board"][c] + board[c] != WOUND + WRECK for c in others
    ):
        return None
    if board[cell] != WRECK:
        return (
            None
            if others
            else [*game["shots"], _shot(cell, "miss" if board[cell] == MISS else "hit")]
        )
    sunk = {each.get("ship") for each in game["shots"]}
    fitting = [
        name
        for name, n in zip(names, SEA.lengths)
        if name not in sunk and changed in SEA.placements[n]
    ]
    return [*game["shots"], _sinking(cell, fitting[0], changed)] if fitting else None


def _replay(player: Any, game: Message) -> None:
    player.start(seed=game["seed"])
    for shot in game["shots"]:
        player.observe(shot)


def answer(player: Any, board: str | None, path: Path) -> str:
    """It never replaces a file that is not its own. With no file, every game has the same luck."""
    names, game = [name for name, _ in player.RULES["fleet"]], None
    with suppress(OSError, ValueError, LookupError, TypeError):
        game = json.loads(path.read_bytes())["fleetcoach game"]
    can_keep = bool(game) or (os.access(path.parent, os.W_OK) and not path.exists())
    if game and game["memory"]:
        player.memory = game["memory"]
    shots = _one_more_shot(game, board, names) if game and board else None
    if not game or shots is None:
        if game and game["memory"] and game["shots"]:
            _replay(player, game)
            player.fleet()
            player.end({})
        game = {"seed": Random().getrandbits(32) if can_keep or not board else 0}
        shots = shots_on(board, names) if board else []
    game.update(shots=shots, board=board or UNTRIED * len(SEA.cells))
    _replay(player, game)
    if can_keep:
        with suppress(OSError):
            kept = {**game, "memory": getattr(player, "memory", None)}
            path.write_text(json.dumps({"fleetcoach game": kept}), encoding="utf-8")
    if not board:
        return format_fleet(player.fleet())
    player._rng.seed(f"{game['seed']} {board}")  # or every move would make the same draw
    return "{} {}".format(*player.act({"phase": "shoot"})["cell"])


def speak_hackerrank(player: Any) -> None:
    try:
        board = parse_input(sys.stdin.read())
    except ValueError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    print(answer(player, board, Path(f"{Path(sys.argv[0]).stem}.state.json")))
