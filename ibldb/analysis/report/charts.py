"""Matplotlib figures as SVG to put in a page. Users' labels stay text, which the browser draws."""

import io
import re
import threading
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator

from ibldb.display import text

BLUE, ORANGE, GREY = "#2a6fb0", "#d9772b", "#7b8490"
_STYLE = {
    "svg.fonttype": "none",
    # Otherwise a label with two dollar signs is read as a formula.
    "text.parse_math": False,
    "savefig.dpi": 150,
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "grid.color": "#e6e9ed",
    "legend.frameon": False,
    "legend.fontsize": 9,
}
# Matplotlib's style and Python's warning filters belong to the whole process.
_drawing = threading.Lock()

Draw = Callable[[Axes], None]


def svg(draw: Draw, size: tuple[float, float]) -> str:
    """An `<svg>` element of what `draw` puts on fresh axes of this many inches."""
    stream = io.StringIO()
    with _drawing, style.context(["default", _STYLE]), warnings.catch_warnings():
        # Matplotlib's font only measures the text, so a glyph that it lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=size, layout="constrained")
        draw(figure.add_subplot())
        figure.savefig(stream, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    document = stream.getvalue()
    return re.sub(r' xmlns(:xlink)?="[^"]*"', "", document[document.index("<svg") :], count=2)


def label(value: Any, limit: int = 22) -> str:
    return text(value if isinstance(value, str) else str(value), limit)


def log_x(axes: Axes, ticks: Sequence[float]) -> None:
    """A logarithmic axis with plain numbers, where the default would write formulas."""
    axes.set_xscale("log")
    axes.set_xticks(ticks)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.0f}"))
    axes.xaxis.set_minor_locator(NullLocator())
