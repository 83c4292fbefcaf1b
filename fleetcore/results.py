"""What every result can do: print as a table, show in a notebook, and go into a DataFrame."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from html import escape
from io import StringIO
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from fleetcore.errors import plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Record = dict[str, Any]
MOST_ROWS_SHOWN = 80
WIDTH = 120


class Row:
    """A dataclass that can also be read by its keys, as in a command's JSON."""

    def __getitem__(self, key: str) -> Any:
        if key not in self.keys():
            raise KeyError(key)
        return getattr(self, key)

    def keys(self) -> list[str]:
        return [each.name for each in fields(self)]  # type: ignore[arg-type]


class Result:
    """Iterating gives its rows as mappings. A subclass is a dataclass with `repr=False`."""

    # The columns that are printed, and those that are plotted: a label, a value and its interval.
    shown: ClassVar[tuple[str, ...]]
    plotted: ClassVar[tuple[str, ...]] = ()

    def rows(self) -> list[Record]:
        return [asdict(self)]  # type: ignore[call-overload]

    def heading(self) -> str:
        return ""

    def plot(self) -> "Figure":
        """A matplotlib figure of the result."""
        from fleetcore.plots import intervals  # matplotlib is slow to import

        rows = [[row[key] for key in self.plotted] for row in self.rows()]
        return intervals(rows, self.plotted[1], self.heading())

    def __iter__(self) -> Iterator[Record]:
        return iter(self.rows())

    def __repr__(self) -> str:
        from rich import box
        from rich.console import Console
        from rich.table import Table

        table, text = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False), StringIO()
        header, *body = self._cells()
        first = self.rows()[:1]
        for name in header:
            words = any(isinstance(row[name], str) for row in first)
            table.add_column(name, justify="left" if words else "right", overflow="fold")
        for row in body:
            table.add_row(*row)
        options: Any = {
            "markup": False,
            "emoji": False,
            "force_jupyter": False,
            "color_system": None,
        }
        Console(file=text, width=WIDTH, **options).print(table)
        return f"{_text(self.heading())}\n{text.getvalue()}".strip("\n")

    def _repr_html_(self) -> str:
        from fleetcore.plots import as_address

        header, *body = self._cells()
        lines = [
            "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
            for tag, row in (("th", header), *(("td", row) for row in body))
        ]
        table = "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"
        if body and self.plotted:
            table += f'<img alt="A plot of the table" src="{as_address(self.plot())}">'
        return f"<p><b>{escape(self.heading())}</b></p>{table}"

    def _cells(self) -> list[list[str]]:
        body = [[_text(row[key]) for key in self.shown] for row in self.rows()]
        if len(body) > MOST_ROWS_SHOWN:
            body[5:-5] = [["..."] * len(self.shown)]
        return [list(self.shown), *body]


@Mapping.register
class OneRow(Result):
    """A result of one row. It passes for a mapping, so a DataFrame also takes a list of them."""

    def keys(self) -> list[str]:
        return list(self.rows()[0])

    def __getitem__(self, key: str) -> Any:
        return self.rows()[0][key]


Each = TypeVar("Each", bound=Result)


class Several(Result, list[Each]):
    """A list of results that shows as one table."""

    __iter__ = list.__iter__  # type: ignore[assignment]

    def __init__(self, results: Sequence[Each]) -> None:
        list.__init__(self, results)
        vars(self).update(shown=results[0].shown, plotted=results[0].plotted)

    def rows(self) -> list[Record]:
        return [row for result in self[:] for row in result.rows()]

    def heading(self) -> str:
        return self[0].heading()


def _text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 10_000 else f"{value:.4g}"
    return "-" if value is None else plain(value)
