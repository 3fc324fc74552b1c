"""The handle on a database: its collections and its transactions."""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from numbers import Integral
from typing import Any, Literal, Self

from ibldb.collection import Collection
from ibldb.common import deadline
from ibldb.common.deadline import Call, check_timeout
from ibldb.engine.doctor import examination
from ibldb.engine.doctor.results import Checkup
from ibldb.engine.follow import rounds, watching
from ibldb.engine.query import sql_tables
from ibldb.engine.upkeep import watcher
from ibldb.engine.write import lifecycle, sql_intake
from ibldb.errors import InvalidInput, notify, shown
from ibldb.io.intake import check_roles, check_unlabelled
from ibldb.postgres import blocks
from ibldb.postgres.address import Address
from ibldb.postgres.connector import Connector
from ibldb.postgres.location import Location, Where
from ibldb.postgres.pool import Pool
from ibldb.postgres.store import Store
from ibldb.repository import catalog
from ibldb.repository.migrate import ensure_schema
from ibldb.repository.user_tables.reader import SqlTable
from ibldb.results import Upkeep
from ibldb.settings import check_flag


def connect(
    where: Where = None,
    *,
    migrate: bool = True,
    replicas: Iterable[str] = (),
    timeout: float | None = None,
    max_connections: int | None = None,
    upkeep: bool | Literal["wait"] = True,
) -> "Database":
    """Open a database.

    Parameters
    ----------
    where
        A PostgreSQL URL, a SQLAlchemy Engine, or the folder of an embedded server. By default `$IBLDB_URL`,
        or else the embedded server in its usual folder.
    migrate
        Install or upgrade the `ibldb` schema if it needs that. Otherwise such a database is refused.
    replicas
        URLs of hot standbys, which then answer the reads.
    timeout
        Seconds for any call, this one included, after which it raises `errors.Timeout`. A call's own `timeout`
        takes its place, and `math.inf` lifts it.
    max_connections
        The most connections in the pool of each server. A call waits for a free one.
    upkeep
        Let this handle refit, rebuild and learn when a write makes that due and no watcher lives. In a large
        collection, that goes on in the background after a small write. With "wait", every write waits for it.
        See `Database.maintain`.

    Examples
    --------
    >>> with ibldb.connect() as db:
    ...     birds = db.create("birds", "penguins.csv", target="species")
    """
    if isinstance(replicas, str) or not isinstance(replicas or (), Iterable):
        raise InvalidInput("replicas takes a list of URLs, even for one.")
    waits_for_upkeep = isinstance(upkeep, str) and upkeep == "wait"
    if isinstance(upkeep, str) and not waits_for_upkeep:
        raise InvalidInput(f'upkeep must be True, False or "wait", not {shown(upkeep)}.', options=["upkeep"])
    does_upkeep = waits_for_upkeep or check_flag("upkeep", upkeep)
    standbys = [Pool(Connector(Address.parse(url))) for url in replicas or ()]
    seconds = None if timeout is None else check_timeout(timeout)
    size = _check_size(max_connections)
    with Call("connect", seconds):
        location = Location(where)
        database = Database(location, Store(location.pool, standbys))
        try:
            with database._store.session() as session:
                ensure_schema(session, migrate=migrate)
        except BaseException:
            database.close()
            raise
    database._store.timeout = seconds
    database._store.does_upkeep = does_upkeep
    # The background needs a connection beside the caller's.
    database._store.waits_for_upkeep = waits_for_upkeep or size == 1
    for pool in (location.pool, *standbys):
        pool.cap(size)
    return database


def _check_size(size: object) -> int | None:
    if size is None:
        return None
    if isinstance(size, bool) or not isinstance(size, Integral) or size < 1:
        raise InvalidInput(
            f"max_connections is {shown(size)}. Give a whole number from 1, or None for no cap."
        )
    return int(size)


class Database:
    """A PostgreSQL database that holds collections. Get one from `connect`. Threads and forks may share it."""

    def __init__(self, location: Location, store: Store) -> None:
        self._location = location
        self._store = store

    @property
    def url(self) -> str:
        """The URL for `psql` or another process, with the password if it has one."""
        return self._store.pool.address.url

    def create(
        self,
        /,
        name: str,
        data: Any = None,
        y: Any = None,
        *,
        task: str | None = None,
        target: str | None = None,
        id_column: str | None = None,
        metadata_columns: Iterable[str] | None = None,
        ignore: Iterable[str] | None = None,
        kinds: Mapping[str, str | Sequence[Any]] | None = None,
        locations: Mapping[str, Sequence[str]] | None = None,
        scope: str | None = None,
        time: str | None = None,
        ids: Any = None,
        metadata: Any = None,
        sample_weight: Any = None,
        replace: bool = False,
        unlabelled: str = "error",
        timeout: float | None = None,
        **settings: Any,
    ) -> Collection:
        """Make a collection and load it, all or nothing. Without data, the first `add` fixes the features.

        Parameters
        ----------
        data, y
            An array and its targets; or a table: a DataFrame, a list of dicts, a file or a SQL `table`.
        task : {"classification", "regression", "search"}
            Needed when the targets are whole numbers, or there are none. "search" only finds similar rows.
        target, id_column, metadata_columns, ignore
            The columns of a table that are not features.
        kinds
            Overrides a column's inferred kind: number, category, boolean, time, vector, text or ordered. A list
            gives a column's categories in their order.
        locations
            Makes two columns one place on the globe: `{"place": ("lat", "lon")}`.
        scope
            A column such as the tenant. Each query is answered from the instances that have its own value there.
            It is kept as metadata, and every row and query needs it.
        time
            A column of dates, datetimes or numbers that says when each row happened. Newer look-alikes can then take
            over from older ones. It is kept as metadata. A row without it is the newest, and queries need none.
        ids, metadata, sample_weight, unlabelled
            As for `Collection.add`.
        replace
            Take the place of a collection of this name, which serves until the new one is whole.
        **settings
            Those of `Settings`. The collection learns its own distance and vote, unless one of their settings is
            named, such as `k` or `metric`, or `learn=False`. With `learn=True`, it keeps those and learns the rest.

        Examples
        --------
        >>> db.create("digits", X, y, task="classification", k=3)
        <ibldb.Collection 'digits'>
        """
        with self._store.call("create", timeout, writes=True):
            roles = check_roles(
                target=target,
                id_column=id_column,
                metadata_columns=metadata_columns,
                ignore=ignore,
                kinds=kinds,
                locations=locations,
                scope=scope,
                time=time,
            )
            entry = lifecycle.draft(name, task, roles, settings)
            per_row = {"ids": ids, "metadata": metadata, "sample_weight": sample_weight}
            if data is None and any(value is not None for value in (y, *per_row.values())):
                raise InvalidInput(
                    "There are targets, ids, metadata or weights, but no data. Pass the data too."
                )
            overwrite, per_row["unlabelled"] = check_flag("replace", replace), check_unlabelled(unlabelled)
            if data is None:
                return Collection(lifecycle.create(self._store, entry, None, overwrite=overwrite))
            with sql_intake.intake(self._store, data, y, **per_row) as intake:
                return Collection(lifecycle.create(self._store, entry, intake, overwrite=overwrite))

    def open(self, name: str, *, timeout: float | None = None) -> Collection:
        """The collection of this name, or `NotFound`."""
        with self._store.call("open", timeout):
            return Collection(lifecycle.find(self._store, name))

    def drop(self, name: str, *, timeout: float | None = None) -> None:
        """Remove a collection with all its instances."""
        with self._store.call("drop", timeout, writes=True):
            lifecycle.drop(self._store, name)

    def names(self, *, timeout: float | None = None) -> list[str]:
        """The collections' names, sorted."""
        with self._store.call("names", timeout):
            return self._store.read(catalog.names, primary=True)

    def table(
        self, source: Any, *, key: str | Sequence[str] | None = None, timeout: float | None = None
    ) -> SqlTable:
        """One of your own tables or views, to use as data or as queries. It is only ever read.

        Parameters
        ----------
        source
            `"name"` or `"schema.name"`; or a SQLAlchemy `Table` or `select`, which also work as they are.
        key
            The columns that identify a row, where there is no primary key. They give the ids.

        Examples
        --------
        >>> db.create("churn", db.table("crm.customers"), target="left")
        <ibldb.Collection 'churn'>
        """
        with self._store.call("table", timeout):
            return sql_tables.table(self._store, source, key)

    def restore(
        self,
        path: str | os.PathLike[str],
        name: str | None = None,
        *,
        replace: bool = False,
        timeout: float | None = None,
    ) -> Collection:
        """Make a collection from a file that `Collection.export` wrote, all or nothing.

        Its history comes from the export's second file, if that is beside it.

        Parameters
        ----------
        name
            By default, the name that it was exported under.
        replace
            Take the place of a collection of this name, which serves until the new one is whole.
        """
        from ibldb.engine.export import backup  # It loads pyarrow, which predicting does not need.

        with self._store.call("restore", timeout, writes=True):
            return Collection(
                backup.restore(self._store, path, name, overwrite=check_flag("replace", replace))
            )

    def doctor(self, *, fix: bool = False, timeout: float | None = None) -> Checkup:
        """Check the server, versions and rights, and each collection's consistency, statistics and recall.

        Parameters
        ----------
        fix
            Mend what can be derived again from the instances. Without it, nothing is changed.

        Examples
        --------
        >>> db.doctor().ok
        True
        """
        with self._store.call("doctor", timeout):
            checkup = examination.examine(self._store, fix=check_flag("fix", fix))
            deadline.check()  # Checks that ran out of time are no findings.
            return checkup

    def maintain(
        self, *, watch: Callable[[Upkeep], object] | None = None, timeout: float | None = None
    ) -> list[Upkeep]:
        """Do the upkeep that is due in every collection, catch up with followed tables, and return what was done.

        Parameters
        ----------
        watch
            Go on until interrupted, as the watcher to which writers leave upkeep, and call this with each result.

        Examples
        --------
        >>> [done.action for done in db.maintain()]
        ['rebuilt']
        """
        if self._store.current:
            raise InvalidInput("Upkeep makes transactions of its own. Call maintain() after the block.")
        if watch is not None:
            if not callable(watch):
                raise InvalidInput(
                    "watch takes a function that is called with each result, such as watch=print."
                )
            if timeout is not None:
                raise InvalidInput("A watcher runs until it is interrupted. Leave out timeout.")
            # The handle's timeout is for calls, and would end every long rebuild.
            with Call("maintain", math.inf):
                watcher.watch(self._store, watch, watching.follow_tables)
        with self._store.call("maintain", timeout):
            self._store.background.wait()
            results = list(rounds.maintain(self._store))
            deadline.check()
        for done in (done for done in results if done.action == "failed"):
            notify(f"The upkeep of {shown(done.collection)} failed. {done.message}")
        return results

    def transaction(self, note: str | None = None) -> AbstractContextManager["Database"]:
        """Make the changes in a block atomic. Predictions inside see them, and an exception undoes them.

        The block gives `tx`, a `Database` that any thread may use until the block ends. Other handles on this
        database are part of it only in the thread or task that entered it, and their writes are refused in the
        tasks that it starts. Blocks may nest.

        Parameters
        ----------
        note
            Is kept with the block's changes, in collections that keep a history.

        Examples
        --------
        >>> with db.transaction(note="ticket 41") as tx:
        ...     birds = tx.open("birds")
        ...     birds.delete(["a1"])
        ...     birds.relabel({"a2": "setosa"})
        """
        if note is not None and (not isinstance(note, str) or re.search("[\0\ud800-\udfff]", note)):
            raise InvalidInput(f"note takes valid text without NUL characters, not {shown(note)}.")
        return blocks.transaction(self._store, note, partial(Database, self._location))

    def using(self, session: Any) -> "Database":
        """A `Database` that works inside your own transaction, and never commits it or rolls it back.

        Parameters
        ----------
        session
            A SQLAlchemy `Session` or `Connection` on psycopg 3, or a psycopg connection, to this database.

        Examples
        --------
        >>> with Session(engine) as session, session.begin():
        ...     session.add(Ticket(id=7, team="billing"))
        ...     db.using(session).open("tickets").relabel({7: "billing"})
        """
        from ibldb.postgres import borrowed  # It loads SQLAlchemy's ORM, which nothing else needs.

        return Database(self._location, borrowed.store_using(self._store, session))

    def close(self) -> None:
        """Finish any upkeep in the background, and close the connections.

        An embedded server stops when its last user has left. The handles that `transaction` and `using` give
        have none of their own, and close nothing.
        """
        if not self._store.bound:
            with self._store.call("close"):
                self._store.close()
                self._location.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is KeyboardInterrupt and not self._store.bound:
            self._store.background.cancel()
        self.close()

    def __repr__(self) -> str:
        return f"<ibldb.Database {self._store.pool.address}>"

    def __reduce__(self) -> Any:
        raise InvalidInput(
            "A database handle is not pickled. Pass its url, and connect in the other process."
        )
