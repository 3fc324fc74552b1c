"""Numbers, scored by the root mean squared error."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis import metrics
from ibldb.analysis.scoring import Scorer
from ibldb.display import text
from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.labels import Label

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

    def ranking(self, predicted: NDArray[Any], shares: Any, actual: NDArray[Any]) -> tuple[float, str]:
        from scipy.stats import spearmanr

        rho = float(spearmanr(predicted, actual).statistic) if np.ptp(predicted) and np.ptp(actual) else 0
        return rho * math.sqrt(len(actual) - 1), f"a rank correlation of {rho:.2f}"

    def most_agreeing(self, targets: NDArray[Any]) -> int:
        return len(targets)

    def is_conflict(self, targets: NDArray[Any], spread: float) -> bool:
        """Measured amounts always differ a little, so only a spread of half the overall one counts."""
        return bool(targets.std() > 0.5 * spread)
