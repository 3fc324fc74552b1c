"""The classifier and the regressor."""

import warnings
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import ClassifierMixin, RegressorMixin
from sklearn.exceptions import DataConversionWarning
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted

from ibldb.common.labels import as_array
from ibldb.errors import InvalidInput, shown
from ibldb.model import vote
from ibldb.model.neighborhoods import Floats
from ibldb.sklearn.base import Neighbors


class KNeighborsClassifier(ClassifierMixin, Neighbors):  # type: ignore[misc]
    """The vote of exactly k neighbours, found in PostgreSQL. A tied vote goes to the first class.

    Parameters
    ----------
    n_neighbors
        How many neighbours vote.
    weights : {"uniform", "distance"} or callable
        A function takes an array of distances, and returns a weight for each.
    algorithm : {"auto", "brute", "hnsw"}
        `"brute"` scans in SQL. `"auto"` is exact too, but compares a batch that would scan for long in NumPy.
        `"hnsw"` is approximate: it builds an index, once there are enough rows to gain from one.
    p, metric
        `"minkowski"` of order `p`, `"euclidean"`, `"manhattan"`, `"chebyshev"` or `"cosine"`.
    leaf_size, metric_params, n_jobs
        Refused unless they have their defaults.
    database
        As for `ibldb.connect`. The rows are searched there in temporary tables.

    Attributes
    ----------
    classes_, n_features_in_, feature_names_in_, n_samples_fit_, effective_metric_
        As in scikit-learn.

    Examples
    --------
    >>> KNeighborsClassifier(3).fit([[0], [1], [2], [3]], [0, 0, 1, 1]).predict([[1.1]])
    array([0])
    """

    _task = "classification"
    _classes: list[NDArray[Any]]
    """Of each output."""
    _declared: list[NDArray[Any]] | None
    outputs_2d_ = False

    @property
    def classes_(self) -> Any:
        check_is_fitted(self)
        if self._wrapped:
            return as_array(self._collection().classes)
        return self._classes if self.outputs_2d_ else self._classes[0]

    def partial_fit(self, X: Any, y: Any, classes: Any = None, sample_weight: Any = None) -> Self:
        """Add rows to those already fitted. Only these are sent to the database.

        Without `classes`, a new class may turn up at any time. With them, any other is refused.

        Examples
        --------
        >>> KNeighborsClassifier(1).fit([[0]], ["a"]).partial_fit([[5]], ["b"]).predict([[4]])
        array(['b'], dtype='<U1')
        """
        return self._learn(X, y, sample_weight, afresh=False, classes=classes)

    def predict(self, X: Any) -> NDArray[Any]:
        """Each query's class. With `X=None`, each fitted row's, as the other rows predict it."""
        check_is_fitted(self)
        if self._wrapped:
            return self._collection().predict(X, **self._options())
        columns = [c[shares.argmax(axis=1)] for shares, c in zip(self._shares(X), self._classes, strict=True)]
        return np.stack(columns, axis=1) if self.outputs_2d_ else columns[0]

    def predict_proba(self, X: Any) -> Any:
        """Each query's share of the vote for each of `classes_`. With several outputs, a list of such arrays."""
        check_is_fitted(self)
        if self._wrapped:
            return self._collection().predict_proba(X, **self._options())
        return self._shares(X) if self.outputs_2d_ else self._shares(X)[0]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_label = True
        return tags

    def _shares(self, X: Any) -> list[Floats]:
        neighbors, settings = self._voters(X)
        outputs = self._memory.rows.y[neighbors.source].T
        return [
            vote.class_shares(neighbors.with_targets(classes.searchsorted(labels)), settings, len(classes))
            for labels, classes in zip(outputs, self._classes, strict=True)
        ]

    def _targets(self, y: Any) -> NDArray[Any]:
        """With a column for each output."""
        y = y.toarray() if hasattr(y, "toarray") else np.array(y)
        if y.shape[1:] == (1,):
            message = "A column-vector y was passed when a 1d array was expected. Use y.ravel()."
            warnings.warn(message, DataConversionWarning, stacklevel=4)
        check_classification_targets(y)
        return np.reshape(y, (len(y), -1))

    def _note_targets(self, y: NDArray[Any], *, first: bool, classes: Any = None) -> None:
        seen = [np.unique(column) for column in y.T]
        if not first:
            seen = [_union(old, new) for old, new in zip(self._classes, seen, strict=True)]
        declared = None if first else self._declared
        if classes is not None:
            declared = [np.unique(given) for given in (classes if len(seen) > 1 else [classes])]
        for allowed, found in zip(declared or seen, seen, strict=True):
            if unknown := set(found.tolist()) - set(allowed.tolist()):
                raise InvalidInput(f"classes lacks {shown(min(unknown))}. List it, or leave classes out.")
        self._classes = declared or seen
        self._declared = declared
        self.outputs_2d_ = len(seen) > 1


class KNeighborsRegressor(RegressorMixin, Neighbors):  # type: ignore[misc]
    """The mean of exactly k neighbours, found in PostgreSQL. It takes `KNeighborsClassifier`'s parameters.

    Examples
    --------
    >>> KNeighborsRegressor(2).fit([[0], [1], [2], [3]], [0, 0, 1, 1]).predict([[1.5]])
    array([0.5])
    """

    _task = "regression"

    def partial_fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Add rows to those already fitted. Only these are sent to the database."""
        return self._learn(X, y, sample_weight, afresh=False)

    def predict(self, X: Any) -> NDArray[Any]:
        """Each query's mean. With `X=None`, each fitted row's, as the other rows predict it."""
        check_is_fitted(self)
        if self._wrapped:
            return self._collection().predict(X, **self._options())
        neighbors, settings = self._voters(X)
        y = self._memory.rows.y
        outputs = y[neighbors.source].reshape(len(neighbors.source), -1).T
        means = [vote.regress(neighbors.with_targets(targets), settings) for targets in outputs]
        return np.stack(means, axis=1).reshape(neighbors.size, *y.shape[1:])

    def _targets(self, y: Any) -> NDArray[Any]:
        return np.asarray(check_array(y, ensure_2d=False, dtype=np.float64, copy=True, input_name="y"))


def _union(old: NDArray[Any], new: NDArray[Any]) -> NDArray[Any]:
    # NumPy would turn the numbers into text without a word.
    if isinstance(old[0], str) != isinstance(new[0], str):
        raise InvalidInput(
            f"y has labels such as {shown(new[0])}, and the earlier ones are like {shown(old[0])}. "
            "Use text throughout, or numbers."
        )
    return np.union1d(old, new)
