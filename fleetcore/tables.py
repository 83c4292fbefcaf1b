"""Printing a table so that it fits the terminal, and no user's text is read as markup."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from fleetcore.errors import plain

PIPE_WIDTH = 200
GAP = 3  # between columns
TEXT_SHARE = 3  # text is sure of one part in this many of the width
SHORT_TEXT = 4  # such as a place in a ranking


def print_table(
    out: Console,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    title: str = "",
    words: int = 1,
) -> None:
    """The first `words` columns hold text, which may wrap. The rest hold numbers, which never do.

    Numbers that do not fit go in further tables, beside the same text.
    """
    cells = [list(map(plain, row)) for row in (columns, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    width = out.width if out.is_terminal else PIPE_WIDTH
    text = min(sum(widths[:words]), width // TEXT_SHARE) + GAP * (words - 1)
    if title:
        out.print(plain(title), style="bold", soft_wrap=True)
    for number, group in enumerate(_groups(widths, words, width - text)):
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for index in range(words):
            short = widths[index] <= SHORT_TEXT
            table.add_column(Text(cells[0][index]), overflow="fold", no_wrap=short)
        for index in group:
            table.add_column(Text(cells[0][index]), justify="right", no_wrap=True)
        for row in cells[1:]:
            table.add_row(*(Text(row[index]) for index in (*range(words), *group)))
        needed = text + sum(widths[index] + GAP for index in group)
        options = out.options.update_width(max(width, needed))
        if number:
            out.print()
        out.print(Segments(out.render(table, options)), crop=False)


def _groups(widths: Sequence[int], first: int, room: int) -> Iterator[list[int]]:
    group: list[int] = []
    for index in range(first, len(widths)):
        if group and sum(widths[each] + GAP for each in (*group, index)) > room:
            yield group
            group = []
        group.append(index)
    yield group
