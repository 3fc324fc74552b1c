"""`ibldb.Collection`, awaited."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from ibldb.aio.verbs import Awaited, awaited, iterated
from ibldb.collection import Collection
from ibldb.common.labels import Label
from ibldb.results import Instance
from ibldb.settings import Settings


class AsyncCollection(Awaited[Collection]):
    """Stored instances, and the predictions that follow from them. See `ibldb.Collection`.

    Whatever reads the database is a method here: `await c.count()`, `await c.classes()`, `await c.settings()`.
    """

    @property
    def name(self) -> str:
        return self._blocking.name

    async def __aiter__(self) -> AsyncIterator[Instance]:
        """The stored instances, oldest first, in flat memory."""
        async with aclosing(iterated(Collection._chunks)(self)) as chunks:  # type: ignore[type-var]
            async for chunk in chunks:
                for instance in chunk:
                    yield instance

    async def classes(self, *, timeout: float | None = None) -> list[Label]:
        """The stored classes, sorted: the columns of `predict_proba`. Empty in regression."""
        return await self._runner.run(lambda: self._blocking.classes, timeout)

    async def settings(self, *, timeout: float | None = None) -> Settings:
        """The stored settings, as they are now."""
        return await self._runner.run(lambda: self._blocking.settings, timeout)

    add = awaited(Collection.add)
    load = awaited(Collection.load)
    has = awaited(Collection.has)
    get = awaited(Collection.get)
    count = awaited(Collection.count)
    count_classes = awaited(Collection.count_classes)
    find = awaited(Collection.find)
    to_arrow = awaited(Collection.to_arrow)
    to_pandas = awaited(Collection.to_pandas)
    correct = awaited(Collection.correct)
    relabel = awaited(Collection.relabel)
    delete = awaited(Collection.delete)
    lookup = awaited(Collection.lookup)
    neighbors = awaited(Collection.neighbors)
    similar = awaited(Collection.similar)
    suggest = awaited(Collection.suggest)
    predict = awaited(Collection.predict)
    predict_proba = awaited(Collection.predict_proba)
    predict_interval = awaited(Collection.predict_interval)
    predict_set = awaited(Collection.predict_set)
    decide = awaited(Collection.decide)
    explain = awaited(Collection.explain)
    iter_predict = iterated(Collection.iter_predict)
    iter_neighbors = iterated(Collection.iter_neighbors)
    iter_lookup = iterated(Collection.iter_lookup)
    predict_into = awaited(Collection.predict_into)
    follow = awaited(Collection.follow)
    unfollow = awaited(Collection.unfollow)
    configure = awaited(Collection.configure)
    alter = awaited(Collection.alter)
    refit = awaited(Collection.refit)
    build_index = awaited(Collection.build_index)
    calibrate = awaited(Collection.calibrate)
    distribute = awaited(Collection.distribute)
    info = awaited(Collection.info)
    describe = awaited(Collection.describe)
    export = awaited(Collection.export)
    history = awaited(Collection.history)
    undo = awaited(Collection.undo)
    forget = awaited(Collection.forget)
