"""Charts as SVG to put in a page. Users' labels stay text, which the browser draws."""

from __future__ import annotations

import io
import re
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from ibldb.common.display import text
from ibldb.learning.tasks import SCORERS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_BARS = 15
BLUE = "#2a6fb0"
ORANGE = "#d9772b"
GREY = "#7b8490"
STYLE = {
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


@dataclass(frozen=True)
class Chart:
    """What `draw` puts on fresh axes of `size` inches."""

    caption: str
    draw: Callable[[Axes], None]
    size: tuple[float, float] = (5.2, 3.4)

    def svg(self) -> str:
        # Matplotlib is slow to load, and most results are never drawn.
        from matplotlib import style
        from matplotlib.figure import Figure

        stream = io.StringIO()
        with _drawing, style.context(["default", STYLE]), warnings.catch_warnings():
            # Matplotlib's font only measures the text, so a glyph that it lacks does no harm.
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
            figure = Figure(figsize=self.size, layout="constrained")
            self.draw(figure.add_subplot())
            figure.savefig(
                stream, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
            )
        document = stream.getvalue()
        return re.sub(r' xmlns(:xlink)?="[^"]*"', "", document[document.index("<svg") :], count=2)


def label(value: Any, limit: int = 22) -> str:
    return text(value if isinstance(value, str) else str(value), limit)


def log_x(axes: Axes, ticks: Sequence[float]) -> None:
    """A logarithmic axis with plain numbers, where the default would write formulas."""
    axes.set_xscale("log")
    axes.set_xticks(ticks)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.minorticks_off()


def percent(share: float, _position: float) -> str:
    return f"{100 * share:.3g}%"


def direction(measure: str) -> str:
    is_error = any(scorer.measure == measure and not scorer.higher_is_better for scorer in SCORERS.values())
    return f"{measure} ({'lower' if is_error else 'higher'} is better)"


def feature_charts(
    names: Sequence[str | int], series: Mapping[str, Sequence[float]], unit: str, caption: str
) -> list[Chart]:
    leading = np.argsort(-np.max(list(series.values()), axis=0), kind="stable")[:_MOST_BARS].tolist()
    shown = {name: [amounts[i] for i in leading] for name, amounts in series.items()}
    size = (5.2, 1.1 + 0.22 * len(leading))
    too_many = len(names) > len(leading)
    if too_many:
        caption += f" The leading {len(leading)}."
    charts = [Chart(caption, lambda axes: _bars(axes, [names[i] for i in leading], shown, unit), size)]
    if too_many:
        charts.append(Chart(f"All {len(names):,} features.", lambda a: _profile(a, series, unit), size))
    return charts


def _bars(axes: Axes, names: Sequence[str | int], series: Mapping[str, Sequence[float]], unit: str) -> None:
    height = 0.76 / len(series)
    places = np.arange(len(names))
    for i, (name, amounts) in enumerate(series.items()):
        offset = (i - (len(series) - 1) / 2) * height
        axes.barh(places + offset, amounts, height, color=(BLUE, ORANGE)[i], label=name)
    axes.set_yticks(places, [label(name) for name in names])
    axes.set(xlabel=unit, ylim=(len(names) - 0.4, -0.6))
    axes.grid(axis="x")
    if len(series) > 1:
        axes.xaxis.set_major_formatter(percent)
        axes.figure.legend(loc="outside upper center", ncols=2)


def _profile(axes: Axes, series: Mapping[str, Sequence[float]], unit: str) -> None:
    """Every feature, where they are too many to name."""
    for colour, (name, amounts) in zip((BLUE, ORANGE), series.items(), strict=False):
        axes.plot(amounts, ".", color=colour, markersize=3, label=name, rasterized=len(amounts) > 1_000)
    axes.set(xlabel="position of the feature", ylabel=unit)
    if len(series) > 1:
        axes.yaxis.set_major_formatter(percent)
        axes.figure.legend(loc="outside upper center", ncols=2, markerscale=3)
