"""What history costs: python -m benchmarks.history [--cpu] [--rounds N]

Two collections get the same calls in turns, one with history and one without. Each figure is the median of the ratios
within those pairs. `--cpu` counts the processor time of the client and the server, for a machine that is busy.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from benchmarks.measure import database, machine, show

# Large enough for upkeep to be rare, as it would cost both sides alike and hide the difference.
SIZE, BATCH, SINGLES = 20_000, 500, 20


def narrow(rng, size):
    return [
        {"a": a, "b": b, "c": c, "hue": "rgb"[int(a * 3)]} for a, b, c in rng.random((size, 3)).tolist()
    ], rng.integers(10, size=size).tolist()


def wide(rng, size):
    return rng.random((size, 784), np.float32), rng.integers(10, size=size).tolist()


def calls(make, rng, size):
    """One life of some instances, which leaves the collection as it was."""
    ids = [f"{key:x}" for key in rng.integers(2**62, size=size)]
    first, second = make(rng, size), make(rng, size)
    return {
        "add": lambda c: c.add(*first, ids=ids),
        "replace": lambda c: c.add(*second, ids=ids, replace=True),
        "relabel": lambda c: c.relabel(dict(zip(ids, first[1], strict=True))),
        "predict": lambda c: c.predict(first[0][:1]),
        "delete": lambda c: c.delete(ids),
    }


def cpu_clock(db):
    """The seconds that this process and the server's backend have run. The calls all use one connection."""
    backend = db._store.read(lambda session: session.value("SELECT pg_backend_pid()"))
    counts = Path(f"/proc/{backend}/schedstat")
    return lambda: time.process_time() + int(counts.read_text().split()[0]) / 1e9


def compare(db, make, rounds, clock):
    rng, seconds = np.random.default_rng(0), defaultdict(list)
    X, y = make(rng, SIZE)
    options = {"task": "classification", "replace": True, "index": False}
    pair = [db.create(f"c{days}", X, y, history_days=days, learn=False, **options) for days in (None, 30)]
    for turn, size in enumerate([BATCH, *[1] * SINGLES] * rounds):
        for verb, call in calls(make, rng, size).items():
            taken = [0.0, 0.0]
            # The second of a pair finds the caches warm, so they take turns to be first.
            for side in (turn % 2, 1 - turn % 2):
                start = clock()
                call(pair[side])
                taken[side] = clock() - start
            seconds[verb, 1 if verb == "predict" else size].append(taken)
    for (verb, size), pairs in sorted(seconds.items(), key=lambda item: item[0][1]):
        off, on = (1000 * statistics.median(side) for side in zip(*pairs, strict=True))
        yield [verb, size, off, on, round(statistics.median(b / a for a, b in pairs), 2)]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--rounds", type=int, default=20)
    given = parser.parse_args()
    machine()
    with database() as db:
        clock = cpu_clock(db) if given.cpu else time.perf_counter
        for title, make in (("A table of 4 columns", narrow), ("An array of 784 numbers", wide)):
            rows = list(compare(db, make, given.rounds, clock))
            show(title, ["call", "rows", "ms without", "ms with", "ratio"], rows)


if __name__ == "__main__":
    main()
