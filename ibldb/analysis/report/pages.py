"""What the report of each kind of result shows, section by section."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ibldb.analysis.diagnosis import coverage
from ibldb.analysis.diagnosis.advice import Check
from ibldb.analysis.diagnosis.diagnose import Diagnosis
from ibldb.analysis.evaluation.result import Evaluation
from ibldb.analysis.report import plots
from ibldb.analysis.report.charts import Draw
from ibldb.analysis.tuning.result import Candidate, Tuning
from ibldb.display import TextTable, text
from ibldb.labels import Label

_MOST_BARS, _MOST_LINES, _MOST_ROWS = 15, 6, 15


@dataclass(frozen=True)
class Chart:
    caption: str
    draw: Draw
    size: tuple[float, float] = (5.2, 3.4)


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[str] = ()
    parts: Sequence[Chart | TextTable] = ()


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    notes: Sequence[str]
    sections: Sequence[Section]
    figures: Mapping[str, object] = field(default_factory=dict)
    """The headline numbers. Those that are None are left out."""
    checks: Sequence[Check] = ()


def of_evaluation(result: Evaluation) -> Page:
    scored = [result.knn, *result.baselines]
    rows = [
        [
            x.name,
            x.score,
            _rough(x.standard_error),
            round(100 * x.answered),
            _rough(1000 * x.learn_seconds),
            _rough(1000 * x.answer_seconds),
        ]
        for x in scored
    ]
    table = TextTable(["learner", result.measure, "±", "answered, %", "to learn, ms", "to answer, ms"], rows)
    chart = Chart(
        "All on the same folds, with one standard error.",
        lambda axes: plots.learners(axes, scored, result.measure),
        (3.7, 2.0),
    )
    figures = {
        result.measure: f"{text(result.score)} ± {result.standard_error:.2g}",
        "balanced accuracy": result.balanced_accuracy,
        "F1": result.f1,
        "MAE": result.mae,
        "R²": result.r2,
    }
    sections = [Section("Beside simpler learners", parts=[table, chart]), *_mistakes(result)]
    subtitle = f"{result.task}, {result.split}, {result.tested:,} test rows"
    return Page(f"Evaluation of {result.name}", subtitle, result.notes, sections, figures)


def _mistakes(result: Evaluation) -> list[Section]:
    if (actual := result.actual) and (predicted := result.predicted):
        some = f" A sample of {len(actual):,} rows." * (len(actual) < result.tested)
        charts = [
            Chart(f"Perfect answers lie on the line.{some}", lambda a: plots.answers(a, actual, predicted)),
            Chart(
                "A pattern here is an error that repeats.", lambda a: plots.residuals(a, actual, predicted)
            ),
        ]
        return [Section("Residuals", parts=charts)]
    if not (classes := result.classes) or not (counts := result.confusion):
        return [Section("Confusion matrix", ["There are too many classes to show one."])]
    chart = Chart(
        f"Each row is one of the {len(classes):,} classes. Right answers lie on the diagonal.",
        lambda axes: plots.confusion(axes, classes, counts),
        (5.2, 4.4) if len(classes) <= 12 else (7, 6.2),
    )
    return [Section("Confusion matrix", parts=[chart, _confusions(classes, counts)])]


def _confusions(classes: Sequence[Label], counts: Sequence[Sequence[int]]) -> TextTable:
    wrong = np.array(counts)
    np.fill_diagonal(wrong, 0)
    worst = (divmod(int(cell), len(classes)) for cell in np.argsort(-wrong, None, kind="stable")[:10])
    rows = [[str(classes[i]), str(classes[j]), counts[i][j]] for i, j in worst if wrong[i, j]]
    return TextTable(["actual", "mistaken for", "rows"], rows)


def of_tuning(result: Tuning) -> Page:
    best = [[name, _setting(value)] for name, value in result.best.items() if value is not None]
    lines = ["Apply them with c.configure(**result.best), or with ibldb tune --apply."]
    sections = [Section("Best settings", lines, [TextTable(["setting", "value"], best)]), _candidates(result)]
    if weights := result.feature_weights:
        series = {"weight": list(weights.values())}
        caption = "How far each feature moves the learned distance."
        sections.append(Section("Feature weights", parts=_features(list(weights), series, "weight", caption)))
    figures: dict[str, object] = {}
    if result.score is not None:
        figures = {
            f"held-out {result.measure}": f"{text(result.score)} ± {result.standard_error:.2g}",
            "with the current settings": result.current_score,
            "rows that had no part in the choice": f"{result.held_out:,}",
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
    leaders = {candidate.distance: candidate for candidate in reversed(tried)}
    shown = [c for c in tried if c.distance is None or leaders[c.distance] is c][:_MOST_ROWS]
    columns = [name for name in varied if any(c.settings.get(name) is not None for c in shown)]
    rows = [
        [
            *[c.distance] * learned,
            *(_setting(c.settings.get(name)) for name in columns),
            c.score,
            _rough(c.standard_error),
        ]
        for c in shown
    ]
    parts: list[Chart | TextTable] = [
        TextTable([*["distance"] * learned, *columns, result.measure, "±"], rows)
    ]
    if "k" in varied:
        parts.insert(0, _against_k(tried, [name for name in varied if name != "k"], result.measure))
    listed = "The leader for each distance" if learned else f"The best {len(rows)} of {len(tried):,}"
    said = f"{listed}. These scores had a say in the choice, so they flatter the winner."
    return Section("Candidates", [said], parts)


def _against_k(tried: Sequence[Candidate], others: Sequence[str], measure: str) -> Chart:
    """A line for each learned distance, or else for each combination of the other settings."""
    lines: dict[str, dict[int, float]] = {}
    tried = [candidate for candidate in tried if "k" in candidate.settings]
    for c in tried:
        name = c.distance or ", ".join(
            f"{n}={text(_setting(c.settings[n]))}" for n in others if n in c.settings
        )
        lines.setdefault(name, {}).setdefault(c.settings["k"], c.score)
    shown, best = dict(list(lines.items())[:_MOST_LINES]), (tried[0].settings["k"], tried[0].score)
    some = f" The leading {len(shown)} of {len(lines):,} lines." * (len(shown) < len(lines))
    caption = f"Score against k. The ring marks the choice.{some}"
    return Chart(caption, lambda axes: plots.against_k(axes, shown, best, measure), (5.4, 4.4))


def of_diagnosis(result: Diagnosis) -> Page:
    sections = [Section("What to do", result._advice_lines())]
    if (locality := result.locality) and (distances := result.distances):
        regression = result.task == "regression"
        rings = Chart(
            "kNN needs this line to start low and to rise.",
            lambda axes: plots.disagreement(axes, result.rings, locality.random, is_regression=regression),
        )
        spread = Chart(
            "The more these overlap, the less it means to be near.", lambda a: plots.spread(a, distances)
        )
        shares = {
            "of the distance": [feature.distance for feature in result.features],
            "of the signal": [feature.signal for feature in result.features],
        }
        caption = "A feature with much distance and no signal draws the wrong neighbours."
        features = _features([feature.name for feature in result.features], shares, "share", caption)
        curve = Chart(
            "While it keeps improving, more instances will help.",
            lambda axes: plots.learning_curve(axes, result.learning_curve, result.measure),
        )
        by_feature: list[Chart | TextTable] = [*features, result._feature_table(_MOST_BARS)]
        sections += [
            Section("Distances", parts=[rings, spread]),
            Section("Features", parts=by_feature[:2]),
            Section("Learning curve", parts=[curve, result._curve_table()]),
        ]
    sections.append(Section("Coverage", [coverage.sentence(result.coverage)]))
    if result.conflicts:
        said = f"{result.conflicting:,} instances have an identical row with another target."
        sections.append(Section("Conflicts", [said], [result._conflict_table(_MOST_ROWS)]))
    subtitle = f"{result.task}, {result.total:,} instances"
    return Page(f"Diagnosis of {result.name}", subtitle, result.notes, sections, checks=result.checks)


def _features(
    names: Sequence[str | int], series: Mapping[str, Sequence[float]], unit: str, caption: str
) -> list[Chart]:
    leading = np.argsort(-np.max(list(series.values()), axis=0), kind="stable")[:_MOST_BARS].tolist()
    shown = {name: [amounts[i] for i in leading] for name, amounts in series.items()}
    size, too_many = (5.2, 1.1 + 0.22 * len(leading)), len(names) > len(leading)
    caption += f" The leading {len(leading)}." * too_many
    charts = [Chart(caption, lambda axes: plots.bars(axes, [names[i] for i in leading], shown, unit), size)]
    if too_many:
        charts.append(Chart(f"All {len(names):,} features.", lambda a: plots.profile(a, series, unit), size))
    return charts


def _setting(value: object) -> object:
    if isinstance(value, dict) and len(str(value)) > 60:
        first = next(iter(value.values()))
        is_projection = isinstance(first, list)
        return f"{len(value):,} to {len(first):,} dimensions" if is_projection else f"{len(value):,} weights"
    return value


def _rough(value: float) -> float:
    return float(f"{value:.2g}")
