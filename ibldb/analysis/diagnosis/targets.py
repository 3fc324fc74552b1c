"""What a diagnosis does differently for classes and for amounts."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr
from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor
from sklearn.metrics import roc_auc_score

from ibldb.analysis import caveats
from ibldb.analysis.dataset import Dataset
from ibldb.analysis.model import Model, Predictions
from ibldb.display import text
from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.labels import Label

# A class with fewer tested rows than this counts for less, since its recall is mostly luck.
_FEWEST_TESTED = 10


class TargetView(ABC):
    """The targets of some instances: how they differ, and how much each instance counts."""

    differ: str
    by: str
    """How to say that pairs differ by some amount, in full and in short."""

    def __init__(self, data: Dataset) -> None:
        self.data, self.measure = data, data.problem.scorer.name
        self.is_imbalanced = False
        self.strata = np.zeros(len(data), dtype=np.intp)
        """The instances that are sampled and averaged together: each class, when some are rare."""

    @abstractmethod
    def label(self, target: Any) -> Label: ...

    @abstractmethod
    def differences(self, first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]: ...

    @abstractmethod
    def amount(self, disagreement: float) -> str: ...

    @abstractmethod
    def constant(self) -> Any:
        """The best answer that ignores the features."""

    @abstractmethod
    def forest(self, rows: Positions) -> tuple[Any, NDArray[Any] | None]:
        """A kind of scikit-learn forest, and the targets for it to learn, unless these rows can teach nothing."""

    @abstractmethod
    def ranking(self, folds: Sequence[Predictions], actual: NDArray[Any]) -> tuple[float, str]:
        """By how many standard errors these answers rank the rows better than chance; and how well, in words."""

    def most_agreeing(self) -> int:
        """How many neighbours could agree with a typical instance."""
        return len(self.data)

    def is_conflict(self, targets: NDArray[Any]) -> bool:
        """Whether the differing targets of identical rows differ enough to matter."""
        return True

    def notes(self, model: Model) -> list[str]:
        return []

    def pair_weights(self) -> Floats:
        """Equal for each stratum in all, but for those so small that they would hardly ever meet by chance."""
        return _balancing(self.strata, math.sqrt(2 * len(self.strata)))

    def loss_weights(self, rows: Positions) -> Floats:
        return _balancing(self.strata[rows], _FEWEST_TESTED)


class ClassView(TargetView):
    differ, by = "disagree in {} of cases", "in {}"

    def __init__(self, data: Dataset) -> None:
        super().__init__(data)
        if caveats.is_rare(data.targets).any():
            self.is_imbalanced, self.strata, self.measure = True, data.targets, "balanced accuracy"

    def label(self, target: Any) -> Label:
        return self.data.classes[int(target)]

    def differences(self, first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(first != second)

    def amount(self, disagreement: float) -> str:
        return percent(disagreement)

    def constant(self) -> Any:
        return np.bincount(self.data.targets).argmax()

    def forest(self, rows: Positions) -> tuple[Any, NDArray[Any] | None]:
        targets = self.data.targets[rows]
        return ExtraTreesClassifier, targets if 1 < len(np.unique(targets)) <= len(rows) / 2 else None

    def ranking(self, folds: Sequence[Predictions], actual: NDArray[Any]) -> tuple[float, str]:
        shares = np.nan_to_num(np.concatenate([fold.shares for fold in folds if fold.shares is not None]))
        if len(present := np.unique(actual)) < 2:
            return 0, ""
        # Each class against the rest, by Mann and Whitney's test.
        auc = np.array([roc_auc_score(actual == label, shares[:, label]) for label in present])
        sizes = np.bincount(actual)[present]
        errors = (auc - 0.5) * np.sqrt(12 * sizes * (1 - sizes / len(actual)))
        return float(errors.mean() * math.sqrt(len(present) - 1)), f"an AUC of {auc.mean():.2f}"

    def most_agreeing(self) -> int:
        return max(int(np.median(np.bincount(self.data.targets)[self.data.targets])) - 1, 1)

    def notes(self, model: Model) -> list[str]:
        if not self.is_imbalanced:
            return []
        said = "Some classes are rare, so the figures count each class equally, and not each instance."
        return [said, *caveats.unpredicted_notes(model)]


class AmountView(TargetView):
    differ, by = "differ by {} on average", "by {}"

    def __init__(self, data: Dataset) -> None:
        super().__init__(data)
        self._spread = data.targets.std()

    def label(self, target: Any) -> Label:
        return float(target)

    def differences(self, first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(np.abs(first - second))

    def amount(self, disagreement: float) -> str:
        return three_digits(disagreement)

    def constant(self) -> Any:
        return self.data.targets.mean()

    def forest(self, rows: Positions) -> tuple[Any, NDArray[Any] | None]:
        targets = self.data.targets[rows]
        return ExtraTreesRegressor, (targets - targets.mean()) / targets.std() if np.ptp(targets) else None

    def ranking(self, folds: Sequence[Predictions], actual: NDArray[Any]) -> tuple[float, str]:
        answers = self.data.problem.filled(np.concatenate([fold.values for fold in folds]), self.data.targets)
        rho = float(spearmanr(answers, actual).statistic) if np.ptp(answers) and np.ptp(actual) else 0
        return rho * math.sqrt(len(actual) - 1), f"a rank correlation of {rho:.2f}"

    def is_conflict(self, targets: NDArray[Any]) -> bool:
        """Measured amounts always differ a little, so only a spread of half the overall one counts."""
        return bool(targets.std() > 0.5 * self._spread)


def view_of(data: Dataset) -> TargetView:
    return ClassView(data) if data.task == "classification" else AmountView(data)


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else f"{100 * share:.1g}%" if share >= 1e-5 else "0%"


def three_digits(value: float) -> str:
    return text(float(f"{value:.3g}"))


def _balancing(strata: Positions, fewest: float) -> Floats:
    weights = 1 / np.maximum(np.bincount(strata), fewest)[strata]
    return np.asarray(weights / weights.mean())
