"""Latency while a collection grows: two writers and two readers beside a watcher, each in its own process.

python -m benchmarks.serving [--rows 200000] [--pause 0.01] [--no-watcher]
"""

import argparse
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext

import numpy as np

import ibldb
from benchmarks.measure import database, machine, show, timed

WIDTH, SINGLES, BATCH = 8, 10, 200


def rows(size, rng):
    X = rng.normal(size=(size, WIDTH))
    return X, (X[:, 0] > 0).astype(int)


def write(url, seed, total, pause):
    """Single rows, each timed, and after every ten of them a batch, until this writer's share is in."""
    rng, times, batches = np.random.default_rng(seed), [], []
    with ibldb.connect(url) as db:
        c = db.open("c")
        for done in range(0, total, SINGLES + BATCH):
            # One feature spreads as time goes on, so that the scaling keeps needing a refit.
            spread = np.array([1, 1 + 2 * done / total, *[1] * (WIDTH - 2)])
            for size in [*[1] * SINGLES, BATCH]:
                X, y = rows(size, rng)
                (times if size == 1 else batches).append(timed(c.add, X * spread, y)[0])
                time.sleep(pause)
    return times, batches


def read(url, seed, stop, pause):
    rng, times = np.random.default_rng(seed), []
    with ibldb.connect(url) as db:
        c = db.open("c")
        while len(times) % 50 or not stop.is_set():
            times.append(timed(c.predict, rows(1, rng)[0])[0])
            time.sleep(pause)
    return times


@contextmanager
def watcher(url):
    with subprocess.Popen([sys.executable, "-m", "ibldb.cli", "maintain", "--watch", "--db", url]) as process:
        try:
            time.sleep(3)
            yield
        finally:
            process.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=200_000)
    parser.add_argument("--pause", type=float, default=0.01, help="seconds between a client's calls")
    parser.add_argument("--no-watcher", action="store_true")
    given, context = parser.parse_args(), multiprocessing.get_context("spawn")
    machine()
    with database() as db, context.Manager() as manager, ProcessPoolExecutor(4, context) as clients:
        c = db.create("c", *rows(1000, np.random.default_rng(0)), task="classification", scale="standard")
        with nullcontext() if given.no_watcher else watcher(db.url):
            stop, began = manager.Event(), time.monotonic()
            readers = [clients.submit(read, db.url, seed, stop, given.pause) for seed in (1, 2)]
            share = (given.rows - 1000) // 2
            writers = [clients.submit(write, db.url, seed, share, given.pause) for seed in (3, 4)]
            try:
                adds, batches = zip(*(writer.result() for writer in writers), strict=True)
            finally:
                stop.set()
            calls = {"add, one row": adds, "predict": [r.result() for r in readers], f"add, {BATCH}": batches}
        described, seconds = c.describe(), time.monotonic() - began
    table = []
    for name, parts in calls.items():
        times = np.concatenate(parts) * 1000
        median, high, longest = np.percentile(times, [50, 99, 100]).tolist()
        table.append([name, len(times), median, high, high / median, longest])
    title = (
        f"To {described.instances:,} instances in {seconds:.0f} s, through {described.generation} generations"
    )
    show(title, ["", "calls", "median ms", "99th ms", "ratio", "longest ms"], table)


if __name__ == "__main__":
    main()
