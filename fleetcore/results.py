"""What every result can do: print as a table, show in a notebook, and go into a DataFrame."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from io import StringIO
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from rich.console import Console

from fleetcore.errors import plain
from fleetcore.tables import print_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Record = dict[str, Any]
MOST_ROWS_SHOWN = 80
NOTEBOOK_TABLE = """<p><b>{{ heading }}</b></p><table>
<tr>{% for cell in header %}<th>{{ cell }}</th>{% endfor %}</tr>
{% for row in body %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>{% endfor %}
</table>{% if plot %}<img alt="A plot of the table" src="{{ plot }}">{% endif %}"""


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
        """Returns a matplotlib figure of the result."""
        from fleetcore.plots import intervals  # matplotlib is slow to import

        rows = [[row[key] for key in self.plotted] for row in self.rows()]
        return intervals(rows, self.plotted[1], self.heading())

    def __iter__(self) -> Iterator[Record]:
        return iter(self.rows())

    def __repr__(self) -> str:
        header, *body = self._cells()
        first = self.rows()[:1]
        words = [any(isinstance(row[name], str) for row in first) for name in header]
        text_columns = max((at + 1 for at, is_text in enumerate(words) if is_text), default=0)
        out = Console(file=(text := StringIO()), force_jupyter=False, color_system=None)
        print_table(out, header, body, words=text_columns)
        return f"{plain(self.heading())}\n{text.getvalue()}".strip("\n")

    def _repr_html_(self) -> str:
        from jinja2 import Template  # these are slow to import

        from fleetcore.plots import as_address

        header, *body = self._cells()
        plot = as_address(self.plot()) if body and self.plotted else None
        values = {"heading": self.heading(), "header": header, "body": body, "plot": plot}
        return Template(NOTEBOOK_TABLE, autoescape=True).render(values)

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
