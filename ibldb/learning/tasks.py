"""Classes, scored by accuracy."""

import math
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import text
from ibldb.common.labels import Label, Task
from ibldb.learning import metrics
from ibldb.learning.scoring import Scorer
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.vote import NO_ANSWER

_MOST_CONFUSED_CLASSES = 1_000


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else f"{100 * share:.1g}%" if share >= 1e-5 else "0%"


class Classification:
    scorers = (
        Scorer("accuracy", "accuracy", metrics.mistakes, True),
        Scorer("balanced_accuracy", "balanced accuracy", metrics.recall, True, is_by_row=False),
        Scorer("f1", "F1", metrics.f1, True, is_by_row=False),
        Scorer("roc_auc", "AUC", metrics.auc, True, uses_shares=True, is_by_row=False),
        Scorer("log_loss", "log-loss", metrics.log_loss, uses_shares=True),
        Scorer("brier", "Brier score", metrics.brier, uses_shares=True),
    )
    """The default comes first."""
    is_stratified, no_answer = True, NO_ANSWER
    unanswered = "count as wrong, and get the class frequencies as their probabilities"
    """How rows without an answer are scored, to end the sentence "They ..."."""
    constant_name, linear_name = "majority class", "logistic regression"
    differ, by = "disagree in {} of cases", "in {}"
    """How to say that pairs differ by some `amount`, in full and in short."""
    amount = staticmethod(percent)

    def differences(self, first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(first != second)

    def typical(self, keys: Positions, targets: NDArray[Any], weights: Floats) -> dict[int, Any]:
        """For each key, the one answer that suits its rows best. Each key has some weight."""
        count = targets.max(initial=0) + 1
        pairs, pair = np.unique(keys * count + targets, return_inverse=True)
        # The heaviest class comes last and so stays; of equals, the first class.
        keys, targets = np.divmod(pairs[np.argsort(-np.bincount(pair, weights), kind="stable")[::-1]], count)
        return dict(zip(keys.tolist(), targets.tolist(), strict=True))

    def linear_model(self) -> Any:
        """An unfitted scikit-learn estimator."""
        from sklearn.linear_model import LogisticRegression

        return LogisticRegression(max_iter=200)

    def columns(self, targets: NDArray[Any], most: int, seed: int) -> Floats:
        """The targets as at most this many columns of numbers, for a distance to be learned from."""
        present, number = np.unique(targets, return_inverse=True)
        if len(present) <= most:
            return np.eye(len(present))[:, len(present) == 2 :][number]
        # Random codes keep many classes about equally far apart in few columns.
        return np.random.default_rng(seed).normal(size=(len(present), most))[number]

    def details(self, predicted: NDArray[Any], actual: NDArray[Any], classes: list[Label]) -> dict[str, Any]:
        """The fields of an `Evaluation` that only this task has."""
        from sklearn.metrics import confusion_matrix, f1_score, recall_score

        involved, every = np.union1d(actual, predicted[predicted != NO_ANSWER]), range(len(classes))
        few = len(classes) <= _MOST_CONFUSED_CLASSES
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)  # Of very many classes, or only one.
            recall = recall_score(actual, predicted, labels=np.unique(actual), average="macro")
            return {
                "balanced_accuracy": float(recall),
                "f1": float(f1_score(actual, predicted, labels=involved, average="macro")),
                "classes": list(classes),
                "confusion": confusion_matrix(actual, predicted, labels=every).tolist() if few else None,
            }

    def forest(self, targets: NDArray[Any]) -> tuple[Any, NDArray[Any] | None]:
        """A kind of scikit-learn forest, and the targets for it to learn, unless these can teach nothing."""
        from sklearn.ensemble import ExtraTreesClassifier

        return ExtraTreesClassifier, targets if 1 < len(np.unique(targets)) <= len(targets) / 2 else None

    def ranking(self, predicted: NDArray[Any], answers: Any, actual: NDArray[Any]) -> tuple[float, str]:
        """By how many standard errors these answers rank the rows better than chance; and how well, in words."""
        from sklearn.metrics import roc_auc_score

        present = np.unique(actual)
        if len(present) < 2:
            return 0, ""
        if answers.columns is not None:
            losses = metrics.auc_within_scopes(answers, actual)
            error = max(float(losses.std()), 0.01) / math.sqrt(len(losses))
            return float(0.5 - losses.mean()) / error, f"an AUC of {1 - losses.mean():.2f}"
        shares = answers.shares
        # Each class against the rest, by Mann and Whitney's test.
        auc = np.array([roc_auc_score(actual == label, np.nan_to_num(shares[:, label])) for label in present])
        sizes = np.bincount(actual)[present]
        errors = (auc - 0.5) * np.sqrt(12 * sizes * (1 - sizes / len(actual)))
        return float(errors.mean() * math.sqrt(len(present) - 1)), f"an AUC of {auc.mean():.2f}"

    def most_agreeing(self, targets: NDArray[Any]) -> int:
        """How many neighbours could agree with a typical instance."""
        return max(int(np.median(np.bincount(targets)[targets])) - 1, 1)

    def is_conflict(self, targets: NDArray[Any], spread: float) -> bool:
        """Whether the differing targets of identical rows differ enough to matter, beside the overall spread."""
        return True


# Numbers, scored by the root mean squared error.


_MOST_PAIRS = 5_000


def three_digits(value: float) -> str:
    return text(float(f"{value:.3g}"))


class Regression:
    scorers = Scorer("rmse", "RMSE", metrics.squared_error), Scorer("mae", "MAE", metrics.absolute_error)
    is_stratified, no_answer, unanswered = False, math.nan, "are scored as the training mean"
    constant_name, linear_name = "mean", "linear regression"
    differ, by = "differ by {} on average", "by {}"
    amount = staticmethod(three_digits)

    def differences(self, first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(np.abs(first - second))

    def typical(self, keys: Positions, targets: NDArray[Any], weights: Floats) -> dict[int, Any]:
        known, key = np.unique(keys, return_inverse=True)
        means = np.bincount(key, weights * targets) / np.bincount(key, weights)
        return dict(zip(known.tolist(), means.tolist(), strict=True))

    def linear_model(self) -> Any:
        from sklearn.linear_model import LinearRegression

        return LinearRegression()

    def columns(self, targets: NDArray[Any], most: int, seed: int) -> Floats:
        return targets[:, None]

    def details(self, predicted: NDArray[Any], actual: NDArray[Any], classes: list[Label]) -> dict[str, Any]:
        from sklearn.metrics import mean_absolute_error, r2_score

        kept = np.sort(
            np.random.default_rng(0).choice(len(actual), min(len(actual), _MOST_PAIRS), replace=False)
        )
        varies = actual.var() > 0 and actual.min() < actual.max()
        return {
            "mae": float(mean_absolute_error(actual, predicted)),
            "r2": float(r2_score(actual, predicted)) if varies else None,
            "actual": actual[kept].tolist(),
            "predicted": predicted[kept].tolist(),
        }

    def forest(self, targets: NDArray[Any]) -> tuple[Any, NDArray[Any] | None]:
        from sklearn.ensemble import ExtraTreesRegressor

        return ExtraTreesRegressor, (targets - targets.mean()) / targets.std() if np.ptp(targets) else None

    def ranking(self, predicted: NDArray[Any], answers: Any, actual: NDArray[Any]) -> tuple[float, str]:
        from scipy.stats import spearmanr

        rho = float(spearmanr(predicted, actual).statistic) if np.ptp(predicted) and np.ptp(actual) else 0
        return rho * math.sqrt(len(actual) - 1), f"a rank correlation of {rho:.2f}"

    def most_agreeing(self, targets: NDArray[Any]) -> int:
        return len(targets)

    def is_conflict(self, targets: NDArray[Any], spread: float) -> bool:
        """Measured amounts always differ a little, so only a spread of half the overall one counts."""
        return bool(targets.std() > 0.5 * spread)


# What the analyses do differently for each task. Each task is one file, and mypy names what a new one lacks.
#
# Targets and answers are numbers, or positions in the classes. `Classification` explains each part.


Problem = Classification | Regression
PROBLEMS: dict[Task, Problem] = {"classification": Classification(), "regression": Regression()}
SCORERS = {scorer.name: scorer for problem in PROBLEMS.values() for scorer in problem.scorers}
