"""What the report of a tuning shows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ibldb.analysis.report.charts import Chart, direction, feature_charts, label, log_x
from ibldb.analysis.report.page import MOST_ROWS, Page, Section, page_of
from ibldb.analysis.tuning.result import Candidate, Tuning, brief
from ibldb.common.display import TextTable, estimate, text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_LINES = 6


@page_of.register
def _page(result: Tuning) -> Page:
    best = [[name, brief(value)] for name, value in result.best.items() if value is not None]
    lines = ["Apply them with c.configure(**result.best), or with ibldb tune --apply."]
    sections = [Section("Best settings", lines, [TextTable(["setting", "value"], best)]), _candidates(result)]
    if weights := result.feature_weights:
        series = {"weight": list(weights.values())}
        caption = "How far each feature moves the learned distance."
        sections.append(
            Section("Feature weights", parts=feature_charts(list(weights), series, "weight", caption))
        )
    figures: dict[str, object] = {}
    if result.score is not None and result.standard_error is not None:
        figures = {
            f"held-out {result.measure} to expect": estimate(result.score, result.standard_error),
            "with the current settings": result.current_score,
            "rows tested": f"{result.tested or result.held_out:,}",
        }
    subtitle = f"{result.task}, {len(result.candidates):,} candidates, {result.split}"
    return Page(f"Tuning of {result.name}", subtitle, result.notes, sections, figures)


def _candidates(result: Tuning) -> Section:
    tried = result.candidates
    names = dict.fromkeys(name for candidate in tried for name in candidate.settings)
    varied = [name for name in names if len({repr(c.settings.get(name)) for c in tried}) > 1]
    learned = any(candidate.distance for candidate in tried)
    # A learned distance has its own metric and scale, and its name says as much.
    varied = [name for name in varied if not (learned and name in ("metric", "scale"))]
    table = result._table(MOST_ROWS)
    parts: list[Chart | TextTable] = [table]
    if "k" in varied:
        parts.insert(0, _against_k(tried, [name for name in varied if name != "k"], result.measure))
    listed = "The leader for each distance" if learned else f"The best {len(table.rows)} of {len(tried):,}"
    said = f"{listed}. These scores had a say in the choice, so they flatter the winner."
    return Section("Candidates", [result._choice(), said], parts)


def _against_k(tried: Sequence[Candidate], others: Sequence[str], measure: str) -> Chart:
    """A line for each learned distance, or else for each combination of the other settings."""
    lines: dict[str, dict[int, float]] = {}
    tried = [candidate for candidate in tried if "k" in candidate.settings]
    for c in tried:
        name = c.distance or ", ".join(f"{n}={text(brief(c.settings[n]))}" for n in others if n in c.settings)
        lines.setdefault(name, {}).setdefault(c.settings["k"], c.score)
    shown, best = dict(list(lines.items())[:_MOST_LINES]), (tried[0].settings["k"], tried[0].score)
    caption = "Score against k. The ring marks the choice."
    if len(shown) < len(lines):
        caption += f" The leading {len(shown)} of {len(lines):,} lines."
    return Chart(caption, lambda axes: _plot_against_k(axes, shown, best, measure), (5.4, 4.4))


def _plot_against_k(
    axes: Axes, lines: Mapping[str, Mapping[int, float]], best: tuple[int, float], measure: str
) -> None:
    drawn = [axes.plot(sorted(line), [line[k] for k in sorted(line)], ".-")[0] for line in lines.values()]
    axes.plot(*best, "o", markersize=11, markerfacecolor="none", markeredgecolor="black")
    ks = sorted({k for line in lines.values() for k in line})
    if ks[-1] > 40 * ks[0]:
        log_x(axes, [k for power in range(7) for k in (10**power, 3 * 10**power) if ks[0] <= k <= ks[-1]])
    else:
        axes.locator_params("x", integer=True, min_n_ticks=1)
    if any(lines):
        names = [label(name, 60) for name in lines]
        axes.figure.legend(
            drawn, names, loc="outside lower center", ncols=2 if max(map(len, names)) < 48 else 1
        )
    axes.set(xlabel="k", ylabel=direction(measure))
    axes.grid()
