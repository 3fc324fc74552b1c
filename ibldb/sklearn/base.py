"""What the classifier and the regressor share: parameters, fitting, neighbours and storage."""

from copy import copy
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn import get_config
from sklearn.base import BaseEstimator, clone
from sklearn.utils.validation import check_array, check_is_fitted, validate_data
from sqlalchemy import Engine

from ibldb.collection import Collection
from ibldb.common.labels import Task
from ibldb.database import Database
from ibldb.errors import InvalidInput, shown
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.postgres.location import Where
from ibldb.settings import Settings
from ibldb.sklearn import connections, durable, parameters, places
from ibldb.sklearn.durable import Wrapped
from ibldb.sklearn.memory import Memory, Part


class Neighbors(BaseEstimator):  # type: ignore[misc]
    """Once fitted, an estimator has a `_memory` of arrays, or else it has `_wrapped` a collection."""

    _task: ClassVar[Task]
    _memory: Memory
    _wrapped: Wrapped | None = None

    def __init__(
        self,
        n_neighbors: int = 5,
        *,
        weights: Any = "uniform",
        algorithm: str = "auto",
        leaf_size: int = 30,
        p: float = 2,
        metric: str = "minkowski",
        metric_params: dict[str, Any] | None = None,
        n_jobs: int | None = None,
        database: Where = None,
    ) -> None:
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.algorithm = algorithm
        self.leaf_size = leaf_size
        self.p = p
        self.metric = metric
        self.metric_params = metric_params
        self.n_jobs = n_jobs
        self.database = database

    @classmethod
    def from_collection(cls, collection: Collection) -> Self:
        """A fitted, read-only estimator that gives a stored collection's answers, as they are at each call.

        Examples
        --------
        >>> KNeighborsClassifier.from_collection(db.open("birds")).score(new_birds, species)
        0.99
        """
        wrapped = Wrapped(collection, cls._task)
        estimator = cls().set_params(**wrapped.parameters)
        estimator._wrapped = wrapped
        estimator.n_features_in_ = len(wrapped.features)
        if isinstance(wrapped.features[0], str):
            estimator.feature_names_in_ = np.array(wrapped.features, dtype=object)
        return estimator  # type: ignore[no-any-return]

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Keep a copy of these rows in place of any earlier ones. The database is first used by a search.

        Parameters
        ----------
        X, y
            Numbers, dense or sparse, and their targets. `y` may have several columns.
        sample_weight
            A row of weight 3 counts as three rows, one of weight 0.5 as one row with half a vote, and one of
            weight 0 as absent.
        """
        return self._learn(X, y, sample_weight, afresh=True)

    def kneighbors(self, X: Any = None, n_neighbors: int | None = None, return_distance: bool = True) -> Any:
        """The distances and the row numbers of each query's nearest rows, nearest first.

        With `X=None` the queries are the fitted rows, and none is its own neighbour. A wrapped collection
        gives its ids in place of row numbers.

        Examples
        --------
        >>> KNeighborsRegressor(2).fit([[0], [1], [5]], [0, 1, 5]).kneighbors([[4]])
        (array([[1., 3.]]), array([[2, 1]]))
        """
        check_is_fitted(self)
        k = parameters.check_k(self.n_neighbors if n_neighbors is None else n_neighbors)
        if self._wrapped:
            k = self._options().get("k", self._collection().settings.k) if n_neighbors is None else k
            found = durable.neighbors(self._collection(), X, k)
        else:
            queries = self._queries(X)
            _check_enough(k, int(np.count_nonzero(self._memory.rows.weight)), itself=X is None)
            found = self._nearest(queries, k)
        return found if return_distance else found[1]

    def kneighbors_graph(
        self, X: Any = None, n_neighbors: int | None = None, mode: str = "connectivity"
    ) -> Any:
        """`kneighbors` as a sparse matrix of queries by fitted rows: of ones, or of distances."""
        self._refuse_if_wrapped("has ids and no row numbers. Use kneighbors")
        if mode not in ("connectivity", "distance"):
            raise InvalidInput(f'mode cannot be {shown(mode)}. Choose "connectivity" or "distance".')
        distances, rows = self.kneighbors(X, n_neighbors)
        values = distances.ravel() if mode == "distance" else np.ones(rows.size)
        kind = sparse.csr_array if get_config().get("sparse_interface") == "sparray" else sparse.csr_matrix
        starts = np.arange(0, rows.size + 1, rows.shape[1])
        return kind((values, rows.ravel(), starts), shape=(len(rows), self._memory.size))

    def save(self, db: Database, name: str, *, replace: bool = False) -> Collection:
        """Store the fitted rows and the parameters as a collection, whose ids are the row numbers.

        A name that is taken raises `AlreadyExists`, unless `replace=True`.

        Examples
        --------
        >>> KNeighborsClassifier(3).fit(X, y).save(db, "digits")
        <ibldb.Collection 'digits'>
        """
        check_is_fitted(self)
        self._refuse_if_wrapped("is stored already. Open it by its name")
        parameters.check_all(self.get_params())
        names = list(self.feature_names_in_) if hasattr(self, "feature_names_in_") else None
        settings = {"task": self._task, "k": self.n_neighbors, "weights": self.weights or "uniform"}
        return durable.save(self._memory, names, db, name, replace=replace, **settings)

    @property
    def n_samples_fit_(self) -> int:
        check_is_fitted(self)
        return len(self._collection()) if self._wrapped else self._memory.size

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, connections.concealed(value) if name == "database" else value)

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "database": connections.portable(self.database)}

    def __sklearn_clone__(self) -> Self:
        if self._wrapped and not self._wrapped.is_plain(self.database):
            # An ordinary estimator with these parameters would be another model, and its scores would mislead.
            same = copy(self).set_params(database=self.database)
            same._wrapped = copy(self._wrapped)
            return same  # type: ignore[no-any-return]
        # Cloning copies each parameter, and an engine is there to be shared.
        if not isinstance(self.database, Engine):
            return super().__sklearn_clone__()  # type: ignore[no-any-return]
        # A copy goes through `__getstate__`, and so holds the engine's URL.
        return clone(copy(self)).set_params(database=self.database)  # type: ignore[no-any-return]

    def __sklearn_is_fitted__(self) -> bool:
        return self._wrapped is not None or hasattr(self, "_memory")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.target_tags.multi_output = True
        return tags

    def _learn(self, X: Any, y: Any, sample_weight: Any, *, afresh: bool, **more: Any) -> Self:
        self._refuse_if_wrapped(
            "is read-only. Teach it with its add method, and score it with ibldb.evaluate"
        )
        parameters.check_all(self.get_params())
        connections.check(self.database)
        if afresh and hasattr(self, "_memory"):
            # A fit that fails must not leave the old rows under the new number of features.
            del self._memory
        first = not hasattr(self, "_memory")
        X, y = validate_data(self, X, y, reset=first, accept_sparse="csr", multi_output=True, copy=True)
        part = Part(X, self._targets(y), _checked_weights(sample_weight, X.shape[0], first=first))
        memory = Memory(parameters.distance(self.metric, self.p), self.algorithm) if first else self._memory
        memory.check(part)
        self._note_targets(part.y, first=first, **more)
        memory.add(part)
        self._memory = memory
        self.effective_metric_ = memory.distance["metric"]
        self.effective_metric_params_ = {"p": self.p} if self.effective_metric_ == "minkowski" else {}
        return self

    def _targets(self, y: Any) -> NDArray[Any]:
        """A checked copy."""
        raise NotImplementedError

    def _note_targets(self, y: NDArray[Any], *, first: bool, classes: Any = None) -> None:
        """The last step of a fit that may refuse it."""

    def _voters(self, X: Any) -> tuple[Neighborhoods, Settings]:
        """Each query's k places, and the settings under which they vote."""
        queries = self._queries(X)
        k = parameters.check_k(self.n_neighbors)
        parameters.check_weights(self.weights)
        weight = self._memory.rows.weight
        copies = places.copies(weight)
        available = copies.sum()
        candidates = int(np.count_nonzero(weight))
        if X is None:
            # A row that is asked about is left out with all its copies.
            available -= copies.max() - 1
            candidates -= 1
        _check_enough(k, available, itself=X is None)
        distances, rows = self._nearest(queries, min(k, candidates))
        return places.filled(distances, rows, weight, k, self.weights)

    def _queries(self, X: Any) -> Any:
        return None if X is None else validate_data(self, X, reset=False, accept_sparse="csr")

    def _nearest(self, queries: Any, k: int) -> tuple[Floats, Positions]:
        store = connections.scratch(self.database)
        if queries is not None:
            return self._memory.nearest(store, queries, k)
        distances, rows = self._memory.nearest(store, self._memory.rows.X, k + 1)
        is_other = rows != np.arange(len(rows))[:, None]
        # A row is missing from its own list when it has many duplicates, or no weight.
        is_other[is_other.all(axis=1), -1] = False
        return distances[is_other].reshape(-1, k), rows[is_other].reshape(-1, k)

    def _collection(self) -> Collection:
        assert self._wrapped
        return self._wrapped.open(self.database)

    def _options(self) -> dict[str, Any]:
        assert self._wrapped
        return self._wrapped.options(self.get_params())

    def _refuse_if_wrapped(self, why: str) -> None:
        if self._wrapped:
            raise InvalidInput(f"The wrapped collection {shown(self._wrapped.name)} {why}.")


def _check_enough(k: int, size: float, *, itself: bool) -> None:
    needed = k + 1 if itself else k
    if needed > size:
        raise InvalidInput(
            f"Expected n_neighbors {'<' if itself else '<='} n_samples_fit, but n_neighbors = {k} and "
            f"n_samples_fit = {size:.0f}. Ask for fewer neighbours, or fit more rows."
        )


def _checked_weights(given: Any, size: int, *, first: bool) -> Floats:
    if given is None or np.isscalar(given):
        given = np.full(size, 1 if given is None else given)
    weight: Floats = check_array(
        given, ensure_2d=False, dtype=np.float64, copy=True, input_name="sample_weight"
    )
    if weight.shape != (size,):
        raise InvalidInput(
            f"sample_weight has shape {weight.shape}. Give one weight for each of {size:,} rows."
        )
    if weight.min() < 0 or (first and not weight.any()):
        raise InvalidInput("sample_weight is negative somewhere, or zero everywhere. Correct it.")
    return weight
