"""What `evaluate` returns."""

from dataclasses import dataclass, field

from ibldb.analysis.caveats import note_lines
from ibldb.analysis.report.page import Reportable
from ibldb.common.display import TextTable, estimate, text
from ibldb.common.labels import Id, Label
from ibldb.model.evidence import Automated

_MOST_PRINTED_CLASSES = 15
_PRINTED_BUDGETS = (0.01, 0.02, 0.05, 0.1)


@dataclass(frozen=True)
class Learner:
    """One learner's score, the share of test rows that it answered, and its time over all folds."""

    name: str
    score: float
    standard_error: float
    answered: float
    learn_seconds: float
    answer_seconds: float


@dataclass(frozen=True)
class Evaluation(Reportable):
    """What `evaluate` found. Print it to read it.

    Attributes
    ----------
    measure, score, standard_error
        What `scoring` chose, and its uncertainty. Accuracy and RMSE are the mean of the `fold_scores`, and
        the others are of all test rows together.
    tested, duplicates
        The number of test rows, and of those with the very features of one of their training rows.
    knn, baselines
        The collection's own predictor; and plain lookup, the majority class or mean, and a linear model.
    balanced_accuracy, f1
        In classification: recall and F1, each averaged over the classes.
    roc_auc, log_loss, brier
        In classification: the scores of the `probabilities`. With more than two classes, AUC is averaged over
        each class against the rest, and the Brier score is summed over the classes.
    probabilities, ids, targets
        In classification: for each test row, oldest first, the out-of-fold probability of each of `classes`;
        its id, which in `test` data is its position; and its true class. Beyond two million probabilities,
        the first is `None`.
    positive
        The class that the report's curves and thresholds are for.
    confusion
        `confusion[i][j]` counts the rows of `classes[i]` that were answered with `classes[j]`. It is `None`
        beyond 1,000 classes.
    mae, r2
        In regression: the mean absolute error and the share of variance explained.
    actual, predicted
        In regression: the targets and answers of up to 5,000 test rows.
    automated
        For rising values of `max_error`: the share of the test rows that `decide` would have `accepted`, and the
        share of `mistakes` among those. In regression it needs a `tolerance`.
    notes
        Anything that bears on trusting the score.
    """

    name: str
    task: str
    split: str
    measure: str
    score: float
    standard_error: float
    fold_scores: list[float]
    tested: int
    duplicates: int
    knn: Learner
    baselines: list[Learner]
    notes: list[str]
    balanced_accuracy: float | None = None
    f1: float | None = None
    classes: list[Label] | None = field(default=None, repr=False)
    confusion: list[list[int]] | None = field(default=None, repr=False)
    mae: float | None = None
    r2: float | None = None
    actual: list[float] | None = field(default=None, repr=False)
    predicted: list[float] | None = field(default=None, repr=False)
    roc_auc: float | None = None
    log_loss: float | None = None
    brier: float | None = None
    positive: Label | None = None
    ids: list[Id] | None = field(default=None, repr=False)
    targets: list[Label] | None = field(default=None, repr=False)
    probabilities: list[list[float]] | None = field(default=None, repr=False)
    automated: list[Automated] | None = field(default=None, repr=False)

    def _details(self) -> dict[str, float]:
        details = {"balanced accuracy": self.balanced_accuracy, "F1": self.f1, "MAE": self.mae, "R²": self.r2}
        details |= {"AUC": self.roc_auc, "log-loss": self.log_loss, "Brier score": self.brier}
        return {name: value for name, value in details.items() if value is not None and name != self.measure}

    def _automation_table(self) -> TextTable:
        rows = [
            [row.max_error, f"{row.accepted:.0%}", f"{row.mistakes:.1%}" if row.accepted else None]
            for row in self.automated or ()
            if row.max_error in _PRINTED_BUDGETS
        ]
        return TextTable(["max_error", "accepted", "mistakes among them"], rows)

    def _blocks(self) -> list[str | TextTable]:
        rows = [
            [
                x.name,
                estimate(x.score, x.standard_error),
                f"{x.answered:.0%}",
                _time(x.learn_seconds),
                _time(x.answer_seconds),
            ]
            for x in (self.knn, *self.baselines)
        ]
        blocks: list[str | TextTable] = [
            f"Evaluation of {self.name}: {self.split}, {self.tested:,} test rows",
            f"{self.measure} {estimate(self.score, self.standard_error)}"
            + "".join(f", {name} {text(value)}" for name, value in self._details().items()),
            "",
            TextTable(["learner", self.measure, "answered", "to learn", "to answer"], rows),
        ]
        if self.automated and any(
            row.accepted for row in self.automated if row.max_error in _PRINTED_BUDGETS
        ):
            blocks += ["", self._automation_table()]
        if self.classes and self.confusion and len(self.classes) <= _MOST_PRINTED_CLASSES:
            counts = [[text(label), *row] for label, row in zip(self.classes, self.confusion, strict=True)]
            blocks += ["", TextTable(["actual \\ predicted", *self.classes], counts)]
        return [*blocks, *note_lines(self.notes)]


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"
