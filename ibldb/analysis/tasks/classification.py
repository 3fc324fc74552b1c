"""Classes, scored by accuracy."""

import math
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.tasks.base import Problem, Scorer
from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.knn.vote import NO_ANSWER
from ibldb.labels import Label

_MOST_CONFUSED_CLASSES = 1_000


class Accuracy(Scorer):
    name, sign = "accuracy", -1

    def losses(self, predicted: NDArray[Any], actual: NDArray[Any]) -> Floats:
        return np.asarray(predicted != actual, dtype=np.float64)

    def score(self, mean_loss: float) -> float:
        return 1 - mean_loss

    def slope(self, mean_loss: float) -> float:
        return 1

    def widened(self, error: float, mean_loss: float, skewness: float, rows: int) -> float:
        # No mistakes in n rows is likely enough at a rate of 3/n, so fewer than ten count as three more.
        rate = min((min(mean_loss, 1 - mean_loss) * rows + 3) / rows, 10 / rows, 0.5)
        return max(error, math.sqrt(rate * (1 - rate) / rows))


class Classification(Problem):
    scorer, is_stratified = Accuracy(), True
    no_answer, unanswered = NO_ANSWER, "count as wrong"
    constant_name, linear_name = "majority class", "logistic regression"

    def filled(self, predicted: NDArray[Any], train_targets: NDArray[Any]) -> NDArray[Any]:
        return predicted

    def typical(self, keys: Positions, targets: NDArray[Any], weights: Floats) -> dict[int, Any]:
        count = targets.max(initial=0) + 1
        pairs, pair = np.unique(keys * count + targets, return_inverse=True)
        # The heaviest class comes last and so stays; of equals, the first class.
        keys, targets = np.divmod(pairs[np.argsort(-np.bincount(pair, weights), kind="stable")[::-1]], count)
        return dict(zip(keys.tolist(), targets.tolist(), strict=True))

    def linear_model(self) -> Any:
        from sklearn.linear_model import LogisticRegression

        return LogisticRegression(max_iter=200)

    def columns(self, targets: NDArray[Any], most: int, seed: int) -> Floats:
        present, number = np.unique(targets, return_inverse=True)
        if len(present) <= most:
            return np.eye(len(present))[:, len(present) == 2 :][number]
        # Random codes keep many classes about equally far apart in few columns.
        return np.random.default_rng(seed).normal(size=(len(present), most))[number]

    def details(self, predicted: NDArray[Any], actual: NDArray[Any], classes: list[Label]) -> dict[str, Any]:
        from sklearn.metrics import confusion_matrix, f1_score, recall_score

        involved, few = (
            np.union1d(actual, predicted[predicted != NO_ANSWER]),
            len(classes) <= _MOST_CONFUSED_CLASSES,
        )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)  # Of very many classes, or only one.
            return {
                "balanced_accuracy": float(
                    recall_score(actual, predicted, labels=np.unique(actual), average="macro")
                ),
                "f1": float(f1_score(actual, predicted, labels=involved, average="macro")),
                "classes": list(classes),
                "confusion": confusion_matrix(actual, predicted, labels=range(len(classes))).tolist()
                if few
                else None,
            }
