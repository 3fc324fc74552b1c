"""The plots of the reports. Each draws on the axes that it is given."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ibldb.analysis.diagnosis.experiments import Step
from ibldb.analysis.diagnosis.pairs import Distances, Ring
from ibldb.analysis.evaluation.result import Learner
from ibldb.analysis.report.charts import BLUE, GREY, ORANGE, label, log_x
from ibldb.labels import Label

_MOST_NAMED_CLASSES, _MOST_COUNTED_CLASSES = 30, 15


def learners(axes: Axes, scored: Sequence[Learner], measure: str) -> None:
    places = range(len(scored))
    colours = [BLUE, *["#b4bcc6"] * (len(scored) - 1)]
    errors = [learner.standard_error for learner in scored]
    axes.barh(places, [learner.score for learner in scored], 0.6, xerr=errors, color=colours)
    axes.set_yticks(places, [learner.name for learner in scored])
    axes.invert_yaxis()
    axes.set_xlabel(_direction(measure))
    axes.grid(axis="x")


def confusion(axes: Axes, classes: Sequence[Label], counts: Sequence[Sequence[int]]) -> None:
    table, size = np.array(counts), len(classes)
    shares = table / np.maximum(table.sum(axis=1, keepdims=True), 1)
    # The root brings out rare mistakes, which a linear scale leaves white.
    image = axes.imshow(np.sqrt(shares), cmap="Blues", vmin=0, vmax=1, interpolation="none")
    marks = np.array([0, 0.01, 0.1, 0.25, 0.5, 1])
    bar = axes.figure.colorbar(image, ax=axes, shrink=0.7, label="share of the actual class")
    bar.set_ticks(np.sqrt(marks).tolist(), labels=[f"{mark:.0%}" for mark in marks])
    named = range(0, size, 1 if size <= _MOST_NAMED_CLASSES else -(-size // 20))
    names = [label(classes[i], 16) for i in named]
    upright = max(map(len, names)) * len(names) > 40
    axes.set_xticks(named, names, rotation=90 if upright else 0)
    axes.set_yticks(named, names)
    axes.set(xlabel="predicted", ylabel="actual")
    for row, column in np.argwhere(table).tolist() if size <= _MOST_COUNTED_CLASSES else ():
        colour = "white" if shares[row, column] > 0.35 else "black"
        axes.text(column, row, str(table[row, column]), ha="center", va="center", color=colour, size=8)


def answers(axes: Axes, actual: Sequence[float], predicted: Sequence[float]) -> None:
    ends = [min(*actual, *predicted), max(*actual, *predicted)]
    axes.plot(ends, ends, color=GREY, linewidth=1)
    _scatter(axes, actual, predicted)
    axes.set(xlabel="actual", ylabel="predicted")


def residuals(axes: Axes, actual: Sequence[float], predicted: Sequence[float]) -> None:
    axes.axhline(0, color=GREY, linewidth=1)
    _scatter(axes, predicted, np.subtract(actual, predicted).tolist())
    axes.set(xlabel="predicted", ylabel="actual − predicted")


def against_k(
    axes: Axes, lines: Mapping[str, Mapping[int, float]], best: tuple[int, float], measure: str
) -> None:
    drawn = [axes.plot(sorted(line), [line[k] for k in sorted(line)], ".-")[0] for line in lines.values()]
    axes.plot(*best, "o", markersize=11, markerfacecolor="none", markeredgecolor="black")
    ks = sorted({k for line in lines.values() for k in line})
    if ks[-1] > 40 * ks[0]:
        log_x(axes, [k for power in range(7) for k in (10**power, 3 * 10**power) if ks[0] <= k <= ks[-1]])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    if any(lines):
        names = [label(name, 60) for name in lines]
        axes.figure.legend(drawn, names, loc="outside lower center", ncols=1 + (max(map(len, names)) < 48))
    axes.set(xlabel="k", ylabel=_direction(measure))
    axes.grid()


def bars(axes: Axes, names: Sequence[str | int], series: Mapping[str, Sequence[float]], unit: str) -> None:
    height, places = 0.76 / len(series), np.arange(len(names))
    for i, (name, amounts) in enumerate(series.items()):
        offset = (i - (len(series) - 1) / 2) * height
        axes.barh(places + offset, amounts, height, color=(BLUE, ORANGE)[i], label=name)
    axes.set_yticks(places, [label(name) for name in names])
    axes.set(xlabel=unit, ylim=(len(names) - 0.4, -0.6))
    axes.grid(axis="x")
    if len(series) > 1:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.figure.legend(loc="outside upper center", ncols=2)


def profile(axes: Axes, series: Mapping[str, Sequence[float]], unit: str) -> None:
    """Every feature, where they are too many to name."""
    for colour, (name, amounts) in zip((BLUE, ORANGE), series.items(), strict=False):
        axes.plot(amounts, ".", color=colour, markersize=3, label=name, rasterized=len(amounts) > 1_000)
    axes.set(xlabel="position of the feature", ylabel=unit)
    if len(series) > 1:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.figure.legend(loc="outside upper center", ncols=2, markerscale=3)


def disagreement(axes: Axes, rings: Sequence[Ring], random: float, *, is_regression: bool) -> None:
    axes.axhline(random, color=GREY, linestyle="--", label="random pairs")
    distances, amounts = [ring.distance for ring in rings], [ring.disagreement for ring in rings]
    axes.plot(
        distances, amounts, "o-", color=BLUE, markersize=4, label="neighbours, from nearest to furthest"
    )
    axes.set(xlabel="distance", ylabel="mean difference of targets" if is_regression else "in another class")
    axes.set_xlim(left=0)
    axes.set_ylim(0, 1.08 * max(*amounts, random))
    if not is_regression:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.figure.legend(loc="outside upper center", ncols=2)
    axes.grid()


def spread(axes: Axes, distances: Distances) -> None:
    for shares, colour, name in (
        (distances.nearest_shares, BLUE, "to the nearest instance"),
        (distances.pair_shares, ORANGE, "between any two"),
    ):
        axes.stairs(shares, distances.edges, fill=True, color=colour, alpha=0.7, label=name)
    axes.set(xlabel="distance", ylabel="share of distances", xlim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.figure.legend(loc="outside upper center", ncols=2)


def learning_curve(axes: Axes, steps: Sequence[Step], measure: str) -> None:
    sizes, scores = [step.instances for step in steps], [step.score for step in steps]
    axes.errorbar(sizes, scores, [step.standard_error for step in steps], fmt="o-", color=BLUE, markersize=4)
    log_x(axes, sizes)
    axes.set(xlabel="instances", ylabel=_direction(measure))
    axes.grid()


def _scatter(axes: Axes, x: Sequence[float], y: Sequence[float]) -> None:
    many = len(x) > 1_000
    axes.scatter(x, y, 6 if many else 12, BLUE, alpha=0.35 if many else 0.6, linewidths=0, rasterized=many)
    axes.grid()


def _direction(measure: str) -> str:
    return f"{measure} ({'lower' if measure == 'RMSE' else 'higher'} is better)"
