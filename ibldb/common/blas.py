"""Keeps NumPy's matrix products on one thread, where ibldb spreads the work over the cores by itself.

Small products gain nothing from more threads, and those spin on cores that the server needs. On a busy machine
that doubled the time of a batch. The limit is the whole process's, so blocks that overlap share one, and the last
to end lifts it.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

_lock = threading.Lock()
_limit = ExitStack()
_blocks = 0


@contextmanager
def on_one_thread() -> Iterator[None]:
    global _blocks
    with _lock:
        if not _blocks:
            _limit.enter_context(_libraries().limit(limits=1))
        _blocks += 1
    try:
        yield
    finally:
        with _lock:
            _blocks -= 1
            if not _blocks:
                _limit.close()


@cache
def _libraries() -> Any:
    """Finding them takes milliseconds."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
