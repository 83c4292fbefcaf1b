"""Printing. Users' text is never read as markup, and never carries control codes."""

import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)
PIPE_WIDTH = 200


def plain(text: object) -> str:
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in str(text))


def say(text: str, style: str = "") -> None:
    """Progress, warnings and errors."""
    err.print(plain(text), style=style, soft_wrap=True)


def show(text: str = "") -> None:
    out.print(plain(text), soft_wrap=True)


def show_json(result: Any) -> None:
    print(json.dumps(result, allow_nan=False, default=asdict))


def show_table(
    columns: Sequence[str], rows: Iterable[Sequence[object]], title: str = "", words: int = 1
) -> None:
    """The first `words` columns hold text, and the rest numbers."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, column in enumerate(columns):
        justify: Any = "left" if index < words else "right"
        table.add_column(Text(plain(column)), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    if title:
        out.print(plain(title), style="bold", soft_wrap=True)
    if not out.is_terminal:
        out.width = PIPE_WIDTH
    out.print(table)


def elo_text(elo: float | None, score: float) -> str:
    return f"{round(elo):+}" if elo is not None else "+inf" if score > 0.5 else "-inf"


def span_text(low: float | None, high: float | None, form: str = ".2f") -> str:
    return "-" if low is None or high is None else f"{low:{form}} to {high:{form}}"


class LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warning = record.levelno >= logging.WARNING
        say(("Warning: " if warning else "") + record.getMessage(), "yellow" if warning else "dim")
