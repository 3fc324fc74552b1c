"""What the report of an evaluation shows."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ibldb.analysis.evaluation import automation, curves
from ibldb.analysis.evaluation.result import Evaluation, Learner
from ibldb.analysis.report.charts import BLUE, GREY, Chart, direction, label
from ibldb.analysis.report.page import Page, Section, page_of
from ibldb.common.display import TextTable, estimate, rough
from ibldb.common.labels import Label

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_NAMED_CLASSES = 30
_MOST_COUNTED_CLASSES = 15


@page_of.register
def _page(result: Evaluation) -> Page:
    scored = [result.knn, *result.baselines]
    rows = [
        [
            x.name,
            x.score,
            rough(x.standard_error),
            round(100 * x.answered),
            rough(1000 * x.learn_seconds),
            rough(1000 * x.answer_seconds),
        ]
        for x in scored
    ]
    table = TextTable(["learner", result.measure, "±", "answered, %", "to learn, ms", "to answer, ms"], rows)
    chart = Chart(
        "All on the same folds, with one standard error.",
        lambda axes: _plot_learners(axes, scored, result.measure),
        (3.7, 2.0),
    )
    figures = {result.measure: estimate(result.score, result.standard_error), **result._details()}
    sections = [Section("Beside simpler learners", parts=[table, chart]), *automation.sections(result)]
    sections += [*_mistakes(result), *curves.sections(result)]
    subtitle = f"{result.task}, {result.split}, {result.tested:,} test rows"
    return Page(f"Evaluation of {result.name}", subtitle, result.notes, sections, figures)


def _mistakes(result: Evaluation) -> list[Section]:
    actual, predicted = result.actual, result.predicted
    if actual and predicted:
        some = f" A sample of {len(actual):,} rows." if len(actual) < result.tested else ""
        charts = [
            Chart(f"Perfect answers lie on the line.{some}", lambda a: _plot_answers(a, actual, predicted)),
            Chart(
                "A pattern here is an error that repeats.", lambda a: _plot_residuals(a, actual, predicted)
            ),
        ]
        return [Section("Residuals", parts=charts)]
    classes = result.classes
    counts = result.confusion
    if not classes or not counts:
        return [Section("Confusion matrix", ["There are too many classes to show one."])]
    chart = Chart(
        f"Each row is one of the {len(classes):,} classes. Right answers lie on the diagonal.",
        lambda axes: _plot_confusion(axes, classes, counts),
        (5.2, 4.4) if len(classes) <= 12 else (7, 6.2),
    )
    return [Section("Confusion matrix", parts=[chart, _confusions(classes, counts)])]


def _confusions(classes: Sequence[Label], counts: Sequence[Sequence[int]]) -> TextTable:
    wrong = np.array(counts)
    np.fill_diagonal(wrong, 0)
    worst = (divmod(int(cell), len(classes)) for cell in np.argsort(-wrong, None, kind="stable")[:10])
    rows = [[str(classes[i]), str(classes[j]), counts[i][j]] for i, j in worst if wrong[i, j]]
    return TextTable(["actual", "mistaken for", "rows"], rows)


def _plot_learners(axes: Axes, scored: Sequence[Learner], measure: str) -> None:
    places = range(len(scored))
    colours = [BLUE, *["#b4bcc6"] * (len(scored) - 1)]
    errors = [learner.standard_error for learner in scored]
    axes.barh(places, [learner.score for learner in scored], 0.6, xerr=errors, color=colours)
    axes.set_yticks(places, [learner.name for learner in scored])
    axes.invert_yaxis()
    axes.set_xlabel(direction(measure))
    axes.grid(axis="x")


def _plot_confusion(axes: Axes, classes: Sequence[Label], counts: Sequence[Sequence[int]]) -> None:
    table = np.array(counts)
    size = len(classes)
    shares = table / np.maximum(table.sum(axis=1, keepdims=True), 1)
    # The root brings out rare mistakes, which a linear scale leaves white.
    image = axes.imshow(np.sqrt(shares), cmap="Blues", vmin=0, vmax=1, interpolation="none")
    marks = np.array([0, 0.01, 0.1, 0.25, 0.5, 1])
    bar = axes.figure.colorbar(image, ax=axes, shrink=0.7, label="share of the actual class")
    bar.set_ticks(np.sqrt(marks).tolist(), labels=[f"{mark:.0%}" for mark in marks])
    named = range(0, size, 1 if size <= _MOST_NAMED_CLASSES else math.ceil(size / 20))
    names = [label(classes[i], 16) for i in named]
    upright = max(map(len, names)) * len(names) > 40
    axes.set_xticks(named, names, rotation=90 if upright else 0)
    axes.set_yticks(named, names)
    axes.set(xlabel="predicted", ylabel="actual")
    if size > _MOST_COUNTED_CLASSES:
        return
    for row, column in np.argwhere(table).tolist():
        colour = "white" if shares[row, column] > 0.35 else "black"
        axes.text(column, row, str(table[row, column]), ha="center", va="center", color=colour, size=8)


def _plot_answers(axes: Axes, actual: Sequence[float], predicted: Sequence[float]) -> None:
    ends = [min(*actual, *predicted), max(*actual, *predicted)]
    axes.plot(ends, ends, color=GREY, linewidth=1)
    _scatter(axes, actual, predicted)
    axes.set(xlabel="actual", ylabel="predicted")


def _plot_residuals(axes: Axes, actual: Sequence[float], predicted: Sequence[float]) -> None:
    axes.axhline(0, color=GREY, linewidth=1)
    _scatter(axes, predicted, np.subtract(actual, predicted).tolist())
    axes.set(xlabel="predicted", ylabel="actual − predicted")


def _scatter(axes: Axes, x: Sequence[float], y: Sequence[float]) -> None:
    many = len(x) > 1_000
    axes.scatter(x, y, 6 if many else 12, BLUE, alpha=0.35 if many else 0.6, linewidths=0, rasterized=many)
    axes.grid()
