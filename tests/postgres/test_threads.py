"""From Python 3.14, a new thread may inherit the context of the one that starts it."""

import asyncio
import contextvars
import threading
from contextlib import suppress
from functools import partial

import pytest

from ibldb import aio
from ibldb.engine.upkeep import watcher
from ibldb.postgres import locks
from tests.oracle import wait_until

WATCHERS = f"""SELECT pid FROM pg_locks WHERE classid = {locks.WATCHERS}
               AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@pytest.fixture
def threads_inherit(monkeypatch):
    """As under `python -X thread_inherit_context=1`."""
    start = threading.Thread.start

    def start_in_a_copy(thread):
        thread.run = partial(contextvars.copy_context().run, thread.run)
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_in_a_copy)


def test_a_watcher_keeps_its_session(url, sql, threads_inherit, monkeypatch):
    monkeypatch.setattr(watcher, "_SILENCE_SECONDS", 1.5)

    async def main():
        async with aio.connect(url, timeout=30) as db:
            watching = asyncio.create_task(db.maintain(watch=print))
            first = await asyncio.to_thread(wait_until, lambda: sql(WATCHERS))
            await asyncio.sleep(2)
            later = sql(WATCHERS)
            watching.cancel()
            with suppress(asyncio.CancelledError):
                await watching
            return first, later

    first, later = asyncio.run(main())
    assert later == first
