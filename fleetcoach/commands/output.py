"""Printing. Users' text is never read as markup, and never carries control codes."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from itertools import groupby
from typing import Any

from rich.console import Console
from rich.text import Text

from fleetcoach.commands.pictures import drawn
from fleetcore.errors import plain
from fleetcore.tables import print_table

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)
show_table = partial(print_table, out)
MOST_REASONS = 3
# From the palest to the deepest, so that the drawing survives a terminal with no colour.
SHADES = " .:*#"
COLOURS = ("on #f4f1ea", "on #f7dcb0", "on #f2b279", "on #e8804f", "on #d4503c")


def say(text: str, style: str = "") -> None:
    """Prints progress, a warning or an error."""
    err.print(plain(text), style=style, soft_wrap=True)


def show(text: str = "") -> None:
    out.print(plain(text), soft_wrap=True)


def show_json(result: Any) -> None:
    print(json.dumps(result, allow_nan=False, default=asdict))


def show_heat_map(
    title: str,
    board: list[list[float]],
    marks: Mapping[tuple[int, ...], Text] | None = None,
    cyrillic: bool = False,
) -> None:
    """Prints chances in percent. A mark, five characters wide, replaces its cell's figure."""
    from fleetgames.battleship.cells import column_name

    top = max(map(max, board)) or 1
    show(title)
    show("   " + "".join(f"{column_name(column, cyrillic):>4} " for column in range(len(board[0]))))
    for number, row in enumerate(board):
        line = Text(f"{number + 1:2} ")
        for column, value in enumerate(row):
            depth = min(int(len(SHADES) * value / top), len(SHADES) - 1)
            figure = Text(f"{100 * value:4.0f}{SHADES[depth]}", f"black {COLOURS[depth]}")
            line.append((marks or {}).get((number, column), figure))
        out.print(line, soft_wrap=True)


def show_reasons(reasons: Sequence[Any]) -> None:
    for reason in reasons:
        show(f"  {reason.weight:+8.3f}  {reason.words}")
        if reason.pictures:
            out.print(drawn(reason.pictures, indent=11), soft_wrap=True)


def show_forfeits(errors: Sequence[Any]) -> None:
    """Prints each player's few commonest reasons."""
    for player, group in groupby(errors, key=lambda error: error.player):
        own = list(group)
        for error in own[:MOST_REASONS]:
            games = f"{error.games:,} game{'s' * (error.games > 1)}"
            show(f"{player} forfeited {games}, first game {error.first_game}: {error.reason}")
        if rest := sum(error.games for error in own[MOST_REASONS:]):
            show(f"{player} forfeited {rest:,} more for other reasons, which --json lists.")
    if errors:
        show()


def elo_text(elo: float | None, score: float) -> str:
    return f"{round(elo):+}" if elo is not None else "+inf" if score > 0.5 else "-inf"


def number_text(value: float | None, form: str = ".1f") -> str:
    return "-" if value is None else f"{value:{form}}"


def span_text(low: float | None, high: float | None, form: str = ".2f") -> str:
    return "-" if low is None or high is None else f"{low:{form}} to {high:{form}}"


class LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warning = record.levelno >= logging.WARNING
        say(("Warning: " if warning else "") + record.getMessage(), "yellow" if warning else "dim")
