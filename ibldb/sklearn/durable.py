"""Between estimators and stored collections: wrapping one, and saving as one."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.collection import Collection
from ibldb.common.labels import Task, as_array
from ibldb.database import Database
from ibldb.engine.query.stored import check_predicts
from ibldb.errors import InvalidInput, shown
from ibldb.model.neighborhoods import Floats
from ibldb.settings import Settings
from ibldb.sklearn import connections, parameters, places
from ibldb.sklearn.memory import Memory

_WITHOUT_PARAMETERS = (
    *("scale", "feature_weights", "projection", "learned_distance"),
    *("aggregate", "method", "class_weights", "max_distance", "smoothing"),
)


class Wrapped:
    """A stored collection, which answers by its own rules. It is pickled as its name."""

    def __init__(self, collection: Collection, task: Task) -> None:
        if not isinstance(collection, Collection):
            raise InvalidInput(f"from_collection takes a collection, not a {type(collection).__name__}.")
        entry = collection._handle.read(lambda _, view: view.entry)
        if not entry.generation:
            raise InvalidInput(f"The collection {shown(entry.name)} is empty. Add instances first.")
        check_predicts(entry, "for an estimator")
        if entry.task != task:
            other = "KNeighborsRegressor" if task == "classification" else "KNeighborsClassifier"
            raise InvalidInput(f"The collection {shown(entry.name)} is for {entry.task}. Use {other}.")
        self.name = entry.name
        self.features = entry.schema.inputs or entry.schema.names
        self.parameters = {
            "n_neighbors": entry.settings.k,
            "weights": entry.settings.weights,
            "metric": entry.settings.metric,
            "p": entry.settings.p,
            "database": connections.concealed(collection._handle.store.pool.where),
        }
        self._collection: Collection | None = collection

    def __getstate__(self) -> dict[str, Any]:
        where = connections.portable(self.parameters["database"])
        return {**vars(self), "parameters": {**self.parameters, "database": where}, "_collection": None}

    def open(self, where: Any) -> Collection:
        """The handle that was wrapped, unless the estimator has moved to another process or database."""
        if self._collection is None or where != self.parameters["database"]:
            self._collection = connections.database(where).open(self.name)
            self.parameters = {**self.parameters, "database": connections.portable(where)}
        return self._collection

    def is_plain(self, where: Any) -> bool:
        """Whether an estimator's parameters can state how the collection answers now."""
        collection = self.open(where) if self._collection is None else self._collection
        settings = collection.settings
        usual = Settings()
        return all(settings[name] == usual[name] for name in _WITHOUT_PARAMETERS)

    def options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """What `set_params` has changed since the wrapping. All else follows the collection."""
        for name, usual in (("algorithm", "auto"), ("metric", None), ("p", None)):
            if given[name] != self.parameters.get(name, usual):
                raise InvalidInput(f"{name} belongs to the wrapped collection. Use its configure method.")
        parameters.check_all({**given, "weights": None})
        names = {"n_neighbors": "k", "weights": "weights"}
        return {option: given[name] for name, option in names.items() if given[name] != self.parameters[name]}


def neighbors(collection: Collection, queries: Any, k: int) -> tuple[Floats, NDArray[Any]]:
    """The distances and the ids of exactly k neighbours."""
    if queries is None:
        raise InvalidInput("A wrapped collection needs queries: pass X. To score it on itself, use evaluate.")
    found = collection.neighbors(queries, k=k, ties="first", max_distance=None)
    for row, near in enumerate(found):
        if len(near) < k:
            raise InvalidInput(
                f"Row {row} of X has {len(near)} neighbours, and n_neighbors is {k}. Ask for fewer, and check "
                "that the row has known features."
            )
    flat = [neighbor for near in found for neighbor in near]
    distances, ids = np.array([n.distance for n in flat]), as_array([n.id for n in flat])
    return distances.reshape(-1, k), ids.reshape(-1, k)


def save(
    memory: Memory, columns: Sequence[str] | None, db: Database, name: str, **settings: Any
) -> Collection:
    """A row that stands for several is stored so many times, though no more than can be among k neighbours."""
    X, y, weight = memory.rows
    if not isinstance(db, Database):
        raise InvalidInput(f"save takes a Database, not a {type(db).__name__}. Get one from ibldb.connect().")
    if y.size > len(y):
        raise InvalidInput("A collection has one target, and y has several. Fit and save each by itself.")
    if callable(settings["weights"]):
        raise InvalidInput('A function cannot be stored. Set weights to "uniform" or "distance" first.')
    copies = places.copies(weight)
    rows = np.repeat(np.arange(memory.size), np.minimum(copies, settings["k"]).astype(np.intp))
    repeats = np.arange(len(rows)) - rows.searchsorted(rows)
    ids = [f"{row}+{n}" if n else row for row, n in zip(rows.tolist(), repeats.tolist(), strict=True)]
    data = X if np.array_equal(rows, np.arange(memory.size)) else X[rows]
    if columns is not None:
        data = dict(zip(columns, (data.toarray() if hasattr(data, "toarray") else data).T, strict=True))
        settings["kinds"] = dict.fromkeys(columns, "number")
    settings |= {**memory.distance, "ties": "first", "scale": "none", "index": memory.index}
    return db.create(
        name, data, y.ravel()[rows], ids=ids, sample_weight=weight[rows] / copies[rows], **settings
    )
