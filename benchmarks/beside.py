"""`predict` and `add` beside another checkout's, in turns: python -m benchmarks.beside OTHER_PYTHON

Each side has a process and an embedded server of its own. They take short turns, so that both meet the same
moods of the machine. A figure is the median over the turns.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np

TURNS = 21


def jobs(db):
    """By name, a call and how often a turn repeats it."""
    rng = np.random.default_rng(0)
    centres = rng.normal(size=(20, 32))

    def array(size):
        labels = rng.integers(20, size=size)
        return centres[labels] + rng.normal(size=(size, 32)), labels % 5

    def table(size):
        numbers, colours = rng.normal(size=(size, 6)).tolist(), rng.choice(list("abcdef"), size).tolist()
        return [
            dict(zip("uvwxyz", row, strict=True), colour=colour, label="pq"[row[0] + rng.normal() > 0])
            for row, colour in zip(numbers, colours, strict=True)
        ]

    def create(name, *data, **options):
        return db.create(name, *data, k=5, task="classification", **options)

    indexed, small = create("indexed", *array(20_000)), create("small", table(1000), target="label")
    grown_array, grown_table = create("array", *array(20_000)), create("table", table(10_000), target="label")
    X, rows = array(1000)[0], table(1000)
    new_rows, new_X = iter(table(20_000)), iter(zip(*array(20_000), strict=True))
    asked = iter(rng.integers(1000, size=10**6).tolist())

    def add_array():
        row, label = next(new_X)
        grown_array.add([row], [label])

    return {
        "predict one row, array under HNSW": (lambda: indexed.predict(X[next(asked)][None]), 200),
        "predict one row, small table": (lambda: small.predict(rows[next(asked)]), 200),
        "predict 1,000 rows, array under HNSW": (lambda: indexed.predict(X), 1),
        "predict 1,000 rows, small table": (lambda: small.predict(rows), 1),
        "add one row, array under HNSW": (add_array, 40),
        "add one row, table under HNSW": (lambda: grown_table.add(next(new_rows)), 40),
        "add 100 rows, table under HNSW": (lambda: grown_table.add([next(new_rows) for _ in range(100)]), 1),
    }


def serve():
    """Run the job that each line names, and answer with the seconds of one call."""
    import ibldb

    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)
        with ibldb.connect(Path(folder) / "data") as db:
            ready = jobs(db)
            print(json.dumps(list(ready)), flush=True)
            for line in sys.stdin:
                call, repeats = ready[line.strip()]
                began = time.perf_counter()
                for _ in range(repeats):
                    call()
                print((time.perf_counter() - began) / repeats, flush=True)


def main(other):
    with ExitStack() as stack:
        sides = []
        for python in (other, sys.executable):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
            sides.append(stack.enter_context(subprocess.Popen([python, "-P", __file__, "serve"], **pipes)))
            names = json.loads(sides[-1].stdout.readline())
        print("| | The other | This | Ratio |\n|---|---|---|---|")
        for name in names:
            seconds = [[], []]
            for turn in range(TURNS):
                for side in (0, 1) if turn % 2 else (1, 0):
                    print(name, file=sides[side].stdin)
                    seconds[side].append(float(sides[side].stdout.readline()))
            theirs, ours = (statistics.median(own) * 1000 for own in seconds)
            ratio = statistics.median(np.divide(seconds[1], seconds[0]))
            print(f"| {name} | {theirs:.3g} ms | {ours:.3g} ms | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    serve() if sys.argv[1] == "serve" else main(sys.argv[1])
