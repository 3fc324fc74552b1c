"""Makes an awaited method of a blocking one, with its signature and its documentation."""

from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import partial, wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from ibldb.aio.threads import UNLIMITED, Threads, finish
from ibldb.common.deadline import check_timeout
from ibldb.errors import InvalidInput
from ibldb.postgres import scope
from ibldb.postgres.store import Store

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

# Each running call takes a connection, and PostgreSQL allows 100 by default.
_MOST_CALLS = 32


class Runner:
    """Chooses the threads for a handle's calls, so that no open transaction waits behind those who wait for it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # Calls on one transaction take turns anyway.
        size = 1 if store.bound else store.pool.size or _MOST_CALLS
        self._outside = Threads(size)
        self._inside = Threads(size)

    def _threads(self) -> Threads:
        if self._store.bound:
            return self._outside
        if scope.own_block(self._store.database):
            return UNLIMITED
        # A block may be waiting for the tasks that it has started.
        return self._inside if scope.open_blocks() else self._outside

    async def run(
        self, work: Callable[[], T], timeout: object = None, undo: Callable[[T], object] | None = None
    ) -> T:
        seconds = self._store.timeout if timeout is None else check_timeout(timeout)
        return await self._threads().run(work, seconds, undo=undo)


class Awaited(Generic[S]):
    """A handle whose verbs are those of a blocking one."""

    def __init__(self, blocking: S, runner: Runner) -> None:
        self._blocking = blocking
        self._runner = runner

    def __repr__(self) -> str:
        return repr(self._blocking).replace("ibldb.", "ibldb.aio.Async", 1)

    def __reduce__(self) -> Any:
        raise InvalidInput("A handle is not pickled. Pass db.url, and connect in the other process.")


def awaited(
    method: Callable[Concatenate[S, P], T],
) -> Callable[Concatenate[Awaited[S], P], Coroutine[Any, Any, T]]:
    @wraps(method)
    async def verb(self: Awaited[S], /, *arguments: P.args, **options: P.kwargs) -> T:
        work = partial(method, self._blocking, *arguments, **options)
        return await self._runner.run(work, options.get("timeout"))

    return verb


def iterated(
    method: Callable[Concatenate[S, P], Iterator[list[T]]],
) -> Callable[Concatenate[Awaited[S], P], AsyncIterator[list[T]]]:
    @wraps(method)
    async def verb(self: Awaited[S], /, *arguments: P.args, **options: P.kwargs) -> AsyncIterator[list[T]]:
        timeout = options.get("timeout")
        # The list holds the only reference to the iterator, so that another thread can drop it.
        held = [await self._runner.run(partial(method, self._blocking, *arguments, **options), timeout)]
        try:
            while True:
                chunk = await self._runner.run(lambda: next(held[0], None), timeout)
                if chunk is None:
                    break
                yield chunk
        finally:
            # Letting go of the iterator closes its file or connection, which is no work for the loop.
            await finish(held.clear)

    return verb
