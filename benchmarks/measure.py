"""What the benchmarks share: a server of their own, timers, peak memory and tables."""

import multiprocessing
import os
import platform
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import ibldb
from ibldb.common.display import TextTable
from tests.servers import reachable_folder


@contextmanager
def database(upkeep="wait"):
    """A fresh embedded server, with the settings that users get, fsync included.

    Writes wait for their upkeep, so that it neither lags behind a replayed stream nor runs beside a timed query.
    """
    with reachable_folder() as folder, ibldb.connect(folder / "data", upkeep=upkeep) as db:
        yield db


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def median(work, repeats=3):
    """The median seconds of a few runs, and the last result."""
    runs = [timed(work) for _ in range(repeats)]
    return statistics.median(seconds for seconds, _ in runs), runs[-1][1]


def each(work, items, warm=5):
    """The median seconds for one item, each timed alone."""
    times = [timed(work, item)[0] for item in items]
    return statistics.median(times[warm:])


def rows_of(queries):
    return [row[None] for row in queries]


def peak_megabytes():
    """This process's largest resident size. `getrusage` would count the parent's from before the exec."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def apart(work, *arguments):
    """Run in a fresh process. Returns the result and that process's peak memory."""
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as process:
        return process.submit(_with_peak, work, arguments).result()


def _with_peak(work, arguments):
    return work(*arguments), peak_megabytes()


def show(title, header, rows):
    print(f"\n{title}\n{TextTable(header, rows).text()}", flush=True)


def machine():
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
