"""Progress of long work, shown on standard error when that is a terminal."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import Context, ContextVar

from ibldb.common import deadline

# Work that ends sooner than this shows nothing.
_DELAY_SECONDS = 0.7
_display = threading.Lock()
# Work that nobody waits for shows nothing.
is_hidden = ContextVar("is_hidden", default=False)


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts finished units. Of nested displays, the outermost shows.

    Counting raises `Timeout` once the call's time is up.
    """
    if is_hidden.get() or not (sys.stderr and sys.stderr.isatty() and _display.acquire(blocking=False)):
        yield lambda _: deadline.check()
        return
    with ExitStack() as stack:
        stack.callback(_display.release)
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        text = TextColumn("{task.description}", markup=False)
        columns = (text, BarColumn(), TextColumn("{task.fields[count]}"), TimeElapsedColumn())
        bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        task = bar.add_task(label, total=total, count="")

        def advance(units: int) -> None:
            deadline.check()
            done = bar.tasks[0].completed + units
            bar.update(task, advance=units, count=f"{done:,}" + (f" of {total:,}" if total else ""))

        delay = threading.Timer(_DELAY_SECONDS, Context().run, [stack.enter_context, bar])
        try:
            delay.start()
            yield advance
        finally:
            delay.cancel()
            delay.join()
