"""The handle on one collection: a model that learns by insert."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ibldb.common.deadline import Call
from ibldb.common.labels import Id, Label
from ibldb.engine import describe
from ibldb.engine.follow import lifecycle as following
from ibldb.engine.history import forget, undo
from ibldb.engine.query import (
    browsing,
    conformal,
    decide,
    explain,
    history,
    neighbors,
    predict,
    predict_into,
    stored,
    suggest,
)
from ibldb.engine.query.search import replay
from ibldb.engine.query.streaming import Stream
from ibldb.engine.write import add, alter, configure, edit, roles, sql_intake
from ibldb.errors import InvalidInput
from ibldb.io.file import File
from ibldb.io.intake import check_unlabelled
from ibldb.repository.handle import Handle
from ibldb.results import Answer, Change, Decision, Description, Info, Instance, Neighbor, Prediction
from ibldb.settings import Settings, check_flag, public, refuse_unknown

if TYPE_CHECKING:
    from ibldb.learning.dataset import Snapshot

T = TypeVar("T")


class Collection:
    """Stored instances, and the predictions that follow from them. Get one from `Database.create` or `open`.

    Queries are a batch: a 2-D array, a DataFrame, a list of dicts or of lists, a file or a SQL table. One dict
    is a batch of one. `neighbors`, `explain`, `decide` and the `predict` methods take these options for one call:

    k, weights, aggregate, ties, method, class_weights, max_distance, smoothing, on_missing, recency
        Override the stored settings. `k=None` takes all the instances within `max_distance`.
    search : {"auto", "exact", "bulk"}
        Through the index where there is one; by a scan in SQL; or exactly in NumPy, for large batches.
    where : dict
        Use only the instances whose metadata or features match, such as `{"tenant": "acme", "year": {"$gte": 2020}}`.
    as_of : int or datetime
        A change's number or a time in the `history`: answer as an exact search did then.

    Every method takes `timeout`, in seconds, in place of the one given to `connect`.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    @property
    def name(self) -> str:
        return self._handle.entry.name

    @property
    def settings(self) -> Settings:
        """The stored settings, as they are now."""
        return public(self._handle.read(lambda _, view: view.entry.settings))

    @property
    def classes(self) -> list[Label]:
        """The stored classes, sorted: the columns of `predict_proba`. Empty in regression."""
        return self._handle.read(stored.classes_of)

    def __len__(self) -> int:
        return self._handle.read(stored.size)

    def __iter__(self) -> Iterator[Instance]:
        """The stored instances, oldest first, in flat memory. The loop may write; what it adds is not met."""
        return chain.from_iterable(self._chunks())

    def __contains__(self, instance_id: Id) -> bool:
        return self.has([instance_id])[0]

    def __repr__(self) -> str:
        return f"<ibldb.Collection {self.name!r}>"

    def add(
        self,
        /,
        data: Any,
        y: Any = None,
        *,
        ids: Any = None,
        metadata: Any = None,
        sample_weight: Any = None,
        replace: bool = False,
        unlabelled: str = "error",
        timeout: float | None = None,
        **unknown: Any,
    ) -> list[Id]:
        """Store instances, all or none, and return their ids.

        Parameters
        ----------
        data, y
            An array and its targets, or a table that has the collection's target column: a DataFrame, a
            list of dicts, a file, or a SQL table (see `Database.table`).
        ids
            A string or an integer for each row. By default a SQL table's key, or else generated.
        metadata
            A dict for each row, or one for all, to filter by.
        sample_weight
            How much each row counts in a vote; or the name of a column that says so.
        replace
            Overwrite instances whose ids are taken, which is otherwise an error. They keep the metadata and the
            weight that the call does not mention. The rows from `to_pandas` or `to_arrow` go back whole.
        unlabelled : {"error", "keep", "skip"}
            What to do with rows that have no target. Those that are kept have no vote until `relabel` gives them one.

        Examples
        --------
        >>> c.add([[5.1, 3.5]], ["setosa"], ids=["a1"], metadata={"site": "north"})
        ['a1']
        """
        with self._call("add", timeout, writes=True):
            given = {"ids": ids, "metadata": metadata, "sample_weight": sample_weight, "replace": replace}
            return self._store(data, y, given | unknown | {"unlabelled": unlabelled}, keep_ids=True)[1]

    def load(self, /, data: Any, y: Any = None, *, timeout: float | None = None, **options: Any) -> int:
        """As `add`, but returns how many rows there were and not their ids, so that memory stays flat."""
        with self._call("load", timeout, writes=True):
            return self._store(data, y, options, keep_ids=False)[0]

    def _store(self, data: Any, y: Any, options: dict[str, Any], *, keep_ids: bool) -> tuple[int, list[Id]]:
        refuse_unknown(options, ("ids", "metadata", "sample_weight", "replace", "unlabelled"))
        options["unlabelled"] = check_unlabelled(options.get("unlabelled", "error"))
        overwrite = check_flag("replace", options.pop("replace", False))
        with sql_intake.intake(self._handle.store, data, y, needs_ids=overwrite, **options) as intake:
            return add.add(self._handle, intake, overwrite=overwrite, keep_ids=keep_ids)

    def has(self, ids: Id | Iterable[Id], *, timeout: float | None = None) -> list[bool]:
        """For each id, whether an instance has it."""
        with self._call("has", timeout):
            return stored.has(self._handle, ids)

    def get(self, ids: Id | Iterable[Id], *, timeout: float | None = None) -> list[Instance]:
        """The instances with these ids, in that order. An unknown id raises `NotFound`."""
        with self._call("get", timeout):
            wanted = stored.id_literals(ids)
            return self._handle.read(lambda session, view: stored.get(session, view, wanted))

    def count(self, where: Mapping[str, Any] | None = None, *, timeout: float | None = None) -> int:
        """How many instances match the filter. Without one, it is `len(c)`."""
        with self._call("count", timeout):
            return self._handle.read(lambda session, view: stored.size(session, view, where))

    def count_classes(
        self, where: Mapping[str, Any] | None = None, *, timeout: float | None = None
    ) -> Mapping[Label, int]:
        """How many of the instances that match the filter each class has, in the order of `classes`."""
        with self._call("count_classes", timeout):
            return self._handle.read(lambda session, view: browsing.count_classes(session, view, where))

    def find(
        self,
        text: str | None = None,
        *,
        ids: Id | Iterable[Id] | None = None,
        target: Label | None = None,
        where: Mapping[str, Any] | None = None,
        limit: int | None = 100,
        offset: int = 0,
        lock: bool = False,
        timeout: float | None = None,
    ) -> list[Instance]:
        """A page of the instances that meet all the conditions given, newest first.

        Parameters
        ----------
        text
            Words, each of which must be part of the id, the target or a value, in any letter case.
        ids
            Only these instances. Unknown ids are passed over.
        lock
            Inside a transaction, keep other writers from the instances until it ends, as `FOR UPDATE` does.

        Examples
        --------
        >>> [instance.id for instance in c.find("north", target="setosa", limit=10)]
        ['a1']
        """
        with self._call("find", timeout):
            locks = check_flag("lock", lock)
            return browsing.find(self._handle, text, ids, target, where, limit, offset, lock=locks)

    def to_arrow(self, where: Mapping[str, Any] | None = None, *, timeout: float | None = None) -> Any:
        """The instances, or those that match the filter, as a `pyarrow.Table`, oldest first.

        The columns are the id, the features, the target, each key of the metadata and, unless all are 1, the weights.
        """
        from ibldb.engine.export import dataframe  # It loads pyarrow, which predicting does not need.

        with self._call("to_arrow", timeout):
            return dataframe.to_arrow(self._handle, where)

    def to_pandas(self, where: Mapping[str, Any] | None = None, *, timeout: float | None = None) -> Any:
        """What `to_arrow` gives, as a `pandas.DataFrame`."""
        from ibldb.engine.export import dataframe

        with self._call("to_pandas", timeout):
            return dataframe.to_pandas(self._handle, where)

    def correct(
        self,
        /,
        queries: Any,
        targets: Any = None,
        *,
        ids: Any = None,
        metadata: Any = None,
        timeout: float | None = None,
    ) -> list[Id]:
        """Store rows as corrections, all or none, and return their ids.

        From the commit on, a query with exactly a correction's features gets the newest such correction's target.
        For all other queries, a correction is one more instance.

        Parameters
        ----------
        queries, targets
            The rows, and the right target of each. A table may bring the targets in the collection's target column.
        ids, metadata
            As in `add`. An id that is taken corrects that instance, which must have the same features.

        Examples
        --------
        >>> c.correct([[5.0, 3.4]], ["virginica"], ids=["a2"])
        ['a2']
        """
        store = self._handle.store
        with (
            self._call("correct", timeout, writes=True),
            sql_intake.intake(
                store, queries, targets, ids=ids, metadata=metadata, y_name="targets"
            ) as intake,
        ):
            return add.correct(self._handle, intake, has_ids=ids is not None)

    def relabel(
        self,
        targets: Mapping[Any, Any] | Label | os.PathLike[str] | File,
        *,
        where: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> int:
        """Give instances new targets, all or none. Returns how many.

        `targets` is `{id: target}`, or a file with the columns `id` and `target`, such as an audit saves. With `where`,
        it is one target for all the instances that match. In a learning collection they become corrections.

        Examples
        --------
        >>> c.relabel("setosa", where={"site": "north"})
        1
        """
        with self._call("relabel", timeout, writes=True):
            if where is None:
                return edit.relabel(self._handle, targets)
            return edit.relabel_matching(self._handle, targets, where)

    def delete(
        self,
        ids: Id | Iterable[Id] | None = None,
        *,
        where: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> int:
        """Remove the instances with these ids, or that match a filter, or both. Returns how many there were."""
        with self._call("delete", timeout, writes=True):
            return edit.delete(self._handle, ids, where)

    def history(
        self,
        ids: Id | Iterable[Id] | None = None,
        *,
        limit: int | None = 100,
        before: int | None = None,
        scope: str | int | float | None = None,
        timeout: float | None = None,
    ) -> list[Change]:
        """The recorded changes, newest first. It needs the setting `history_days`.

        With `ids`, only the changes that touched them, each with those instances `before` and `after`.
        With `before`, only those of a lower number. With `scope`, only those that touched no other scope's instances.

        Examples
        --------
        >>> [(change.number, change.kind, change.after["a1"].target) for change in c.history("a1")]
        [(2, 'relabel', 'virginica'), (1, 'add', 'setosa')]
        """
        with self._call("history", timeout):
            wanted = None if ids is None else stored.id_literals(ids)
            return history.changes(self._handle, wanted, limit, before, scope)

    def undo(self, number: int | None, *, timeout: float | None = None) -> int:
        """Revert the change of this number, as a new change. Returns how many instances that changed.

        It is refused if a later change, not itself undone, has touched any of the same ids or settings.
        The number of a refit stands for the change before it.
        """
        with self._call("undo", timeout, writes=True):
            return undo.undo(self._handle, number)

    def forget(self, ids: Id | Iterable[Id], *, timeout: float | None = None) -> int:
        """Delete instances, and erase them from the history and the statistics. Returns how many there were.

        An id that the collection is known never to have held raises `NotFound`. Each call refits and rebuilds
        the collection while it serves, so pass many ids at once. A learned distance stays as it is, with a
        `Notice`: tune again to be rid of what it learned from them.
        """
        with self._call("forget", timeout, writes=True):
            return forget.forget(self._handle, ids)

    def lookup(
        self,
        /,
        queries: Any,
        *,
        where: Mapping[str, Any] | None = None,
        as_of: int | datetime | None = None,
        timeout: float | None = None,
        **unknown: Any,
    ) -> list[list[Instance]]:
        """For each query, the instances with exactly its features, oldest first."""
        refuse_unknown(unknown, ("where", "as_of"))
        return self._query(neighbors.lookup, queries, {"where": where, "as_of": as_of}, timeout)

    def neighbors(
        self, /, queries: Any, *, timeout: float | None = None, **options: Any
    ) -> list[list[Neighbor]]:
        """For each query, its k nearest instances and any tied with the k-th, nearest first."""
        return self._query(neighbors.neighbors, queries, options, timeout)

    def similar(
        self, /, ids: Id | Iterable[Id], *, timeout: float | None = None, **options: Any
    ) -> list[list[Neighbor]]:
        """For each of these stored instances, its `neighbors` other than itself.

        Examples
        --------
        >>> [[near.id for near in found] for found in c.similar("a1", k=None, max_distance=0.1)]
        [['a7']]
        """
        return self._query(neighbors.similar, ids, options, timeout)

    def suggest(
        self, n: int, *, where: Mapping[str, Any] | None = None, timeout: float | None = None
    ) -> list[Instance]:
        """The `n` unlabelled instances that are most worth a label, best first; with `where`, of those that match.

        They lie where the vote is in doubt or no label is near, and are unlike each other.

        Examples
        --------
        >>> c.relabel({instance.id: ask(instance) for instance in c.suggest(10)})
        10
        """
        with self._call("suggest", timeout):
            # A replica that lags would suggest what has just been labelled.
            return self._handle.read(lambda on, view: suggest.suggest(on, view, n, where), primary=True)

    def predict(self, /, queries: Any, *, timeout: float | None = None, **options: Any) -> NDArray[Any]:
        """For each query, the mode or the mean of its neighbours.

        A query without an answer gets `None`, or NaN in regression, and the call warns once.

        Examples
        --------
        >>> c.predict([[5.0, 3.4]], k=3, where={"site": "north"})
        array(['setosa'], dtype=object)
        """
        return self._query(predict.predict, queries, options, timeout)

    def predict_proba(
        self, /, queries: Any, *, timeout: float | None = None, **options: Any
    ) -> NDArray[np.float64]:
        """For each query, the share of the vote of each of `classes`; NaN where there is no answer."""
        return self._query(predict.predict_proba, queries, options, timeout)

    def predict_interval(
        self, /, queries: Any, *, timeout: float | None = None, **options: Any
    ) -> NDArray[np.float64]:
        """For each query, a low and a high with the coverage given to `calibrate`; NaN where there is no answer."""
        return self._query(conformal.predict_interval, queries, options, timeout)

    def predict_set(
        self, /, queries: Any, *, timeout: float | None = None, **options: Any
    ) -> list[list[Label]]:
        """For each query, classes with the coverage given to `calibrate`, likeliest first; none without an answer."""
        return self._query(conformal.predict_set, queries, options, timeout)

    def decide(
        self,
        /,
        queries: Any,
        *,
        max_error: float = 0.02,
        tolerance: float | None = None,
        timeout: float | None = None,
        **options: Any,
    ) -> list[Decision]:
        """For each query, its answer and whether to accept it, so that few of the accepted ones are wrong.

        A learning collection measures its mistakes by itself. Any other needs `calibrate` first.

        Parameters
        ----------
        max_error
            The share of the accepted answers that may be wrong.
        tolerance
            For numbers: an answer that is further off than this is a mistake. Without it, none is accepted.

        Examples
        --------
        >>> [(decision.value, decision.action) for decision in c.decide([[5.0, 3.4]], max_error=0.05)]
        [('setosa', 'accept')]
        """
        with self._call("decide", timeout):
            budget = decide.Budget.checked(max_error, tolerance)
            handle, others = replay.at(self._handle, options)
            return decide.decide(handle, queries, others, budget)

    def explain(self, /, queries: Any, *, timeout: float | None = None, **options: Any) -> list[Prediction]:
        """For each query, its answer with the vote, the neighbours and how far it can be trusted."""
        return self._query(explain.explain, queries, options, timeout)

    def iter_predict(
        self,
        /,
        queries: Any,
        *,
        probabilities: bool = False,
        interval: bool = False,
        label_set: bool = False,
        timeout: float | None = None,
        **options: Any,
    ) -> Iterator[list[Answer]]:
        """Predict any number of queries in flat memory: a list of answers for each chunk, as it is asked for.

        Each chunk is answered from a snapshot of its own, within its own `timeout`. Notices come once, after the last.

        Examples
        --------
        >>> for answers in c.iter_predict("huge.csv", probabilities=True):
        ...     print(answers[0].query, answers[0].prediction, answers[0].probabilities)
        """
        with self._call("iter_predict", timeout):
            with_shares = check_flag("probabilities", probabilities)
            asked = {"interval": interval, "label_set": label_set}
            calibrated = [name for name, value in asked.items() if check_flag(name, value)]
            chunks = Stream(self._handle, queries, options).answers(
                with_shares=with_shares, calibrated=calibrated
            )
        return self._timed(chunks, timeout)

    def iter_neighbors(
        self, /, queries: Any, *, timeout: float | None = None, **options: Any
    ) -> Iterator[list[list[Neighbor]]]:
        """What `neighbors` gives, chunk by chunk. See `iter_predict`."""
        with self._call("iter_neighbors", timeout):
            chunks = Stream(self._handle, queries, options).neighbors()
        return self._timed(chunks, timeout)

    def iter_lookup(
        self,
        /,
        queries: Any,
        *,
        where: Mapping[str, Any] | None = None,
        as_of: int | datetime | None = None,
        timeout: float | None = None,
        **unknown: Any,
    ) -> Iterator[list[list[Instance]]]:
        """What `lookup` gives, chunk by chunk. See `iter_predict`."""
        with self._call("iter_lookup", timeout):
            refuse_unknown(unknown, ("where", "as_of"))
            chunks = Stream(self._handle, queries, {"where": where, "as_of": as_of}).matches()
        return self._timed(chunks, timeout)

    def predict_into(
        self,
        /,
        source: Any,
        output: str,
        *,
        replace: bool = False,
        probabilities: bool = False,
        timeout: float | None = None,
        **options: Any,
    ) -> int:
        """Predict the rows of one SQL table into another, all or none. Returns how many rows there were.

        Parameters
        ----------
        source
            What `Database.table` takes or gives.
        output
            `"name"` or `"schema.name"`. It gets the source's key and `prediction`, which is null where there
            is no answer.
        replace
            Overwrite an existing table, which is otherwise an error.
        probabilities
            Add a jsonb column with the classes' shares of the vote.

        Examples
        --------
        >>> c.predict_into(db.table("customers"), "churn_scores", k=7)
        1200
        """
        with self._call("predict_into", timeout, writes=True):
            overwrite = check_flag("replace", replace)
            shares = check_flag("probabilities", probabilities)
            return predict_into.predict_into(
                self._handle, source, output, options, overwrite=overwrite, shares=shares
            )

    def follow(
        self,
        /,
        table: Any,
        *,
        output: str | None = None,
        max_error: float = 0.02,
        tolerance: float | None = None,
        write_back: bool = False,
        timeout: float | None = None,
    ) -> None:
        """Make the instances the rows of a SQL table, and keep them so. Call it again to change the options.

        A trigger notes the table's changes, and `Database.maintain` or a watcher applies them.

        Parameters
        ----------
        table
            `"name"` or `"schema.name"`, or what `Database.table` gives for one. It needs a primary key.
        output
            A table that gets the key, `prediction`, `confidence`, `action` and `at` of each row without a target.
        max_error, tolerance
            As in `decide`.
        write_back
            Let `relabel` and `correct` change a row's label in the table. Otherwise they are refused.

        Examples
        --------
        >>> c.follow("tickets", output="ticket_decisions")
        """
        with self._call("follow", timeout, writes=True):
            budget = decide.Budget.checked(max_error, tolerance)
            following.follow(
                self._handle, table, output, budget, write_back=check_flag("write_back", write_back)
            )

    def unfollow(self, *, timeout: float | None = None) -> None:
        """Stop following a table, and remove its trigger. The instances and the output stay as they are."""
        with self._call("unfollow", timeout, writes=True):
            following.unfollow(self._handle)

    def configure(self, /, *, timeout: float | None = None, **settings: Any) -> None:
        """Change stored settings. A new distance re-encodes the instances while the collection serves.

        A learning collection keeps a setting of the vote and goes on learning. A setting of the distance, or
        `learn=False`, makes it plain kNN. `learn=True` learns at once, all but what is named beside it.
        """
        with self._call("configure", timeout, writes=True):
            configure.configure(self._handle, settings)

    def alter(
        self,
        add: Any = None,
        drop: Any = None,
        *,
        kinds: Any = None,
        locations: Any = None,
        scope: str | None = None,
        time: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Add or drop columns, all or none. Queries go on meanwhile, and other writers wait.

        Parameters
        ----------
        add
            A table with the instances' ids and the new features. An instance that is not in it gets gaps.
        drop
            The names of features or metadata columns. One that is also in `add` is replaced.
        kinds, locations
            Of the new columns, as in `Database.create`.
        scope, time
            A feature or a metadata key that is to have this role, as in `Database.create`.
            They take a call of their own.

        Examples
        --------
        >>> c.alter(add=pd.DataFrame({"id": [0, 1], "wing_mm": [181, 186]}), drop="island")
        """
        with self._call("alter", timeout, writes=True):
            special = {
                role: name for role, name in {"scope": scope, "time": time}.items() if name is not None
            }
            if not special:
                alter.alter(self._handle, add, drop, kinds, locations)
            elif add is None and not (drop or kinds or locations):
                roles.take_on(self._handle, special)
            else:
                role = min(special)
                raise InvalidInput(
                    f"{role} takes a call of its own. Alter the columns first.", options=[role]
                )

    def refit(self, *, timeout: float | None = None) -> None:
        """Fit the scaling and the categories to today's instances, and rebuild the points and their index."""
        with self._call("refit", timeout, writes=True):
            configure.refit(self._handle)

    def build_index(self, *, timeout: float | None = None) -> None:
        """Build the index and measure it, or measure the existing one again. See `describe`."""
        with self._call("build_index", timeout, writes=True):
            configure.build_index(self._handle)

    def calibrate(
        self,
        coverage: float = 0.9,
        *,
        groups: Any = None,
        time: Any = None,
        per_class: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Fit intervals or label sets that hold the truth in this share of cases, and store them.

        Parameters
        ----------
        groups, time
            As in `evaluate`: make the coverage hold on groups that are not stored, or at later times.
        per_class
            Make it hold for each class by itself, or with False on average only. By default it is made to hold for
            any class that would otherwise be covered less than half as often.

        Examples
        --------
        >>> c.calibrate(0.9, groups="patient", per_class=True)
        """
        from ibldb.engine import calibration  # It loads the analyses, which predicting does not need.

        with self._call("calibrate", timeout, writes=True):
            calibration.calibrate(self._handle, coverage, groups, time, per_class)

    def distribute(self, shards: Iterable[str] | None = None, *, timeout: float | None = None) -> None:
        """Spread the points over these PostgreSQL servers, by URL; with none, bring them home."""
        with self._call("distribute", timeout, writes=True):
            configure.distribute(self._handle, () if shards is None else shards)

    def info(self, *, timeout: float | None = None) -> Info:
        """The task, the features and the columns' roles. Unlike `describe`, it is quick at any size."""
        with self._call("info", timeout):
            return self._handle.read(describe.info)

    def describe(self, *, timeout: float | None = None) -> Description:
        """What the collection holds, and how it is searched and why."""
        with self._call("describe", timeout):
            return self._handle.read(describe.describe)

    def export(self, path: str | os.PathLike[str], *, timeout: float | None = None) -> int:
        """Write the collection to a Parquet file, for `Database.restore` and other tools. Returns its size.

        The file holds one moment's instances, and takes the place of any older one only when it is whole.
        The history, and all else that tells of deleted rows, goes to a second file: `path` plus ".history".
        """
        from ibldb.engine.export import backup  # It loads pyarrow, which predicting does not need.

        with self._call("export", timeout):
            return backup.export(self._handle, path)

    def _call(self, verb: str, timeout: object, *, writes: bool = False) -> Call:
        return self._handle.store.call(verb, timeout, self._handle.entry.name, writes)

    def _query(
        self,
        verb: Callable[[Handle, Any, Mapping[str, Any]], T],
        queries: Any,
        options: Mapping[str, Any],
        timeout: object,
    ) -> T:
        """Answer in the present or, with `as_of`, through a handle on the past."""
        with self._call(verb.__name__, timeout):
            handle, options = (
                replay.at(self._handle, options) if "as_of" in options else (self._handle, options)
            )
            return verb(handle, queries, options)

    def _timed(self, chunks: Iterator[list[T]], timeout: object) -> Iterator[list[T]]:
        """The timeout holds for each chunk, and not while the caller has it."""
        while True:
            with self._call("A chunk of queries", timeout):
                chunk = next(chunks, None)
            if chunk is None:
                return
            yield chunk

    def _chunks(self) -> Iterator[list[Instance]]:
        return stored.chunks(self._handle)

    def _snapshot(self, limit: int | None = None) -> "Snapshot":
        from ibldb.engine import snapshot  # It loads learning, which predicting does not need.

        return self._handle.read(lambda session, view: snapshot.take(session, view, limit))

    def __reduce__(self) -> Any:
        raise InvalidInput("A collection lives in its database and is not pickled. Pass db.url and its name.")
