"""How much of an evaluation's test rows `decide` would accept at each budget, and its part of the report."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ibldb.analysis.report.charts import BLUE, GREY, Chart, percent
from ibldb.analysis.report.page import Section
from ibldb.model.evidence import Automated

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ibldb.analysis.evaluation.result import Evaluation


def sections(result: Evaluation) -> list[Section]:
    automated = result.automated
    if automated is None:
        return [
            Section("Automation", ["To see how many answers could be accepted, evaluate with a tolerance."])
        ]
    said = "What decide accepts at each max_error. It stays below that, to allow for the number of test rows."
    if not automated[-1].accepted:
        return [
            Section("Automation", ["These test rows are too few, or too often wrong, to accept any answer."])
        ]
    chart = Chart("The share automated against the mistakes.", lambda axes: _plot(axes, automated))
    return [Section("Automation", [said], [chart, result._automation_table()])]


def _plot(axes: Axes, automated: list[Automated]) -> None:
    # Once nothing more is accepted, the line would only run on flat.
    most = automated[-1].accepted
    shown = automated[: 1 + next(place for place, row in enumerate(automated) if row.accepted == most)]
    useful = [row for row in shown if row.accepted]
    axes.plot(
        [row.max_error for row in shown],
        [row.accepted for row in shown],
        "o-",
        color=BLUE,
        markersize=4,
        label="allowed (max_error)",
    )
    axes.plot(
        [row.mistakes for row in useful],
        [row.accepted for row in useful],
        ":",
        color=GREY,
        label="made on the test rows",
    )
    axes.set(xlabel="mistakes among the accepted", ylabel="share accepted", ylim=(-0.02, 1.02))
    axes.set_xlim(left=0)
    axes.xaxis.set_major_formatter(percent)
    axes.yaxis.set_major_formatter(percent)
    axes.legend(loc="lower right")
    axes.grid()
