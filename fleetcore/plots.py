"""The two plots that results have: figures with their intervals, and curves over campaigns."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

COLOURS = ("#176fa6", "#d9662b", "#2c8a5b", "#7048a8", "#c9302c", "#8a6d1b", "#d05fa2", "#5d6f80")
DASHES = ("-", "--", ":", "-.")
WIDTH, ROW_HEIGHT = 6.4, 0.28  # inches
MOST_ROWS, MOST_CURVES = 40, len(COLOURS) * len(DASHES)

History = Sequence[Mapping[str, Any]]


def intervals(rows: Sequence[Sequence[Any]], unit: str, title: str) -> Figure:
    """Each row is a label, a value, and the ends of its interval. Any number may be None."""
    rows = rows[:MOST_ROWS]
    axes = _axes(1.3 + ROW_HEIGHT * len(rows), title)
    values, lows, highs = np.array([row[1:] for row in rows], float).T
    places = np.arange(len(rows))
    axes.hlines(places, lows, highs, color=COLOURS[0], alpha=0.35, linewidth=5)
    axes.plot(values, places, "o", color=COLOURS[0])
    axes.set_yticks(places, [str(row[0]) for row in rows], parse_math=False)
    axes.set(xlabel=f"{unit}, with its 95% interval", ylim=(len(rows) - 0.4, -0.6))
    axes.grid(axis="x", alpha=0.3)
    return _figure_of(axes)


def curves(groups: Mapping[str, Sequence[History]], column: str, unit: str) -> Figure:
    """Plots each group's mean against the games played, and each of its runs faintly."""
    shown, means = list(groups.items())[:MOST_CURVES], []
    axes = _axes(3.4 + 0.2 * len(shown) * (len(shown) > 1), "")
    for number, (_, runs) in enumerate(shown):
        dash, colour = DASHES[number // len(COLOURS)], COLOURS[number % len(COLOURS)]
        lines = [np.array([(row["games"], row[column]) for row in run], float) for run in runs]
        for line in lines if len(lines) > 1 else ():
            axes.plot(*line.T, color=colour, alpha=0.18, linewidth=0.9)
        mean = np.mean([line[: min(map(len, lines))] for line in lines], axis=0)
        marker = "o" if len(mean) == 1 else ""
        means += axes.plot(*mean.T, color=colour, linestyle=dash, marker=marker, linewidth=1.8)
    if len(shown) > 1:
        legend = _figure_of(axes).legend(
            means, [label for label, _ in shown], loc="outside lower left", frameon=False
        )
        for text in legend.get_texts():
            text.set_parse_math(False)
    axes.set_xlabel("games played")
    axes.set_ylabel(unit, parse_math=False)
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.grid(axis="y", alpha=0.3)
    return _figure_of(axes)


def as_address(figure: Figure) -> str:
    buffer = BytesIO()
    figure.savefig(buffer, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{b64encode(buffer.getvalue()).decode()}"


def _axes(height: float, title: str) -> Axes:
    axes = Figure((WIDTH, height), layout="constrained").add_subplot()
    axes.spines[["top", "right"]].set_visible(False)
    if title:
        _figure_of(axes).suptitle(title, fontsize="medium", parse_math=False)
    return axes


def _figure_of(axes: Axes) -> Figure:
    assert isinstance(axes.figure, Figure)
    return axes.figure
