"""Drawing patterns in the terminal."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.columns import Columns
from rich.text import Text

from fleetcore.errors import plain

COLOURS = {
    "*": "bold reverse",
    "X": "bold red",
    "S": "magenta",
    "o": "cyan",
    "~": "blue",
    ".": "dim",
}
CAPTION_WIDTH = 24


def drawn(pictures: Sequence[Sequence[Sequence[str]]], indent: int = 0) -> Text:
    lines = (
        Text(" " * indent)
        + Text("").join(Text(f"{each:>2} ", COLOURS.get(each, "")) for each in row)
        for picture in pictures
        for row in picture
    )
    return Text("\n").join(lines)


def gallery(captioned: Iterable[tuple[str, Any]]) -> Columns:
    """Lays pictures out side by side, each under its caption."""
    cells = [
        Text(f"{plain(caption)}\n", "bold", overflow="fold") + drawn(each) + "\n"
        for caption, each in captioned
    ]
    return Columns(cells, width=CAPTION_WIDTH, padding=(0, 2))
