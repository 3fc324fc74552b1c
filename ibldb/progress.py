"""Progress of long work, shown on standard error when that is a terminal."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Work that ends sooner than this shows nothing.
_DELAY_SECONDS = 0.7
_display = threading.Lock()


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts finished units. Of nested displays, the outermost shows."""
    if not (sys.stderr and sys.stderr.isatty() and _display.acquire(blocking=False)):
        yield lambda _: None
        return
    done = 0
    finished = threading.Event()

    def advance(units: int) -> None:
        nonlocal done
        done += units

    painter = threading.Thread(target=_paint, args=(label, total, lambda: done, finished), daemon=True)
    try:
        painter.start()
        yield advance
    finally:
        finished.set()
        _display.release()
        painter.join()


def _paint(label: str, total: int | None, done: Callable[[], int], finished: threading.Event) -> None:
    if finished.wait(_DELAY_SECONDS):
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[count]}"),
        TimeElapsedColumn(),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total, count="")
        while not finished.wait(0.1):
            count = f"{done():,}" + (f" of {total:,}" if total else "")
            bar.update(task, completed=done(), count=count if done() else "")
