"""Matplotlib's style for the report, and its figures as text for the page."""

from base64 import b64encode
from contextlib import AbstractContextManager
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.image import imsave

from fleetcore.compiler.records import Doubles

INK, MUTED, RULE = "#14273a", "#5d6f80", "#e3e9ef"
BLUE, ORANGE, GREY = "#176fa6", "#d9662b", "#9aabba"
SIGNED = LinearSegmentedColormap.from_list(
    "signed", ["#b8480f", "#f0ab7c", "#f3f2ef", "#82b8da", "#0f5785"]
)
DEPTH = LinearSegmentedColormap.from_list("depth", ["#f3f7fa", "#82b8da", "#0f5785"])
WIDTH = 5.0  # inches: half of the page, and still legible on a phone

STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "fleetcoach",  # or its ids are random
    "text.parse_math": False,
    "text.usetex": False,
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "font.size": 9.5,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": RULE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "legend.fontsize": 9,
}


def styled() -> AbstractContextManager[None]:
    return rc_context(STYLE)


def new_axes(height: float = 3.1) -> Axes:
    return Figure((WIDTH, height), layout="constrained").add_subplot()


def picture(axes: Axes) -> str:
    """Returns a data URL, which keeps each chart's ids and styles out of the page."""
    figure, buffer = axes.figure, BytesIO()
    assert isinstance(figure, Figure)
    figure.savefig(buffer, format="svg", transparent=True, metadata={"Date": None})
    return _address("svg+xml", buffer)


def strip(values: Doubles) -> str:
    """Returns a pixel for each value from -1 to 1, and a clear one for each NaN."""
    buffer = BytesIO()
    pixels = SIGNED((np.clip(values, -1, 1)[None] + 1) / 2, bytes=True)
    imsave(buffer, pixels, format="png", metadata={"Software": None})  # type: ignore[dict-item]
    return _address("png", buffer)


def _address(kind: str, buffer: BytesIO) -> str:
    return f"data:image/{kind};base64,{b64encode(buffer.getvalue()).decode()}"
