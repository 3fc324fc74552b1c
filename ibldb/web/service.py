"""The server's hold on the database: one connection pool, a handle for each collection, and the watcher."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from typing import Any, TypeVar

from ibldb import aio
from ibldb.errors import NotFound, Timeout, Unavailable, shown
from ibldb.results import Info
from ibldb.web import watcher
from ibldb.web.access import Access
from ibldb.web.failures import logger
from ibldb.web.permitted import Confined, Permitted

T = TypeVar("T")

_CONNECTIONS = 16
_RESTART_SECONDS = 5
# The library's own timeout comes first where it can, as it knows whether a change was committed.
_GRACE_SECONDS = 0.5


class Service:
    """It connects when it first can, so the server may start before its database does."""

    def __init__(self, where: str | None, seconds: float, *, watch: bool) -> None:
        self.seconds = seconds
        self._where = where
        self._watches = watch
        self._db: aio.AsyncDatabase | None = None
        self._connecting = asyncio.Lock()
        self._collections: dict[str, aio.AsyncCollection] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    async def start(self) -> None:
        try:
            # Without a timeout, as there may be an embedded server to install or a schema to upgrade.
            async with aio.connect(self._where):
                await self.database()
        except Unavailable as error:
            logger.warning("%s The server answers 503 until it can connect.", error)
        if self._watches:
            self.in_background(self._watch())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._db:
            await self._db.close()

    def in_background(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that belongs to no request, and ends with the server at the latest."""
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    @asynccontextmanager
    async def deadline(self, seconds: float) -> AsyncIterator[None]:
        """For a whole request, which may make several calls."""
        try:
            async with asyncio.timeout(seconds + _GRACE_SECONDS):
                yield
        except TimeoutError:
            raise Timeout(
                f"The request did not finish within {seconds:g} s. Any change of its is either whole or absent."
            ) from None

    async def database(self) -> aio.AsyncDatabase:
        async with self._connecting:
            if self._db is None:
                self._db = await aio.connect(self._where, timeout=self.seconds, max_connections=_CONNECTIONS)
        return self._db

    async def names(self, access: Access) -> list[str]:
        names = await (await self.database()).names()
        if access.tenant is None:
            return names
        visible = []
        for name in names:
            with suppress(NotFound):
                await self.open(access, name, self.seconds)
                visible.append(name)
        return visible

    async def open(self, access: Access, name: str, seconds: float) -> tuple[Permitted, Info]:
        """The collection that has this name now. To a tenant, one without a scope does not exist."""
        db = await self.database()
        with suppress(NotFound):
            collection, info = await self._current(db, name)
            if access.tenant is None:
                return Permitted(db, collection, access, seconds), info
            if info.scope is not None:
                return Confined(db, collection, access, seconds, info), info
        raise NotFound(f"There is no collection {shown(name)}.")

    async def use(
        self, access: Access, name: str, seconds: float, work: Callable[[Permitted], Awaitable[T]]
    ) -> T:
        """As `open`, but it spares the look at the catalog until the collection turns out to have been replaced."""
        known = self._collections.get(name)
        if self._db and known is not None and access.tenant is None:
            with suppress(NotFound):
                return await work(Permitted(self._db, known, access, seconds))
        collection, _ = await self.open(access, name, seconds)
        return await work(collection)

    async def _current(self, db: aio.AsyncDatabase, name: str) -> tuple[aio.AsyncCollection, Info]:
        """Handles are kept, since each holds its collection's distance and plans."""
        known = self._collections.get(name)
        if known is not None:
            with suppress(NotFound):
                return known, await known.info()
            if self._collections.get(name) is known:
                del self._collections[name]
        collection = self._collections.setdefault(name, await db.open(name))
        return collection, await collection.info()

    async def _watch(self) -> None:
        while True:
            with suppress(Unavailable, Timeout):
                if not await watcher.run((await self.database()).url):
                    return
            await asyncio.sleep(_RESTART_SECONDS)
