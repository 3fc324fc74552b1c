"""Loading clustered rows, and adding to them. As a script, it measures whichever ibldb its interpreter has."""

import json
import statistics
import sys
import time
from pathlib import Path

import ibldb


def load_and_add(db, size):
    """The seconds to load and index, and the rows a second of three batches of 2,000 after that."""
    from benchmarks.datasets import clustered

    def seconds(work, *data, **options):
        start = time.perf_counter()
        work(*data, **options)
        return time.perf_counter() - start

    load = seconds(db.create, str(size), *clustered(size, seed=0), task="classification", k=5)
    c = db.open(str(size))
    return load, 2000 / statistics.median(seconds(c.add, *clustered(2000, seed=seed)) for seed in (2, 3, 4))


if __name__ == "__main__":
    # Only now, so that the ibldb above is the installed one and not this checkout's.
    sys.path.append(str(Path(__file__).parent.parent))
    with ibldb.connect(sys.argv[1]) as database:
        print(json.dumps(load_and_add(database, 1_000_000)))
