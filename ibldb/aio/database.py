"""`ibldb.Database`, awaited."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Generator
from contextlib import asynccontextmanager
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, Self

from ibldb import database
from ibldb.aio.collection import AsyncCollection
from ibldb.aio.threads import UNLIMITED, finish
from ibldb.aio.verbs import Awaited, Runner, awaited
from ibldb.collection import Collection
from ibldb.database import Database
from ibldb.results import Upkeep

P = ParamSpec("P")


def _opening(
    method: Callable[Concatenate[Database, P], Collection],
) -> Callable[Concatenate[Awaited[Database], P], Coroutine[Any, Any, AsyncCollection]]:
    @wraps(method)
    async def verb(self: Awaited[Database], /, *arguments: P.args, **options: P.kwargs) -> AsyncCollection:
        return AsyncCollection(await awaited(method)(self, *arguments, **options), self._runner)

    return verb


class AsyncDatabase(Awaited[Database]):
    """A PostgreSQL database that holds collections. Get one from `ibldb.aio.connect`. See `ibldb.Database`."""

    def __init__(self, blocking: Database) -> None:
        super().__init__(blocking, Runner(blocking._store))

    @property
    def url(self) -> str:
        """The URL for `psql` or another process, with the password if it has one."""
        return self._blocking.url

    create = _opening(Database.create)
    open = _opening(Database.open)
    restore = _opening(Database.restore)
    drop = awaited(Database.drop)
    names = awaited(Database.names)
    table = awaited(Database.table)
    doctor = awaited(Database.doctor)

    async def maintain(
        self, *, watch: Callable[[Upkeep], object] | None = None, timeout: float | None = None
    ) -> list[Upkeep]:
        """Do the upkeep that is due. With `watch`, which is called in a thread, go on until cancelled."""
        work = partial(self._blocking.maintain, watch=watch, timeout=timeout)
        return await (self._runner.run(work, timeout) if watch is None else UNLIMITED.run(work))

    @asynccontextmanager
    async def transaction(self, note: str | None = None) -> AsyncIterator["AsyncDatabase"]:
        """Make the changes in a block atomic, across awaits. An exception or a cancellation undoes them.

        Any task may use `tx` until the block ends. Other handles are part of it only in the task that entered it.

        Examples
        --------
        >>> async with db.transaction(note="ticket 41") as tx:
        ...     birds = await tx.open("birds")
        ...     await birds.relabel({"a2": "setosa"})
        """
        block = self._blocking.transaction(note)
        cancelled = asyncio.CancelledError
        tx = await self._runner.run(
            block.__enter__, undo=lambda _: block.__exit__(cancelled, cancelled(), None)
        )
        try:
            yield AsyncDatabase(tx)
        except BaseException:
            await finish(partial(block.__exit__, *sys.exc_info()))
            raise
        await finish(partial(block.__exit__, None, None, None))

    def using(self, session: Any) -> "AsyncDatabase":
        """A handle that works inside the transaction of your own blocking Session or connection."""
        return AsyncDatabase(self._blocking.using(session))

    async def close(self) -> None:
        """Close the connections. An embedded server stops when its last user has left."""
        await finish(self._blocking.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Connecting:
    """What `connect` gives: await it, or enter it with `async with`."""

    def __init__(self, connect: Callable[[], Database]) -> None:
        self._connect = connect

    def __await__(self) -> Generator[Any, None, AsyncDatabase]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> AsyncDatabase:
        self._database = AsyncDatabase(await UNLIMITED.run(self._connect, undo=Database.close))
        return self._database

    async def __aexit__(self, *_: object) -> None:
        await self._database.close()


def _connecting(blocking: Callable[P, Database]) -> Callable[P, Connecting]:
    @wraps(blocking)
    def connect(*arguments: P.args, **options: P.kwargs) -> Connecting:
        return Connecting(partial(blocking, *arguments, **options))

    return connect


connect = _connecting(database.connect)
