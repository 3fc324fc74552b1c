"""The classic complexity table, measured on one feature: time to learn one more, time to answer, and space.

python -m benchmarks.complexity
"""

import pickle

import numpy as np
from sklearn.linear_model import LinearRegression

from benchmarks.measure import database, each, machine, median, rows_of, show

SIZES = (1000, 10_000, 100_000, 1_000_000)


def measure(db, size):
    rng = np.random.default_rng(0)
    x, fresh = rng.uniform(size=(size, 1)), rng.uniform(size=(300, 1))
    y = np.sin(6 * x[:, 0]) + rng.normal(scale=0.1, size=size)
    c = db.create("line", x, y, replace=True, learn=False)
    space = c.describe().bytes
    answers = {
        "lookup": each(lambda row: c.predict(row, method="lookup"), rows_of(x[:300])),
        "1-NN": each(lambda row: c.predict(row, k=1), rows_of(fresh)),
        "k-NN, k=10": each(lambda row: c.predict(row, k=10), rows_of(fresh)),
    }
    # The three share one store, so they learn alike.
    learn = each(lambda row: c.add(row, [0.5]), rows_of(fresh[:100]))
    rows = [[name, size, learn * 1000, seconds * 1000, space] for name, seconds in answers.items()]
    refit, line = median(lambda: LinearRegression().fit(x, y), 5)
    answer = each(line.predict, rows_of(fresh))
    return [*rows, ["linear regression", size, refit * 1000, answer * 1000, len(pickle.dumps(line))]]


if __name__ == "__main__":
    machine()
    with database() as db:
        table = [row for size in SIZES for row in measure(db, size)]
    header = ["method", "instances", "learn one ms", "answer ms", "bytes"]
    show("One feature; medians", header, sorted(table, key=lambda row: row[0]))
