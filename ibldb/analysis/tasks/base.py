"""What the analyses ask of a task. Targets and answers are numbers, or positions in the classes."""

from typing import Any, Protocol

from numpy.typing import NDArray

from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.labels import Label


class Scorer(Protocol):
    """A score that follows from the mean of a loss for each row."""

    name: str
    sign: int
    """The score times this is lower when it is better."""

    def losses(self, predicted: NDArray[Any], actual: NDArray[Any]) -> Floats: ...

    def score(self, mean_loss: float) -> float: ...

    def slope(self, mean_loss: float) -> float:
        """How fast the score changes with the mean loss."""

    def widened(self, error: float, mean_loss: float, skewness: float, rows: int) -> float:
        """The standard error of a mean loss with this skewness, allowing for losses too rare to be seen."""


class Problem(Protocol):
    scorer: Scorer
    is_stratified: bool
    no_answer: Any
    unanswered: str
    """How rows without an answer are scored, to end the sentence "They ..."."""
    constant_name: str
    linear_name: str

    def filled(self, predicted: NDArray[Any], train_targets: NDArray[Any]) -> NDArray[Any]:
        """The answers as they are scored."""

    def typical(self, keys: Positions, targets: NDArray[Any], weights: Floats) -> dict[int, Any]:
        """For each key, the one answer that suits its rows best. Each key has some weight."""

    def linear_model(self) -> Any:
        """An unfitted scikit-learn estimator."""

    def columns(self, targets: NDArray[Any], most: int, seed: int) -> Floats:
        """The targets as at most this many columns of numbers, for a distance to be learned from."""

    def details(self, predicted: NDArray[Any], actual: NDArray[Any], classes: list[Label]) -> dict[str, Any]:
        """The fields of an `Evaluation` that only this task has."""
