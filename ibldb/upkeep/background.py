"""Arithmetic on one chunk, done while the server takes in the next."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any


@contextmanager
def background_thread() -> Iterator[Callable[..., None]]:
    """Yield `run(work, *arguments)`. The work is done in order, one piece at a time, by the block's end."""
    pending: Future[None] | None = None

    def run(work: Callable[..., None], *arguments: Any) -> None:
        nonlocal pending
        if pending:
            pending.result()
        # The context carries the call's deadline.
        pending = thread.submit(copy_context().run, work, *arguments)

    with ThreadPoolExecutor(1) as thread:
        yield run
        if pending:
            pending.result()
