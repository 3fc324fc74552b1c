"""The worker that does a database's upkeep, so that no write has to."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from contextvars import Context
from functools import partial
from queue import Empty, SimpleQueue

from ibldb.common import deadline
from ibldb.common.deadline import Deadline
from ibldb.engine.upkeep.maintain import maintain, sweep
from ibldb.errors import DatabaseError, Error, Unavailable, logger
from ibldb.postgres.store import Store
from ibldb.repository import watchers
from ibldb.results import Upkeep

# One statement looks at all collections this often, for what no write has announced.
_POLL_SECONDS = 10.0
# A watcher that has not been heard from for this long counts as dead.
_SILENCE_SECONDS = 30.0
_RETRY_SECONDS = 1.0
# Writers go on announcing upkeep until it is done, so a rest between rounds gathers their calls.
_REST_SECONDS = 0.05


Report = Callable[[Upkeep], object]
Beside = Callable[[Store, Report, threading.Event, threading.Event], None]
"""Work that no rebuild may hold up. It is given an event that is set at any news, and one for when to end."""


def watch(store: Store, report: Report, beside: Beside) -> None:
    """Work until interrupted. Upkeep and all reports stay in this thread, where a signal cancels a statement."""
    listener = _Listener(store)
    second = _SecondThread(store, beside, listener)
    poll_at = 0.0
    is_first = True
    settled: dict[str, tuple[int, int]] = {}
    listener.start()
    second.start()
    try:
        while True:
            names = listener.wait(poll_at - time.monotonic())
            for done in second.results():
                report(done)
            if names is None:
                poll_at = time.monotonic() + _POLL_SECONDS
            try:
                # The first round disregards the pause after a failure: what failed in a writer, under its
                # limits and rights, may well succeed here.
                if names is None:
                    results = sweep(store, settled, force=is_first)
                else:
                    results = maintain(store, names, force=is_first)
                for done in results:
                    report(done)
                is_first = False
            except DatabaseError as error:
                logger.warning("The watcher will try again. %s", error)
                poll_at = time.monotonic() + _RETRY_SECONDS
            deadline.sleep(_REST_SECONDS)
    finally:
        second.stop()
        listener.stop()


class _SecondThread(threading.Thread):
    def __init__(self, store: Store, work: Beside, listener: "_Listener") -> None:
        super().__init__(daemon=True)
        self._listener = listener
        self._stopping = threading.Event()
        self._work = partial(work, store, self._report, listener.has_news, self._stopping)
        self._deadline = Deadline(math.inf)
        self._results: SimpleQueue[Upkeep] = SimpleQueue()

    def results(self) -> list[Upkeep]:
        return [self._results.get() for _ in range(self._results.qsize())]

    def stop(self) -> None:
        self._stopping.set()
        self._listener.has_news.set()
        self._deadline.cancel()
        self.join(_RETRY_SECONDS)

    def run(self) -> None:
        try:
            Context().run(self._deadline.run, self._work)
        except Exception as error:
            self._listener.tell(error)

    def _report(self, done: Upkeep) -> None:
        self._results.put(done)
        self._listener.tell(set())


class _Listener(threading.Thread):
    """Keeps the session by which writers know of the watcher, also while a long rebuild runs."""

    def __init__(self, store: Store) -> None:
        super().__init__(daemon=True)
        self._store = store
        self._stopping = threading.Event()
        self._heard: SimpleQueue[set[str] | Exception | None] = SimpleQueue()
        self.has_news = threading.Event()

    def tell(self, news: set[str] | Exception | None) -> None:
        """End the `wait`: with collections' names, with an error to raise, or with None for a look at all."""
        self._heard.put(news)

    def wait(self, seconds: float) -> set[str] | None:
        """The collections that need upkeep, or None when it is time to look at them all."""
        until = time.monotonic() + seconds
        while self._heard.empty() and time.monotonic() < until:
            deadline.check()
            with suppress(Empty):
                self._heard.put(self._heard.get(timeout=_RETRY_SECONDS / 4))
        names: set[str] = set()
        looks_at_all = time.monotonic() >= until
        for _ in range(self._heard.qsize()):
            news = self._heard.get()
            if isinstance(news, Exception):
                raise news
            if news is None:
                looks_at_all = True
            else:
                names |= news
        if looks_at_all:
            self.has_news.set()
        return None if looks_at_all else names

    def stop(self) -> None:
        self._stopping.set()
        self.join(_RETRY_SECONDS)

    def run(self) -> None:
        # Where threads inherit their context, this one would have the caller's deadline.
        Context().run(self._listen)

    def _listen(self) -> None:
        has_listened = False
        while not self._stopping.is_set():
            try:
                session = self._store.open_session("let a watcher listen. Connect it to the server itself.")
                with closing(session.connection):
                    watchers.enlist(session, _SILENCE_SECONDS)
                    has_listened = True
                    logger.info("The watcher is listening.")
                    # Whatever was announced while nobody listened is found by a look at all.
                    self._heard.put(None)
                    while not self._stopping.is_set():
                        if names := watchers.listen(session, _RETRY_SECONDS / 2):
                            self._heard.put(names)
                            self.has_news.set()
            except Error as error:
                if not has_listened and not isinstance(error, Unavailable):
                    self._heard.put(error)
                    return
                logger.warning("The watcher will connect again. %s", error)
                self._stopping.wait(_RETRY_SECONDS)
