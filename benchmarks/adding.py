"""A one-row `add`, in turns with a hand-written INSERT of the same vector under the same index.

python -m benchmarks.adding [--rows 20000]
"""

import argparse
import statistics
from functools import partial

import numpy as np

from benchmarks import datasets
from benchmarks.by_hand import ByHand
from benchmarks.measure import database, machine, show, timed
from ibldb.repository import points, wire
from ibldb.repository.indexes.cells import cells_of

ADDS = 400
INSERT = "INSERT INTO by_hand VALUES ($1, $2::vector, $3)"


def copy_by_hand(db, c):
    """A table with the collection's vectors and its kind of index. Returns a function that inserts one more."""
    entry = c._handle.entry
    vectors = c._handle.read(lambda on, view: np.concatenate([v for _, v in points.stream(on, view, None)]))
    stored, spare = vectors[:-ADDS], vectors[-ADDS:]
    by_hand = ByHand(db.url)
    by_hand.load(stored, np.zeros(len(stored), int))
    by_hand.cursor.execute("ALTER TABLE by_hand ADD cell int")
    if entry.profile.search == "hnsw":
        by_hand.index()
    else:
        by_hand.cursor.execute("CREATE INDEX ON by_hand (cell) INCLUDE (embedding)")

    def insert(number):
        vector = spare[number]
        cell = int(cells_of(entry, vector[None])[0]) if entry.profile.search == "cells" else None
        by_hand.cursor.execute(INSERT, [0, wire.vector(vector), cell])

    return insert


def compare(db, name, c, calls):
    insert = copy_by_hand(db, c)
    times = [(timed(call)[0], timed(insert, number)[0]) for number, call in enumerate(calls)]
    ours, theirs = (statistics.median(own) * 1000 for own in zip(*times, strict=True))
    return [name, c.info().search, ours, theirs, ours / theirs]


def array(db, name, X, y, **settings):
    c = db.create("c", X[:-ADDS], y[:-ADDS], task="classification", replace=True, **settings)
    calls = [partial(c.add, row[None], [label]) for row, label in zip(X[-ADDS:], y[-ADDS:], strict=True)]
    return compare(db, name, c, calls)


def table(db, name, frame, **settings):
    c = db.create("c", frame[:-ADDS], target="arrival", replace=True, **settings)
    return compare(db, name, c, [partial(c.add, [row]) for row in frame[-ADDS:].to_dict("records")])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000)
    size = parser.parse_args().rows + ADDS
    machine()
    X, y = datasets.clustered(size, seed=0)
    flights = datasets.flights()[:size]
    with database(upkeep=True) as db:
        rows = [
            array(db, "128 numbers", X, y),
            array(db, "128 numbers, cells", X, y, index="cells"),
            table(db, "flights, learn=False", flights, learn=False),
            table(db, "flights", flights),
        ]
    show("One row", ["", "search", "add ms", "INSERT ms", "ratio"], rows)


if __name__ == "__main__":
    main()
