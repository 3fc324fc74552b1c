"""Work that goes on after the call that asked for it has returned, and that is finished before the program ends."""

import math
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import Context
from weakref import WeakSet

from ibldb.common import deadline, progress
from ibldb.common.deadline import Deadline
from ibldb.errors import Timeout, logger

_all: WeakSet["Background"] = WeakSet()
_is_exiting = threading.Event()


class Background:
    """One thread, which does its jobs in turn. A job has a key, and must be safe to cancel at any point."""

    def __init__(self) -> None:
        self._start_afresh()
        _all.add(self)

    def submit(self, key: object, job: Callable[[], object]) -> None:
        """Do the job, unless one with this key has yet to begin."""
        # A job may need this for scikit-learn while Python exits, and by then a first import of it fails.
        import concurrent.futures.process  # noqa: F401

        with self._lock:
            last = self._latest.get(key)
            if last is None or last.running() or last.done():
                self._latest[key] = self._thread.submit(Context().run, _run, job, self._limit)

    def is_busy(self, key: object) -> bool:
        last = self._latest.get(key)
        return last is not None and not last.done()

    def wait(self, key: object = None) -> None:
        """Wait, within the call's time, for the jobs that have been submitted: all, or those with this key."""
        jobs = [job for own, job in self._latest.copy().items() if key in (None, own)]
        deadline.wait_for(lambda seconds: not wait(jobs, seconds).not_done)

    def finish(self) -> None:
        """Wait for all the jobs. Those that the call's deadline or Ctrl-C leaves no time for are cancelled."""
        try:
            with suppress(Timeout):
                self.wait()
        finally:
            self.cancel()

    def cancel(self) -> None:
        """End the jobs as a timeout would."""
        limit, thread = self._limit, self._thread
        self._start_afresh()
        limit.cancel()
        thread.shutdown(wait=False)

    def _start_afresh(self) -> None:
        self._lock = threading.Lock()
        self._thread = ThreadPoolExecutor(1, "ibldb-background")
        self._latest: dict[object, Future[None]] = {}
        self._limit = Deadline(math.inf)


def is_available() -> bool:
    """Once Python has begun to exit, nobody would wait for a new job."""
    return not _is_exiting.is_set()


def _run(job: Callable[[], object], limit: Deadline) -> None:
    if limit.is_over():
        return
    progress.is_hidden.set(True)
    try:
        limit.run(job)
    except Exception:
        # After a cancellation, the job may also find its connections closed.
        if not limit.is_over():
            logger.exception("Work in the background has failed.")


def _finish_all() -> None:
    _is_exiting.set()
    try:
        for background in list(_all):
            background.wait()
    finally:
        for background in list(_all):
            background.cancel()


def _forget_parents_jobs() -> None:
    for background in _all:
        background._start_afresh()


# `atexit` would be too late. By then thread pools take no more work, and the jobs use some.
threading._register_atexit(_finish_all)  # type: ignore[attr-defined]
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parents_jobs)
