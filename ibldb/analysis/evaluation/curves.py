"""The report's view of the probabilities: ROC, precision and recall, calibration, and a table of thresholds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.evaluation.result import Evaluation
from ibldb.analysis.report.charts import BLUE, GREY, ORANGE, Chart, label
from ibldb.analysis.report.page import Section
from ibldb.common.display import TextTable
from ibldb.common.labels import order
from ibldb.errors import shown
from ibldb.learning.metrics import for_ranking
from ibldb.model.neighborhoods import Floats

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COLOURS = (BLUE, ORANGE, "#3b9a57", "#8a5fb5", "#c2403b", "#3aa6b0")
_THRESHOLDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
# Narrow where a rare class has all its probabilities.
_BINS = np.linspace(0, 1, 11)[1:-1] ** 2
_FEWEST_IN_BIN = 5


class _Curve(NamedTuple):
    """One class against the rest."""

    name: str
    is_own: NDArray[np.bool_]
    shares: Floats


def sections(result: Evaluation) -> list[Section]:
    curves = _curves(result)
    if not curves:
        return []
    positive = shown(result.positive)
    count = len(result.classes or ())
    said = f"The positive class is {positive}; the option positive chooses another."
    if count > 2:
        said += " Each class stands against all the rest."
    if count > len(_COLOURS):
        said += " Of the others, only the largest are drawn."
    plots = {
        "ROC. Guessing lies on the diagonal.": _plot_roc,
        "Precision and recall. Guessing lies on the dotted line; AP is the average precision.": _plot_precision,
        "Calibration. True probabilities lie on the diagonal. Bars show one standard error.": _plot_calibration,
    }
    size = (3.3, 3.2 + 0.19 * len(curves))
    charts = [Chart(caption, partial(_draw, plot, curves), size) for caption, plot in plots.items()]
    flagging = f"What you get by flagging each row whose probability of {positive} is at least the threshold."
    return [
        Section("Probabilities", [said], charts),
        Section("Thresholds", [flagging], [_thresholds(curves[0])]),
    ]


def _curves(result: Evaluation) -> list[_Curve]:
    """The positive class first and, of more than two, the largest others."""
    if result.positive is None or result.probabilities is None or not (result.classes and result.targets):
        return []
    position = {order(name): i for i, name in enumerate(result.classes)}
    first = position.get(order(result.positive))
    if first is None:
        return []
    actual = np.array([position[order(target)] for target in result.targets])
    sizes = np.bincount(actual)
    others = [i for i in np.argsort(-sizes, kind="stable").tolist() if sizes[i] and i != first]
    drawn = [first, *others][: len(_COLOURS) if len(position) > 2 else 1]
    shares = for_ranking(np.array(result.probabilities))
    return [_Curve(label(result.classes[i]), actual == i, shares[:, i]) for i in drawn]


def _thresholds(curve: _Curve) -> TextTable:
    rows: dict[int, list[object]] = {}
    size = len(curve.is_own)
    own = int(curve.is_own.sum())
    for threshold in _THRESHOLDS:
        # Of thresholds that flag the same rows, the highest stays.
        flagged = int((curve.shares >= threshold).sum())
        if flagged:
            found = int((curve.shares[curve.is_own] >= threshold).sum())
            rates = (
                found / flagged,
                found / own,
                (flagged - found) / (size - own),
                2 * found / (flagged + own),
            )
            rows[flagged] = [threshold, flagged, found, *(round(rate, 3) for rate in rates)]
    header = ["threshold", "flagged", "rightly", "precision", "recall", "false positive rate", "F1"]
    return TextTable(header, list(rows.values()))


def _draw(plot: Callable[[Axes, _Curve, str], str], curves: list[_Curve], axes: Axes) -> None:
    """`plot` draws one class, and returns its entry in the legend."""
    from matplotlib.lines import Line2D

    names = [plot(axes, curve, colour) for curve, colour in zip(curves, _COLOURS, strict=False)]
    # A rare class's probabilities would huddle in a corner.
    top = min(max(*axes.dataLim.max, 0.05), 1) if plot is _plot_calibration else 1
    if plot is not _plot_precision:
        axes.plot([0, 1], [0, 1], ":", color=GREY, linewidth=1, zorder=1)
    axes.set(xlim=(-0.02 * top, 1.02 * top), ylim=(-0.02 * top, 1.02 * top))
    axes.grid()
    handles = [Line2D([], [], color=colour) for colour in _COLOURS[: len(names)]]
    axes.figure.legend(handles, names, loc="outside upper center")


def _plot_roc(axes: Axes, curve: _Curve, colour: str) -> str:
    from sklearn.metrics import auc, roc_curve

    false, true, _ = roc_curve(curve.is_own, curve.shares)
    axes.plot(false, true, color=colour)
    axes.set(xlabel="false positive rate", ylabel="recall")
    return f"{curve.name}, AUC {auc(false, true):.3f}"


def _plot_precision(axes: Axes, curve: _Curve, colour: str) -> str:
    from sklearn.metrics import average_precision_score, precision_recall_curve

    precision, recall, _ = precision_recall_curve(curve.is_own, curve.shares)
    # The last point stands for flagging nothing, which has no precision.
    axes.step(recall, np.append(precision[:-1], precision[-2]), where="post", color=colour)
    axes.axhline(curve.is_own.mean(), linestyle=":", color=colour, linewidth=1)
    axes.set(xlabel="recall", ylabel="precision")
    return f"{curve.name}, AP {average_precision_score(curve.is_own, curve.shares):.3f}"


def _plot_calibration(axes: Axes, curve: _Curve, colour: str) -> str:
    """scikit-learn's `calibration_curve` does not give the bins' sizes, without which noise looks like bias."""
    bins = _BINS.searchsorted(curve.shares)
    kept = np.bincount(bins) >= _FEWEST_IN_BIN
    sizes, said, seen = (np.bincount(bins, values)[kept] for values in (None, curve.shares, curve.is_own))
    # One more row of each kind keeps the bar from vanishing where all rows agree.
    rate = (seen + 1) / (sizes + 2)
    errors = np.sqrt(rate * (1 - rate) / sizes)
    axes.errorbar(said / sizes, seen / sizes, errors, fmt="o-", color=colour, markersize=3, elinewidth=0.7)
    axes.set(xlabel="predicted probability", ylabel="observed frequency")
    return curve.name
