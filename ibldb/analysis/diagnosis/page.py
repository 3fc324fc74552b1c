"""What the report of a diagnosis shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ibldb.analysis.diagnosis import coverage
from ibldb.analysis.diagnosis.pairs import Distances, Ring
from ibldb.analysis.diagnosis.remedies import Step
from ibldb.analysis.diagnosis.result import Diagnosis
from ibldb.analysis.report.charts import BLUE, GREY, ORANGE, Chart, direction, feature_charts, log_x, percent
from ibldb.analysis.report.page import MOST_ROWS, Page, Section, page_of
from ibldb.common.display import TextTable

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@page_of.register
def _page(result: Diagnosis) -> Page:
    sections = [Section("What to do", result._advice_lines())]
    locality = result.locality
    distances = result.distances
    if locality and distances:
        regression = result.task == "regression"
        rings = Chart(
            "kNN needs this line to start low and to rise.",
            lambda axes: _plot_disagreement(axes, result.rings, locality.random, is_regression=regression),
        )
        spread = Chart(
            "The more these overlap, the less it means to be near.", lambda a: _plot_spread(a, distances)
        )
        shares = {
            "of the distance": [feature.distance for feature in result.features],
            "of the signal": [feature.signal for feature in result.features],
        }
        caption = "A feature with much distance and no signal draws the wrong neighbours."
        features = feature_charts([feature.name for feature in result.features], shares, "share", caption)
        curve = Chart(
            "While it keeps improving, more instances will help.",
            lambda axes: _plot_learning_curve(axes, result.learning_curve, result.measure),
        )
        by_feature: list[Chart | TextTable] = [*features, result._feature_table(MOST_ROWS)]
        sections += [
            Section("Distances", parts=[rings, spread]),
            Section("Features", parts=by_feature[:2]),
            Section("Learning curve", parts=[curve, result._curve_table()]),
        ]
    sections.append(Section("Coverage", [coverage.sentence(result.coverage)]))
    if result.conflicts:
        said = f"{result.conflicting:,} instances have an identical row with another target."
        sections.append(Section("Conflicts", [said], [result._conflict_table(MOST_ROWS)]))
    checks = [(check.topic, check.verdict, check.reason) for check in result.checks]
    subtitle = f"{result.task}, {result.total:,} instances"
    return Page(f"Diagnosis of {result.name}", subtitle, result.notes, sections, checks=checks)


def _plot_disagreement(axes: Axes, rings: Sequence[Ring], random: float, *, is_regression: bool) -> None:
    axes.axhline(random, color=GREY, linestyle="--", label="random pairs")
    distances = [ring.distance for ring in rings]
    amounts = [ring.disagreement for ring in rings]
    axes.plot(
        distances, amounts, "o-", color=BLUE, markersize=4, label="neighbours, from nearest to furthest"
    )
    axes.set(xlabel="distance", ylabel="mean difference of targets" if is_regression else "in another class")
    axes.set_xlim(left=0)
    axes.set_ylim(0, 1.08 * max(*amounts, random))
    if not is_regression:
        axes.yaxis.set_major_formatter(percent)
    axes.figure.legend(loc="outside upper center", ncols=2)
    axes.grid()


def _plot_spread(axes: Axes, distances: Distances) -> None:
    for shares, colour, name in (
        (distances.nearest_shares, BLUE, "to the nearest instance"),
        (distances.pair_shares, ORANGE, "between any two"),
    ):
        axes.stairs(shares, distances.edges, fill=True, color=colour, alpha=0.7, label=name)
    axes.set(xlabel="distance", ylabel="share of distances", xlim=(0, None))
    axes.yaxis.set_major_formatter(percent)
    axes.figure.legend(loc="outside upper center", ncols=2)


def _plot_learning_curve(axes: Axes, steps: Sequence[Step], measure: str) -> None:
    sizes = [step.instances for step in steps]
    scores = [step.score for step in steps]
    axes.errorbar(sizes, scores, [step.standard_error for step in steps], fmt="o-", color=BLUE, markersize=4)
    log_x(axes, sizes)
    axes.set(xlabel="instances", ylabel=direction(measure))
    axes.grid()
